"""The built-in pictures as a deck, so that they can be checked and printed like any other."""

from operator import itemgetter

from judge import limits
from judge.decks import BUILT_IN_PICTURES, WHOLE_DECK, DeckProblem, Image, PictureCard, PictureDeck
from judge.languages import LANGUAGES
from judge.pictures import all_scenes, draw_picture, offered_words

_TITLE = "Pictures, with art by OpenMoji (CC BY-SA 4.0)"


def built_in_pictures() -> dict[str, object]:
    """The data of a deck file."""
    cards = [{"id": s.id, "area": s.area, "words": _words(s.id)} for s in all_scenes().values()]
    return {"format": 1, "name": BUILT_IN_PICTURES, "title": _TITLE, "pictures": cards}


def built_in_cards() -> PictureDeck:
    """The same without its words, which are slow to find and are never printed."""
    cards = tuple(PictureCard(s.id, s.area, None, ()) for s in all_scenes().values())
    return PictureDeck(1, "syllables", BUILT_IN_PICTURES, _TITLE, cards)


def built_in_art(picture: PictureCard) -> Image:
    return Image("image/svg+xml", draw_picture(picture.id).encode())


def with_guesses_summed(problems: list[DeckProblem]) -> list[DeckProblem]:
    """These pictures take hundreds of synonyms and have no splits, so one note says it all."""
    guesses = {problem.message for problem in problems if problem.code == "guessed_syllables"}
    rest = [problem for problem in problems if problem.message not in guesses]
    message = f"{len(guesses):,} of the words are in no dictionary here, so rules count them."
    advice = "`judge syllables WORD` shows a word's count and its source."
    note = WHOLE_DECK.problem("counted_by_rules", "note", message, advice)
    return [*rest, note] if guesses else rest


def _words(picture: str) -> list[dict[str, str]]:
    """The closest matches in each language, as many as a deck's picture may have."""
    ranked = [
        (rank, {"word": word, "language": language})
        for language in LANGUAGES
        for rank, word in enumerate(offered_words(picture, language))
    ]
    return [word for _, word in sorted(ranked, key=itemgetter(0))[: limits.LIST_ITEMS]]
