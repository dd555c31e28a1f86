"""What is kept on disk: games and their history, campaigns, the roster and the settings."""
