"""The art that a picture deck names."""

from pathlib import Path

from judge.errors import InputError

MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


def find_image(folder: Path, name: str) -> Path:
    """Only a picture in the deck's own folder, so that someone else's deck can print no other."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        found = path.is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, RuntimeError):
        found = False
    if not found or path.suffix.lower() not in MEDIA_TYPES:
        raise InputError(f"“{name}” is not a picture in the deck's folder.", "image")
    return path
