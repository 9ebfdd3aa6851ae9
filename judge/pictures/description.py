"""A card in words, for screen readers. It gives answers away, so it is kept apart from the art."""

from collections.abc import Iterable
from dataclasses import dataclass

from judge.languages import (
    check_language,
    concepts,
    messages,
    words_of,
)
from judge.pictures.scenes import WIDTH, Figure, Thing, find_scene

_SENTENCES = ("setting", "left", "middle", "right", "colours")


@dataclass(frozen=True)
class PictureDescription:
    id: str
    language: str
    description: str


def describe_picture(picture: str, *, language: str = "en") -> PictureDescription:
    """Say where a card is set, what is in each third of it, and its colours."""
    scene = find_scene(picture)
    texts = messages(check_language(language))["description"]
    thirds: list[list[str]] = [[], [], []]
    for thing in sorted(scene.things, key=lambda thing: -thing.size):
        thirds[min(2, max(0, int(3 * thing.x / WIDTH)))] += _told(thing, language)
    setting = [*scene.setting, *(concept for layer in scene.layers for concept in layer.shows)]
    lists = [_names(setting, language), *thirds, _names(scene.colours, language)]
    sentences = [
        texts[key].format(names=", ".join(dict.fromkeys(names)))
        for key, names in zip(_SENTENCES, lists, strict=True)
        if names
    ]
    return PictureDescription(scene.id, language, " ".join(sentences))


def _told(thing: Thing, language: str) -> list[str]:
    """A thing's name, and for a person what they wear and do."""
    names = _names(thing.shows, language)
    if isinstance(thing.art, Figure) and names[1:]:
        return [f"{names[0]} ({', '.join(names[1:])})"]
    return names[:1]


def _names(ids: Iterable[str], language: str) -> list[str]:
    names: list[str] = []
    for key in ids:
        words, phrases = words_of(language).names[key]
        names += (words + phrases)[:1] or _names(concepts()[key].broader[:1], language)
    return list(dict.fromkeys(names))
