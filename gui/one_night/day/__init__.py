"""The day: the discussion, the claims and the vote."""
