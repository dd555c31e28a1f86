"""The computer players. Each is handed the view of its seat, and nothing else."""
