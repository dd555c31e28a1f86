"""Wolf Expedition in the window."""
