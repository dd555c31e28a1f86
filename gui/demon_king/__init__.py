"""Demon King in the window."""
