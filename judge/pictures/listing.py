"""The built-in picture cards, as a player may know them: without what they show."""

from dataclasses import dataclass

from judge.pictures.scenes import all_scenes


@dataclass(frozen=True)
class ListedPicture:
    id: str
    area: str


@dataclass(frozen=True)
class PictureList:
    pictures: tuple[ListedPicture, ...]


def list_pictures() -> PictureList:
    """Each built-in card's id and area."""
    return PictureList(
        tuple(ListedPicture(scene.id, scene.area) for scene in all_scenes().values())
    )
