"""Measures how often the judge is right, and prints the accuracy tables of docs/figures.md."""
