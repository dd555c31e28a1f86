"""What the players watch during a hunt. It is given only the public view."""
