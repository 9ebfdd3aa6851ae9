"""Guesses how a card's words can be read: as a noun, a verb, a fragment or a connector."""
