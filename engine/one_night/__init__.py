"""One Night: one night, one discussion, one vote."""
