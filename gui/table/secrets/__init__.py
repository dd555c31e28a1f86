"""The curtain, and the screens behind it."""
