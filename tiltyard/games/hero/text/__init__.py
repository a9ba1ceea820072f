"""The words of Hero and Monsters."""
