"""The screens of Hunter's Moon."""
