"""The unmasking, and the pages of a finished game."""
