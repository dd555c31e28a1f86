"""The rules, saves and command line. Nothing here imports Qt or words anything for players."""
