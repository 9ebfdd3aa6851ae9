"""Plays that are read word by word: those with word cards, or with words on a blank."""
