"""Sounds and the narrator's voice."""
