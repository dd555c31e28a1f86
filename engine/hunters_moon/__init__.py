"""The companion for the Hunter's Moon role-playing game."""
