"""The public screens from a dawn to the next nightfall."""
