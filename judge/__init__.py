"""A judge for children's language games.

The public names are those in `__init__.pyi`. Each is imported on first use, so `import judge` is
quick. Every package below has a front of the same kind, which is all that other packages may use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
