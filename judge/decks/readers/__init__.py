"""Deck files and spreadsheets, read in one way for checking, playing and serving.

A reader turns bytes into a `RawDeck`, whose entries know their lines. Each entry is then held to
the deck's model, which gives a draft: all that could be read, and a problem for all that could
not. A draft with no error is a deck.
"""
