"""Wolf Expedition: teams, secret cards and a Finale, for 4 to 10 players."""
