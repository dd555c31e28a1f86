"""Choosing a deck."""
