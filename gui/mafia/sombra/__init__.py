"""A human Sombra's console, and the holds that lead to it."""
