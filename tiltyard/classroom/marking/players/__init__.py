"""Each player types into one kind of program, and keeps what it understood. None judges."""
