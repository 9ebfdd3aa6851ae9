"""The store that an operator names."""

from pathlib import Path

import platformdirs

from judge.errors import InputError
from judge.rooms.stores.base import Store
from judge.rooms.stores.sqlite import SqliteStore


def open_store(place: str | None = None) -> Store:
    """A Redis URL, a SQLite file, or else the user's own file. Nothing is touched until needed."""
    if not place:
        return SqliteStore(platformdirs.user_data_path("sentence-judge") / "rooms.sqlite")
    if "://" not in place:
        path = Path(place).expanduser().absolute()
        if path.is_dir():
            raise InputError("Should be a SQLite file, not a folder.", "store")
        return SqliteStore(path)
    from judge.rooms.stores.redis import RedisStore

    try:
        return RedisStore(place)
    except ValueError:  # Its message could quote a password.
        raise InputError(
            "Should be a SQLite file, or a URL such as redis://localhost:6379/0.", "store"
        ) from None
