"""Deck files and spreadsheets as rows that know their lines, and the names that people use."""
