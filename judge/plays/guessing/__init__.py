"""Reads a card's words as a noun, a verb, a fragment or a connector: one module for each."""
