"""The syllable game's pictures: what they show, and rulings on words said about them."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
