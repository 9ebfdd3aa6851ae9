"""Frozen dataclasses that are quick to make, for what every ruling builds."""

from dataclasses import fields
from functools import update_wrapper
from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type[Any])


def quick_to_make(kind: Kind) -> Kind:
    """Fill the instance's dict directly, where dataclass calls `object.__setattr__` for each field.

    It is for fields with plain defaults. As in dataclass, `__init__` is written as source.
    """
    names = [field.name for field in fields(kind)]
    stores = "".join(f"\n own[{name!r}] = {name}" for name in names)
    made: dict[str, Any] = {}
    exec(f"def __init__(self, {', '.join(names)}):\n own = self.__dict__{stores}", made)
    made["__init__"].__defaults__ = kind.__init__.__defaults__
    kind.__init__ = update_wrapper(made["__init__"], kind.__init__)
    return kind
