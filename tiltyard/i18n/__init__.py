"""Every sentence that a player reads. Both front ends show these same ones."""
