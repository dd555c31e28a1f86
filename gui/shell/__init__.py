"""The window and everything around the games: home, roster, settings, rule book and lessons."""
