"""A hunt in the window: the game master's desk, the public view and the secrets behind the curtain."""
