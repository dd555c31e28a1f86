"""The one table of the social games, at which everybody keeps their seat, and the moments that play on it."""
