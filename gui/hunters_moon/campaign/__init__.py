"""Everything between hunts: the campaigns, their sheets, places, abilities and rules."""
