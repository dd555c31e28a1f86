"""The three ways to play a night. Each fills in a `Night` from the roles' parts, and names no role."""
