"""Pupils' writing: splitting it, checking each sentence, class files and reports."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
