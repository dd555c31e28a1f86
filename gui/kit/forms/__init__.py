"""Forms that are laid out from the top down: tiles, chips, rows and fields."""
