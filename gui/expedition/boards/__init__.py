"""The public screens on which the table decides something, or waits for its bots."""
