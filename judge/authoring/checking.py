"""The way in for checking a deck."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path

from judge.authoring.built_in import built_in_pictures, with_guesses_summed
from judge.authoring.dealing import Dealer
from judge.authoring.picture_checks import check_picture_deck
from judge.authoring.results import DeckReport, DeckStats, Progress
from judge.authoring.sentence_checks import check_sentence_deck
from judge.codes import all_codes
from judge.decks import (
    BUILT_IN_PICTURES,
    AnyDeck,
    Deck,
    DeckProblem,
    PictureDeck,
    PictureDraft,
    SentenceDraft,
    built_in_file,
    load_shelf,
    read_draft,
)
from judge.errors import InputError
from judge.files import read_path
from judge.text import check_choice, printable, quoted

HANDS = 2_000
MOST_HANDS = 100_000
# A report names its seed, and JSON writers stop at 64 bits.
_SEEDS = 2**64

DeckSource = str | PathLike[str] | bytes | Mapping[str, object] | Deck | PictureDeck


def check_deck(
    deck: DeckSource,
    *,
    file: str | None = None,
    ignore: Collection[str] = (),
    hands: int = HANDS,
    seed: int = 0,
    progress: Progress | None = None,
) -> DeckReport:
    """Find every problem of a deck, and how it will play. Only an unreadable one raises.

    `deck` is a built-in deck's name, a path, the bytes of the `file` so named, or a deck or its
    data. `ignore` holds codes of warnings and notes. `progress` is given a stage, how much of it
    is done, and its size.
    """
    ignored = check_ignored(ignore)
    if type(hands) is not int or not 100 <= hands <= MOST_HANDS:
        raise InputError(f"Should be from 100 to {MOST_HANDS:,}, not {quoted(hands)}.", "hands")
    if isinstance(seed, int) and not -_SEEDS // 2 <= seed < _SEEDS:
        seed %= _SEEDS
    draft = open_draft(deck, file)
    folder = None
    if isinstance(deck, str | PathLike):
        file, folder = file or str(deck), Path(deck).parent
    progress = progress or (lambda *_: None)
    found: list[DeckProblem]
    if not draft.is_whole:
        found, stats = [], DeckStats(0)
    elif isinstance(draft, SentenceDraft):
        found, stats = check_sentence_deck(draft, Dealer(hands, seed), progress)
    else:
        found, stats = check_picture_deck(draft, folder, progress)
        if deck == BUILT_IN_PICTURES:
            found = with_guesses_summed(found)
    problems = tuple(
        replace(problem, file=file and printable(file))
        for problem in draft.in_order(found)
        if problem.code not in ignored
    )
    invalid = any(problem.severity == "error" for problem in problems)
    return DeckReport(
        "invalid" if invalid else "valid", draft.name, draft.raw.game, problems, stats
    )


def check_ignored(codes: Collection[str]) -> frozenset[str]:
    """An error cannot be ignored, because a deck that passes must be one that can be served."""
    known = {code.code: code.severity for code in all_codes() if code.job == "deck"}
    if isinstance(codes, str):
        raise InputError(f'Should be a list of codes, as in ["{codes}"].', "ignore")
    for code in codes:
        if known.get(code) == "error":
            raise InputError(f"{code} is an error, and only warnings can be ignored.", "ignore")
        check_choice(code, "ignore", [name for name, level in known.items() if level != "error"])
    return frozenset(codes)


def read_deck(data: bytes, file: str | None) -> AnyDeck:
    """The deck in a file's bytes. One with an error is refused."""
    try:
        return read_draft(data, file).deck()
    except InputError as error:
        raise type(error)(str(error).removeprefix("file: "), "file") from None


def is_built_in(name: str) -> bool:
    return name in (*load_shelf(), BUILT_IN_PICTURES)


def open_draft(deck: DeckSource, file: str | None = None) -> SentenceDraft | PictureDraft:
    if isinstance(deck, Deck | PictureDeck):
        return read_draft(asdict(deck))
    if not isinstance(deck, str | PathLike):
        return read_draft(deck, file)
    path = Path(deck)
    if isinstance(deck, str) and is_built_in(deck):
        if deck == BUILT_IN_PICTURES:
            return read_draft(built_in_pictures())
        path = built_in_file(deck)
    elif not path.suffix and not path.exists():
        names = ", ".join((*load_shelf(), BUILT_IN_PICTURES))
        raise InputError(f"There is no such file, and the built-in decks are {names}.", "file")
    return read_draft(read_path(path), path.name)
