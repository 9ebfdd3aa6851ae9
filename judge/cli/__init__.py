"""The `judge` command: a module for each command, which app.py finds."""
