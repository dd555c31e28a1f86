"""What Wolf Expedition draws on the cloth and beside it."""
