"""Random input to the real widgets: `hands` sends it, `checks` judges what follows, and `evening` sets the table."""
