"""English as the judge reads it: the one door to spaCy, and a lexicon beside it."""
