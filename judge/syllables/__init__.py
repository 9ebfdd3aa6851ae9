"""Counting and splitting spoken syllables. Nothing here loads spaCy."""
