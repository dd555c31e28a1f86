"""The controls that the campaign and the hunt lay their pages out with."""
