"""A language's tables load on first use, which takes too long for the event loop."""

from api.work import briefly_off_loop
from judge.languages import Language
from judge.pictures import load_language

_loaded: set[Language] = set()


async def load(language: Language) -> None:
    if language not in _loaded:
        await briefly_off_loop(load_language, language)
        _loaded.add(language)
