"""The full-screen game, on Textual. Like line mode, it holds no rules and no sentences."""
