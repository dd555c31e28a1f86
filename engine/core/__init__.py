"""The one loop that every game runs on."""
