"""The window. Importing this package does not import Qt."""
