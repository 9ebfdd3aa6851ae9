"""Deck files and spreadsheets, read in one way for checking, playing and serving.

Bytes become a `Source`, whose entries know their lines. A source becomes a draft, which holds
all that could be read and a problem for all that could not. A draft with no error is a deck.
"""
