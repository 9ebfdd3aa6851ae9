"""Spelling in context: which words are misspelt, and what each was meant to be.

The dictionary finds the words that do not exist, and the encoder finds real words in the wrong
place. The word that was meant is the one that best suits both the letters and the sentence.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from judge.english import inventions, spelling
from judge.english.edits import Edit, cased_like, ranked, thresholds
from judge.english.encoder import Opinion, first_piece
from judge.english.lexicon import listed
from judge.english.tokens import Token

# What one slip of spelling costs in log odds, and what it costs to be a rare word or two words.
_SLIP, _RARE, _IN_PIECES = 5.0, 1.0, 2.0
_WEIGHED_CLOSELY = 14
_SAFE = 0.97
_LIKELY = 0.5


def respell(
    text: str, tokens: Sequence[Token], opinion: Opinion, allowed: Collection[str]
) -> Iterator[Edit]:
    """The edits to spelling and to names' capitals. Each token is left holding what was meant."""
    for at, token in enumerate(tokens):
        if not (token.is_word and token.meant) or _bare(token) in allowed:
            continue
        edit = _joined(text, tokens, at, opinion) or _respelt(text, token, at, opinion)
        if edit:
            if edit.suggestions:
                meant = edit.suggestions[0].replace("’", "'")
                token.guessed = edit.code in ("spelling", "wrong_word") and (
                    _letters(meant) != _letters(edit.words)
                )
                token.meant = meant.capitalize() if meant.isupper() else meant
            yield edit


def _bare(token: Token) -> str:
    return token.text.lower().removesuffix("'s").rstrip("'.")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _joined(text: str, tokens: Sequence[Token], at: int, opinion: Opinion) -> Edit | None:
    """One word written as two: "some times"."""
    probability = opinion.of_word(at, "split")
    first, second = tokens[at], tokens[min(at + 1, len(tokens) - 1)]
    whole = first.text + second.text.lower()
    if (
        probability < thresholds()["split"]
        or second is first
        or not spelling.is_common(whole.lower())
    ):
        return None
    second.meant = ""
    words = text[first.start : second.end]
    return Edit("wrong_word", first.start, second.end, words, probability, (whole,))


def _respelt(text: str, token: Token, at: int, opinion: Opinion) -> Edit | None:
    word, written = token.text.lower(), text[token.start : token.end]
    probability = opinion.of_word(at, "spelling")
    edit = Edit("spelling", token.start, token.end, written, probability)
    if token.text.islower() and _is_name(_bare(token), float(opinion.capitals[at]), probability):
        name = written[0].upper() + written[1:]
        return replace(edit, code="capital", suggestions=(name,), fix=name)
    is_real = _is_real(_bare(token))
    if is_real or token.meant[0].isupper():
        # A capital may mark a name, and a name is spelt as its owner likes.
        probability = probability if is_real else 1 - opinion.of_word(at, "right")
        if probability < thresholds()["spelling" if is_real else "unknown_name"]:
            return None
    if not is_real and (invented := inventions.mended(word)):
        code, right = invented
        forms, share = _chosen(written, right, at, opinion, by_letters=False)
        if opinion.of_word(at, "spelling") < 0.9 or spelling.suggestions(word)[:1] in ((), forms):
            fix = forms[0] if share >= _LIKELY else None
            return replace(edit, code=code, probability=1, suggestions=forms, fix=fix)
    guesses, share = _chosen(written, spelling.candidates(word), at, opinion, by_letters=True)
    if not guesses:
        return None if is_real or token.meant[0].isupper() else edit
    lacks_apostrophe = guesses[0].lower().replace("'", "") == word
    is_plain = lacks_apostrophe or spelling.distance(word, guesses[0]) <= len(word) / 5
    is_safe = is_plain and share >= _SAFE and probability >= _SAFE and token.text.islower()
    code = (
        "wrong_word"
        if is_real and spelling.is_common(word) and not lacks_apostrophe
        else "spelling"
    )
    return replace(edit, code=code, suggestions=guesses, fix=guesses[0] if is_safe else None)


def _is_name(word: str, needs_capital: float, misspelt: float) -> bool:
    if word in listed("proper_words"):
        return True
    if word == "i" or word.startswith("i'") or misspelt > _LIKELY:
        return False
    if spelling.is_lower_case_word(word):
        return needs_capital >= thresholds()["capital"]
    return needs_capital > misspelt and (spelling.is_name(word) or needs_capital > _LIKELY)


def _is_real(word: str) -> bool:
    """Whether the dictionary has nothing against it."""
    if len(word) == 1 or not word.isascii() or re.search(r"(.)\1\1", word):
        return True  # a letter, "café", "sooo"
    if word in listed("title_abbreviations", "abbreviations"):
        return True
    if "-" in word or "/" in word:
        return all(len(part) <= 3 or spelling.is_word(part) for part in re.split("[-/]", word))
    return spelling.is_word(word) if "'" in word else spelling.is_lower_case_word(word)


def _chosen(
    written: str, guesses: Sequence[str], at: int, opinion: Opinion, *, by_letters: bool
) -> tuple[tuple[str, ...], float]:
    """The likeliest of the guesses, and the probability of the first."""
    if not guesses:
        return (), 0
    word = written.lower().replace("’", "'")
    shown = [guess.capitalize() if written.istitle() and at == 0 else guess for guess in guesses]
    pieces = [first_piece(guess) for guess in shown]
    fits = opinion.fits(at, [piece for piece, _ in pieces])
    scores = [
        (fit - _IN_PIECES * (not is_whole or " " in guess), guess)
        for guess, fit, (_, is_whole) in zip(guesses, fits, pieces, strict=True)
    ]
    if by_letters:
        # Our own distance is slow to work out, so a rough one picks those that are worth it.
        scores.sort(key=lambda pair: 3 * spelling.rough_distance(word, pair[1]) - pair[0])
        close = [guess for _, guess in scores[:_WEIGHED_CLOSELY]] + [*spelling.suggestions(word)]
        scores = [
            (score - _SLIP * slips - _RARE * spelling.rarity(guess), guess)
            for score, guess in scores
            if guess in close and (slips := spelling.distance(word, guess)) <= 1.3 + len(word) / 5
        ]
    best, share = ranked(scores)
    return tuple(cased_like(written, guess) for guess in best), share
