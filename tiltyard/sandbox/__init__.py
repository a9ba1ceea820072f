"""Running other people's programs. The way in is `box.opened`, which gives a `Sandbox`."""
