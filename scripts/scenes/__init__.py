"""Every screen of the full-screen game, reached as a player would reach it.

The tests snapshot these scenes, and `scripts.screenshots` makes pictures of them. Each module
here adds its own with `@scene`.
"""
