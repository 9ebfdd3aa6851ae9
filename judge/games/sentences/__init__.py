"""The sentence game."""
