"""The game master's screen and its pages."""
