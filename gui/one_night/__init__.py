"""One Night in the window."""
