"""What is kept on disk: games, the roster and the settings."""
