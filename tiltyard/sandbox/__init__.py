"""Running other people's programs. The way in is `opening.opened`, which gives a `Sandbox`."""
