"""Runs every check on a picture deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from judge.authoring.results import AreaSize, DeckStats, LanguageStats, Progress
from judge.decks import (
    WHOLE_DECK,
    DeckProblem,
    DraftPicture,
    Entry,
    PictureDraft,
    PictureWord,
    find_image,
)
from judge.errors import InputError
from judge.languages import Language, folded, language_names, speech_of, words_of
from judge.syllables import count_word

THROWS = (1, 2, 3, 4)
THROW_NAMES = ("1", "2", "3", "4+")

# For each word, the throws that it answers, its usual one first.
_Throws = Mapping[Entry, tuple[int, ...]]


def check_picture_deck(
    draft: PictureDraft, folder: Path | None, progress: Progress
) -> tuple[list[DeckProblem], DeckStats]:
    """Images are looked for only if the deck came from a `folder`."""
    pictures = list(draft.pictures.values())
    languages = list(dict.fromkeys(w.language for p in pictures for w in p.words.values()))
    problems: list[DeckProblem] = []
    throws: dict[Entry, tuple[int, ...]] = {}
    for done, picture in enumerate(pictures):
        progress("Counting syllables", done, len(pictures))
        for entry, word in picture.words.items():
            counts, doubt = _counted(entry, word)
            throws[entry] = tuple(min(count, THROWS[-1]) for count in counts)
            problems += doubt
        problems += _duplicate_words(picture)
        problems += _unanswered(picture, languages, throws)
        problems += _missing_image(picture, folder) if folder else ()
    problems += _duplicate_pictures(pictures)
    areas = Counter(picture.about["area"] for picture in pictures if "area" in picture.about)
    problems += _areas(pictures, areas)
    stats = DeckStats(
        len(pictures),
        areas=tuple(AreaSize(*area) for area in areas.items()),
        languages=tuple(_language_stats(language, pictures, throws) for language in languages),
    )
    return problems, stats


def _counted(entry: Entry, word: PictureWord) -> tuple[tuple[int, ...], list[DeckProblem]]:
    """A word's accepted counts, and a problem if they are only a guess."""
    if word.split:
        return (len(word.syllables),), []
    found = count_word(word.word, word.language)
    if found.count is None:
        message = f"The syllables of “{word.word}” cannot be counted."
        advice = "Check its spelling and its language, or give its “split”."
        return (), [entry.problem("guessed_syllables", "warning", message, advice, column="word")]
    counts = (found.count, *found.counts)
    if found.source == "lexicon" or _is_regular(word):
        return counts, []
    split = "-".join(piece.rstrip("-") for piece in found.split)
    message = f"“{word.word}” is in no dictionary here, so its count of {found.count} is a guess."
    advice = f"Check its spelling. Then give its “split”, which may be {split}."
    return counts, [entry.problem("guessed_syllables", "warning", message, advice, column="word")]


def _is_regular(word: PictureWord) -> bool:
    """Where a language has no lexicon of sounds, rules count its real words as well."""
    lower, language = word.word.lower(), word.language
    return not speech_of(language).has_lexicon and bool(
        folded(lower) in words_of(language).by_name or words_of(language).base_form(lower)
    )


def _duplicate_words(picture: DraftPicture) -> Iterator[DeckProblem]:
    seen: dict[tuple[str, str], Entry] = {}
    for entry, word in picture.words.items():
        if (first := seen.setdefault((word.word.lower(), word.language), entry)) is not entry:
            message = f"“{picture.id}” already has “{word.word}”, on {first.seen_from(entry)}."
            yield entry.problem("duplicate", "warning", message, "Remove one.", column="word")


def _duplicate_pictures(pictures: Sequence[DraftPicture]) -> Iterator[DeckProblem]:
    seen: dict[frozenset[str], DraftPicture] = {}
    for picture in pictures:
        words = frozenset(word.word.lower() for word in picture.words.values())
        if words and (first := seen.setdefault(words, picture)) is not picture:
            message = f"“{picture.id}” has just the same words as “{first.id}”."
            advice = "Remove one of them, or list what sets them apart."
            yield picture.entry.problem("duplicate", "warning", message, advice)


def _unanswered(
    picture: DraftPicture, languages: Sequence[Language], throws: _Throws
) -> Iterator[DeckProblem]:
    for language in languages if picture.words else ():
        entries = [entry for entry, word in picture.words.items() if word.language == language]
        name = language_names(language)[0]
        answered = {throw for entry in entries for throw in throws[entry]}
        missing = [THROW_NAMES[throw - 1] for throw in THROWS if throw not in answered]
        if not entries:
            message = f"“{picture.id}” has no {name} words, though other pictures have."
            yield picture.entry.problem("missing_language", "warning", message, "Add some.")
        elif missing:
            message = f"“{picture.id}” has no {name} word for a throw of {' or '.join(missing)}."
            syllables = "syllable" if missing == ["1"] else "syllables"
            advice = f"Add a word of {' and one of '.join(missing)} {syllables}."
            place = picture.entry if picture.entry.path else entries[0]
            yield place.problem("unanswerable_throw", "warning", message, advice)


def _missing_image(picture: DraftPicture, folder: Path) -> Iterator[DeckProblem]:
    try:
        if "image" in picture.about:
            find_image(folder, picture.about["image"])
    except InputError as error:
        advice = "Name a PNG, JPEG, GIF, WebP or SVG file in the deck's folder."
        yield picture.entry.problem(
            "missing_image", "warning", error.message, advice, column="image"
        )


def _areas(pictures: Sequence[DraftPicture], areas: Counter[str]) -> Iterator[DeckProblem]:
    if not areas:
        return
    for picture in pictures:
        if "area" not in picture.about:
            message = f"“{picture.id}” has no area, though other pictures have."
            advice = "Give it one, so that it has a stack to lie on."
            yield picture.entry.problem("missing_area", "warning", message, advice, column="area")
    (largest, most), *_, (smallest, fewest) = areas.most_common(1) + areas.most_common()
    # Ten pictures cannot be shared out among four areas any better than 3, 3, 2 and 2.
    if most - fewest > 1:
        message = (
            f"The areas are uneven: “{largest}” has {most} pictures and “{smallest}” {fewest}."
        )
        advice = f"Add pictures to “{smallest}”, or move some there."
        yield WHOLE_DECK.problem("uneven_areas", "warning", message, advice)


def _language_stats(
    language: Language, pictures: Sequence[DraftPicture], throws: _Throws
) -> LanguageStats:
    cards = [
        [throws[entry] for entry, word in picture.words.items() if word.language == language]
        for picture in pictures
    ]
    usual = Counter(word[0] for card in cards for word in card if word)
    answered = Counter(throw for card in cards for throw in {t for word in card for t in word})
    return LanguageStats(
        language,
        pictures=sum(map(bool, cards)),
        words=sum(map(len, cards)),
        words_by_throw=tuple(usual[throw] for throw in THROWS),
        pictures_by_throw=tuple(answered[throw] for throw in THROWS),
    )
