"""Checking decks: what is wrong with them, and how they will play."""
