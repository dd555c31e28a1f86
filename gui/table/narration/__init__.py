"""Nights with eyes closed, for any game: a voice makes the calls, and the laptop stays in the middle."""
