"""What a deck is: its model, its readers, and the shelf of decks that can be named."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
