"""How cards look, and the widgets that stand for them."""
