"""The sheet and its skill grid, as both the campaign and the hunt draw them."""
