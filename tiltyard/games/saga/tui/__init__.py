"""The saga's own layouts in the full screen."""
