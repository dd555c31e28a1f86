"""What can be worked out about a night: the worlds that fit what is known or said."""
