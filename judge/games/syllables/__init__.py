"""The syllable game."""
