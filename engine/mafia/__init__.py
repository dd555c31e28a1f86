"""Mafia: nights and days for 5 to 20 players."""
