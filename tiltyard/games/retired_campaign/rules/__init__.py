"""The rules that stored classic runs were played under. They must never change."""
