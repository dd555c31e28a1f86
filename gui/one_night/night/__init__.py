"""The night: visits, calls and what the table is told."""
