"""What makes preparing quick: pasted rows and tables, the story, portraits, and what items and backgrounds do."""
