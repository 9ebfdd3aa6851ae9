"""Rule on a word said about a picture: does it fit, and how many spaces does it earn?"""

import re
from dataclasses import dataclass, replace

from judge import limits
from judge.errors import InputError
from judge.languages import (
    Language,
    Words,
    check_language,
    folded,
    messages,
    words_of,
)
from judge.pictures.picture import Picture, PictureLike, check_picture
from judge.pictures.spelling import by_ear, likely_meant, said_alike
from judge.pictures.vocabulary import Fit, Match, Vocabulary, find_fit, vocabularies
from judge.problems import Problem, Severity, Verdict
from judge.syllables import Syllables, count_word, split_as
from judge.text import clean_text, quoted

TOP_FACE = 4  # the die's "4+"

_DASHES = re.compile(r" ?[-‐‑‒–—·•|]+ ?")
_EDGES = " -.,;:!?…\"'“”„‘’«»()"
_LETTERS = re.compile(r"(?:[^\W\d_]|['’-])+")
_SEVERAL = re.compile(r"[ ,;/+&_]")


@dataclass(frozen=True)
class WordRuling:
    """`spaces` is 0 unless the word is valid.

    `did_you_mean` is the right spelling of a misspelt word, and `syllables` then counts that.
    `split` has a piece for each space earned, where `syllables` has the word's usual split.
    """

    verdict: Verdict
    spaces: int
    syllables: Syllables | None
    match: Match | None
    problems: tuple[Problem, ...]
    did_you_mean: str | None = None
    split: tuple[str, ...] = ()


def rule_word(
    word: str,
    *,
    picture: PictureLike,
    language: str = "en",
    sounded: int | str | None = None,
    die: int | None = None,
) -> WordRuling:
    """Rule on one word. `sounded` is the player's count or split; `die` is the throw at a clue."""
    language = check_language(language)
    card = check_picture(picture)
    words = words_of(language)
    among = vocabularies(card, words)
    said = _tidy(word, "word", limits.WORD_CHARACTERS)
    check_die(die)
    claps = _claps(sounded)
    if _SEVERAL.search(said) or words.is_elided(said.lower()):
        return _refused("not_one_word", language, said, None)
    if "-" in said:
        typed, said = said, _spelling(said, among, words)
        if _is_several(typed, said, among, words):
            return _refused("not_one_word", language, typed, None)
        if claps is None and typed.count("-") > said.count("-"):
            claps = typed.count("-") + 1
    meant, fit, is_real = _heard(said, among, words)
    if fit is None:
        return _unmatched(said, is_real, card, among, language)
    syllables = count_on(card, meant, language)
    if syllables.count is None:
        return _uncountable(syllables)
    ruling = _counted(syllables, syllables.count, fit.match, claps, die, language)
    return ruling if meant == said else replace(ruling, did_you_mean=meant)


def headword(word: str, picture: PictureLike, language: Language) -> str:
    """The name on the picture that a word is a form of, or else the word itself."""
    words = words_of(language)
    among = vocabularies(check_picture(picture), words)
    said = _spelling(_tidy(word, "word", limits.WORD_CHARACTERS), among, words)
    _, fit, _ = _heard(said, among, words)
    return fit.name if fit else word


def load_language(language: Language) -> None:
    """Load what the first ruling in a language needs, which takes about a second."""
    _ = words_of(language).dictionary, words_of(language).by_form
    rule_word("aaaa", picture=Picture(["banana"]), language=language)


def check_die(die: object) -> None:
    if die is not None and (type(die) is not int or not 1 <= die <= TOP_FACE):
        raise InputError(f'Should be 1 to 4, where 4 is the face "4+", not {quoted(die)}.', "die")


def meets(count: int, die: int) -> bool:
    return min(count, TOP_FACE) == die


def count_on(card: str | Picture, word: str, language: Language) -> Syllables:
    """Count a word, unless the card fixes its split."""
    syllables = count_word(word, language)
    if isinstance(card, str) or not (split := card.splits.get(folded(word))):
        return syllables
    pieces = tuple(split.split("-"))
    count = len(pieces)
    return replace(
        syllables, count=count, counts=(count,), split=pieces, source="lexicon", problems=()
    )


def _tidy(text: str, field: str, limit: int) -> str:
    if isinstance(text, str) and text.isascii() and text.isalpha() and len(text) <= limit:
        return text
    return _DASHES.sub("-", clean_text(text, field, limit)).strip(_EDGES)


def _claps(sounded: int | str | None) -> int | None:
    if sounded is None:
        return None
    if isinstance(sounded, str):
        split = _tidy(sounded, "sounded", 2 * limits.WORD_CHARACTERS)
        if any(map(str.isalpha, split)):
            return len(re.split(r"[-./ ]+", split))
        sounded = int(split) if split.isdecimal() else sounded
    if type(sounded) is not int or not 1 <= sounded <= limits.WORD_CHARACTERS:
        message = f'Should be a count from 1, or a split as in "me-chan-ic", not {quoted(sounded)}.'
        raise InputError(message, "sounded")
    return sounded


