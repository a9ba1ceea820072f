"""The lab, full screen."""
