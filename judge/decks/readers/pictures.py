"""Reads a picture deck's cards from their source."""

from dataclasses import dataclass, field

from judge import limits
from judge.decks.deck import FORMAT
from judge.decks.picture_deck import MOST_WORDS, PictureCard, PictureDeck, PictureWord, pieces
from judge.decks.readers import names
from judge.decks.readers.draft import Draft, begin, too_many
from judge.decks.readers.fields import Fields
from judge.decks.readers.source import Entry, Source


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


def draft_pictures(source: Source) -> PictureDraft:
    draft = PictureDraft(*begin(source))
    words = 0
    for entry in source.entries:
        fields = Fields(entry, draft.problems)
        picture = _picture(draft, fields)
        words += len(entry.parts) or 1
        if len(draft.pictures) > limits.CARDS_IN_DECK:
            draft.stop(entry, limits.CARDS_IN_DECK, "pictures")
            break
        if words > MOST_WORDS:
            draft.stop(entry, MOST_WORDS, "words")
            break
        if entry.path and not entry.parts:
            fields.report("no_text", "words", "This picture has no words.", "List what it shows.")
        for part in entry.parts if entry.path else [entry]:
            word = _word(Fields(part, draft.problems))
            if word and picture:
                picture.words[part] = word
                if len(picture.words) == limits.LIST_ITEMS + 1:
                    draft.problems.append(too_many(part, limits.LIST_ITEMS, "words a picture"))
    return draft


def _picture(draft: PictureDraft, fields: Fields) -> DraftPicture | None:
    """A table names a picture in each of its rows, and a deck file once."""
    entry = fields.entry
    fields.check_names(("id", "area", "image", "words"))
    column = "id" if entry.path else "picture"
    name = fields.text(column)
    if name == "":
        advice = (
            "Name the picture in each of its rows." if column == "picture" else "Give it an id."
        )
        fields.report("no_picture", column, "No picture is named here.", advice)
    if not name:
        return None
    picture = draft.pictures.setdefault(name.casefold(), DraftPicture(name, entry))
    if entry.path and picture.entry is not entry:
        message = f"The id “{name}” is already taken by {picture.entry.seen_from(entry)}."
        fields.report("duplicate_id", "id", message, "Change it.")
        return None
    for about in ("area", "image"):
        given = fields.text(about) or ""
        value = given.lower() if about == "area" else given
        if value and (earlier := picture.about.setdefault(about, value)) != value:
            message = f"“{picture.id}” has the {about} “{earlier}” above, and “{value}” here."
            fields.report("bad_value", about, message, f"Give a picture one {about}.")
    return picture


def _word(fields: Fields) -> PictureWord | None:
    fields.check_names(("word", "language", "split"))
    word = fields.text("word", limits.WORD_CHARACTERS)
    language = fields.choice("language", names.LANGUAGES, "unknown_language")
    split = fields.text("split") or None
    if word == "":
        advice = "Write one thing that the picture shows."
        fields.report("no_text", "word", "There is no word here.", advice)
    if not word:
        return None
    if any(mark in word for mark in " ,;/+&"):
        message = f"“{word}” is more than one word, so a player may not say it."
        fields.report("not_one_word", "word", message, "List each word by itself.")
        return None
    if not any(map(str.isalpha, word)):
        fields.report("bad_value", "word", f"“{word}” has no letters.", "Spell it out.")
        return None
    if split and not pieces(word, split):
        message = f"The split “{split}” does not spell “{word}”."
        advice = "Write the word with a hyphen between its syllables, as in me-chan-ic."
        fields.report("bad_split", "split", message, advice)
        split = None
    if fields.has("language") and not language:
        return None
    return PictureWord(word, language or "en", split)
