"""Finished games: the evening's scoreboard and awards, every game's recap, and each player's record."""
