"""The text of Hero and Monsters."""
