"""The day: claims, the vote, and who wins."""
