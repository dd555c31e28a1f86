"""Rolls that no rule calls for: a line of dice, and the group's own tables."""
