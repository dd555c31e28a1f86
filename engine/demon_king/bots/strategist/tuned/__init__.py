"""The numbers that self-play found beforehand. docs/demon-king-bots.md says how."""
