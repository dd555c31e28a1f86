"""All that comes before the first turn: seats, kingdom, dials and the lab."""
