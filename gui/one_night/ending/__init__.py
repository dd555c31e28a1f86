"""The pages after the reveal."""
