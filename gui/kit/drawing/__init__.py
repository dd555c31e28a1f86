"""Painting: type, shapes, cards and scenes, and the cache of their pictures."""
