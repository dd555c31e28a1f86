"""Mafia in the window."""