def _spelling(typed: str, among: list[Vocabulary], words: Words) -> str:
    """The word with the hyphens that it is written with, and none of a sounding-out."""
    letters = typed.replace("-", "")
    key = folded(letters)
    written = next((each.hyphenated[key] for each in among if key in each.hyphenated), None)
    if written == folded(typed):
        return typed
    if any(key in each.fits for each in among):
        return letters
    if written:
        return written
    is_hyphenated = folded(typed) in words.by_name or words.base_form(typed.lower())
    return typed if is_hyphenated and not words.base_form(letters.lower()) else letters


def _is_several(typed: str, said: str, among: list[Vocabulary], words: Words) -> bool:
    """Whether hyphens only glue words together, as in "red-car"."""
    if "-" in said or any(_heard(said, among, words)[1:]):
        return False
    return all(len(piece) > 2 and words.base_form(piece) for piece in typed.lower().split("-"))


def _heard(said: str, among: list[Vocabulary], words: Words) -> tuple[str, Fit | None, bool]:
    """The word that was meant, how it fits if it does, and whether it is a real word."""
    lower = said.lower()
    fit, is_real = find_fit(lower, among, words)
    if fit or lower in words.general or folded(lower) in words.by_name:
        return said, fit, True
    is_real = is_real or lower in words.uninflected
    meant = said_alike(lower, is_real, among, words)
    if not (meant or is_real) and _LETTERS.fullmatch(lower):
        meant = by_ear(lower, among, words)
        if meant and _is_rare(lower, words):
            return said, None, True
    return (meant.word, meant.fit, True) if meant else (said, None, is_real)


def _is_rare(word: str, words: Words) -> bool:
    """Whether it is a name, or a noun that only the thesaurus has."""
    return words.is_proper_name(word) or bool(words.sense(word, "thing"))


def _unmatched(
    word: str, is_real: bool, card: str | Picture, among: list[Vocabulary], language: Language
) -> WordRuling:
    lower, words = word.lower(), words_of(language)
    syllables = count_on(card, word, language)
    if lower in words.general:
        return _refused("too_general", language, word, syllables)
    if is_real:
        return _refused("not_in_picture", language, word, syllables)
    if syllables.count is None:
        return _uncountable(syllables)
    meant = likely_meant(lower, among)
    if meant is None:
        return _refused("unknown_word", language, word, syllables)
    if _is_rare(lower, words):
        return _refused("not_in_picture", language, word, syllables)
    message = messages(language)["words"]["did_you_mean"].format(word=word, meant=meant)
    problems = (Problem("unknown_word", "warning", message),)
    syllables = count_on(card, meant, language)
    return WordRuling("unsure", 0, syllables, None, problems, meant, syllables.split)


def _uncountable(syllables: Syllables) -> WordRuling:
    problem = Problem("unknown_word", "error", syllables.problems[0].message)
    return WordRuling("invalid", 0, syllables, None, (problem,))


def _refused(code: str, language: Language, word: str, syllables: Syllables | None) -> WordRuling:
    problem = Problem(code, "error", messages(language)["words"][code].format(word=word))
    split = syllables.split if syllables else ()
    return WordRuling("invalid", 0, syllables, None, (problem,), split=split)


def _counted(
    syllables: Syllables,
    usual: int,
    match: Match,
    claps: int | None,
    die: int | None,
    language: Language,
) -> WordRuling:
    if claps is None and die is None:
        return WordRuling("valid", usual, syllables, match, (), split=syllables.split)
    accepted = (usual, *syllables.counts)
    spaces = usual
    if claps is not None and claps in accepted:
        spaces = claps
    elif die is not None:
        spaces = next((count for count in accepted if meets(count, die)), usual)
    faults: list[tuple[str, Severity]] = []
    if die is not None and not meets(spaces, die):
        faults.append(("wrong_count", "error"))
    if claps is not None and claps not in accepted:
        faults.append(("miscounted", "note" if die is None else "error"))
    is_usual = spaces == usual
    split = syllables.split if is_usual else split_as(syllables.word, language, spaces)
    if not faults:
        return WordRuling("valid", spaces, syllables, match, (), split=split)
    texts = messages(language)["words"]
    details = {
        "split": "-".join(piece.strip("-") for piece in split),
        "count": texts["syllables" if spaces > 1 else "one_syllable"].format(number=spaces),
        "die": f"{die}+" if die == TOP_FACE else die,
    }
    problems = tuple(
        Problem(code, severity, texts[code].format_map(details)) for code, severity in faults
    )
    if die is None:
        return WordRuling("valid", spaces, syllables, match, problems, split=split)
    return WordRuling("invalid", 0, syllables, match, problems, split=split)
