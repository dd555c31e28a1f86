"""The commands that need no window. Their callers supply the words."""
