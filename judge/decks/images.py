"""The art that a picture deck names: in its folder, or among files that were sent with it."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.decks.picture_deck import PictureCard, PictureDeck
from judge.errors import InputError, LimitError
from judge.files import read_path
from judge.text import quoted

_MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


class Image(NamedTuple):
    """The media type comes from the file's name, so it is always an image's."""

    media_type: str
    data: bytes


def is_image(name: str | None) -> bool:
    return _path(name or "").suffix in _MEDIA_TYPES


def find_image(folder: Path, name: str) -> Path:
    """Only a picture in the deck's own folder, so that someone else's deck can show no other."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        found = path.is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, RuntimeError):
        found = False
    if not found or not is_image(path.name):
        raise InputError(f"“{name}” is not a picture in the deck's folder.", "image")
    return path


def read_image(folder: Path, picture: PictureCard) -> Image | None:
    """None if the picture names no image."""
    if picture.image is None:
        return None
    path = find_image(folder, picture.image)
    return Image(_MEDIA_TYPES[path.suffix.lower()], read_path(path))


def match_images(
    deck: PictureDeck, files: Iterable[tuple[str | None, bytes]], most_bytes: int
) -> dict[str, Image]:
    """The sent files by the ids of the pictures that name them. One that none names is refused."""
    paths = {card.id: _path(card.image) for card in deck.pictures if card.image}
    # A form often drops a file's folders. Its bare name will do, unless two images share that.
    namesakes = Counter(path.name for path in set(paths.values()))
    known = {PurePosixPath(path.name): path for path in paths.values() if namesakes[path.name] == 1}
    known |= {path: path for path in paths.values()}
    sent = {}
    for name, data in files:
        path = known.get(_path(name or ""))
        if path is None or not is_image(name):
            raise InputError(
                f"{quoted(name or '')} is not a PNG, JPEG, GIF, WebP or SVG file that the deck's "
                "“image” column names.",
                "file",
            )
        sent[path] = Image(_MEDIA_TYPES[path.suffix], data)
    images = {picture: sent[path] for picture, path in paths.items() if path in sent}
    if sum(len(image.data) for image in images.values()) > most_bytes:
        message = f"Should be at most {most_bytes >> 20} MB of images, for all pictures together."
        raise LimitError(message, "file")
    return images


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/").casefold())
