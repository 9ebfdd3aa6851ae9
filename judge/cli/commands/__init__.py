"""A module for each command, which app.py finds."""
