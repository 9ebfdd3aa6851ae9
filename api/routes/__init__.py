"""A module for each job, each with a `router` that app.py finds."""
