"""A hunt in the window: the public view, the secrets behind the curtain and the ending."""
