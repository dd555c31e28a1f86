"""Choosing the deck, the house cards and the shape of the day."""
