"""The night: its plan in laps or calls, and the steps that run on it."""
