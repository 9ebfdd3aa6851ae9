"""Plays of the sentence game: classifying cards, the grammar, rulings, repairs and hints."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
