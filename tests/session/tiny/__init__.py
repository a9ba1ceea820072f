"""A whole game in one folder: call a coin twice. The tests plug it in with one entry."""
