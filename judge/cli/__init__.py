"""The `judge` command: a module for each command, listed in app.py."""
