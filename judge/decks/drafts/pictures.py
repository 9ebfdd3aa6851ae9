"""Makes a picture deck's cards from its entries."""

from dataclasses import dataclass, field

from judge.decks.drafts.draft import Draft
from judge.decks.drafts.values import Values
from judge.decks.fields import FORMAT, taken_id
from judge.decks.picture_deck import (
    PICTURE_WORDS,
    PICTURES,
    WORDS,
    PictureCard,
    PictureDeck,
    PictureWord,
)
from judge.decks.readers.entries import Entry, RawDeck


@dataclass
class DraftPicture:
    """`entry` is where the picture is first named."""

    id: str
    entry: Entry
    about: dict[str, str] = field(default_factory=dict)
    words: dict[Entry, PictureWord] = field(default_factory=dict)

    def card(self) -> PictureCard:
        words = tuple(self.words.values())
        return PictureCard(self.id, self.about.get("area"), self.about.get("image"), words)


@dataclass
class PictureDraft(Draft):
    pictures: dict[str, DraftPicture] = field(default_factory=dict)

    def deck(self) -> PictureDeck:
        self.refuse_errors()
        cards = tuple(picture.card() for picture in self.pictures.values())
        return PictureDeck(FORMAT, "syllables", self.name, self.title, cards)


def draft_pictures(raw: RawDeck) -> PictureDraft:
    draft = PictureDraft(raw)
    words = 0
    for entry in raw.entries:
        values = Values(entry, PictureCard, draft.problems)
        picture = _picture(draft, values)
        words += len(entry.parts) or 1
        if draft.stops(PICTURES, len(draft.pictures), entry) or draft.stops(WORDS, words, entry):
            break
        if entry.path and not entry.parts:
            values.report("no_text", "words", "This picture has no words.", "List what it shows.")
        for part in entry.parts if entry.path else [entry]:
            word = _word(Values(part, PictureWord, draft.problems))
            if word and picture:
                picture.words[part] = word
                if len(picture.words) == PICTURE_WORDS.most + 1:
                    draft.problems.append(part.broken(PICTURE_WORDS.passed()))
    return draft


def _picture(draft: PictureDraft, values: Values) -> DraftPicture | None:
    """A table names a picture in each of its rows, and a deck file once."""
    entry = values.entry
    values.check_names()
    if not entry.path and not values.has("picture"):
        advice = "Name the picture in each of its rows."
        values.report("no_picture", "picture", "No picture is named here.", advice)
        return None
    if not (name := values.text("id" if entry.path else "picture", "id")):
        return None
    picture = draft.pictures.setdefault(name.casefold(), DraftPicture(name, entry))
    if entry.path and picture.entry is not entry:
        draft.problems.append(entry.broken(taken_id(name, picture.entry.seen_from(entry))))
        return None
    for about in filter(values.has, ("area", "image")):
        value = values.text(about)
        if value and (earlier := picture.about.setdefault(about, value)) != value:
            message = f"“{picture.id}” has the {about} “{earlier}” above, and “{value}” here."
            values.report("bad_value", about, message, f"Give a picture one {about}.")
    return picture


def _word(values: Values) -> PictureWord | None:
    values.check_names()
    text, language, split = values.text("word"), values.choice("language"), values.text("split")
    if not text:
        return None
    word = PictureWord(text, language or "en", split or None)
    if error := word.split_error():
        values.problems.append(values.entry.broken(error))
        word = PictureWord(text, word.language)
    return word if language or not values.has("language") else None
