"""A picture deck's card as word rulings take it."""

from judge.decks import PictureDeck
from judge.errors import InputError
from judge.pictures.picture import Picture
from judge.text import quoted


def deck_picture(deck: PictureDeck, picture: str, *, language: str = "en") -> Picture:
    """One of a deck's pictures, with its words and splits in one language."""
    card = deck.picture(picture)
    words = [word for word in card.words if word.language == language]
    if not words:
        has = ", ".join(card.languages)
        message = (
            f"Should be a language that {card.id!r} has words in ({has}), not {quoted(language)}."
        )
        raise InputError(message, "language")
    splits = {
        word.word: "-".join(piece.rstrip("-") for piece in word.syllables)
        for word in words
        if word.split
    }
    return Picture([word.word for word in words], splits)
