"""Spelling in context: which words are misspelt, and what each was meant to be.

The dictionary finds the words that do not exist, and the encoder finds real words in the wrong
place. The word that was meant is the one that best suits both the letters and the sentence, as in
a noisy-channel model.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf, log

import numpy as np

from judge.english import inventions, lexicon, spelling
from judge.english.edits import Edit, cased_like, ranked, thresholds
from judge.english.encoder import Opinion
from judge.english.labels import WORD_LABELS
from judge.english.lexicon import listed
from judge.english.pieces import first_piece
from judge.english.tokens import Token

# In log odds, fitted on the validation lines. A word's fit is weighed once as it was written, and
# once more if it is read again while hidden.
_FIT, _HIDDEN_FIT = 0.55, (0.25, 0.45)
_SLIP, _RARE, _IN_PIECES, _TWO_WORDS = 3.0, 1.8, 1.5, 2.0
_WEIGHED_CLOSELY = 24
_STILL_A_SLIP, _MUCH_NEARER = 1.5, 0.5
_NEVER = 1e-4
# A word that is read in several pieces looks misspelt to the encoder, so its odds are cut.
_PIECES_DISCOUNT = 20
# The log odds that convict a real word. Slips come in company, so another one counts against it,
# and so does being a first word that lacks only an apostrophe: "Lets go".
_CONVICTING, _IN_COMPANY, _SAME_LETTERS = 2, 2, 3
# Two words that spell a third need little doubt, unless they are also a phrase.
_NO_PHRASE = 0.03
_SAFE, _SETTLED, _LIKELY, _FAINT = 0.97, 0.9, 0.5, 0.15


@dataclass(slots=True)
class Slip:
    """An edit to the spelling of the token at `at`, and the words that it may have been meant for.

    `guesses` holds each of those with its fit to the sentence and the cost of its letters.
    A real word is only a `suspect` until the second reading, and has the log odds of the first.
    """

    at: int
    edit: Edit
    guesses: Sequence[tuple[str, float, float]] = ()
    share: float = 1
    suspect: float | None = None

    @property
    def is_settled(self) -> bool:
        return self.suspect is None and (self.share >= _SETTLED or not self.edit.suggestions)


def find_slips(
    text: str, tokens: Sequence[Token], opinion: Opinion, allowed: Collection[str]
) -> Iterator[Slip]:
    """The faults in spelling and in names' capitals. Each token is left holding what was meant."""
    for at, token in enumerate(tokens):
        if not (token.is_word and token.meant) or _bare(token) in allowed:
            continue
        if _may_be_misread(tokens, at) and _is_real(_bare(token)):
            continue
        slip = _joined(text, tokens, at, opinion) or _lost_verb(text, token, at, opinion)
        if slip := slip or _misspelt(text, token, at, opinion):
            _mend(token, slip.edit)
            yield slip


def _may_be_misread(tokens: Sequence[Token], at: int) -> bool:
    """A right word looks wrong before a hidden emoji, and where the sentence breaks off."""
    later = [token.kind for token in tokens[at + 1 : at + 3] if token.kind != "mark"]
    return later[:1] == ["picture"] or (not later and tokens[at].text in listed("unfinished"))


def misplaced(word: str, at: int, opinion: Opinion) -> float:
    """The probability that a real word was written for another."""
    if WORD_LABELS[1 + opinion.words[at, 1:].argmax()] != "spelling":
        return 0
    wrong = 1 - opinion.of_word(at, "right")
    discount = 1 if first_piece(word)[1] or not spelling.is_common(word) else _PIECES_DISCOUNT
    return wrong / (wrong + discount * (1 - wrong))


def think_again(slips: Sequence[Slip], tokens: Sequence[Token], hidden: Opinion) -> Iterator[Slip]:
    """Choose anew, now that the encoder has said which word belongs in each gap.

    A suspect is cleared unless the other word suits the gap far better than it does.
    """
    company = _IN_COMPANY * any(slip.suspect is None and slip.guesses for slip in slips)
    for slip in slips:
        token = tokens[slip.at]
        if not slip.is_settled:
            words = [token.text.lower(), *(guess for guess, _, _ in slip.guesses)]
            written, *fits = hidden.fits(slip.at, words)
            scores = [
                (_HIDDEN_FIT[0] * first + _HIDDEN_FIT[1] * second - cost, guess, second - cost)
                for (guess, first, cost), second in zip(slip.guesses, fits, strict=True)
            ]
            _, best, fit = max(scores)
            lacks_apostrophe = slip.at == 0 and _letters(best) == words[0]
            gain = fit - written + _SAME_LETTERS * lacks_apostrophe
            if slip.suspect is not None and slip.suspect + gain + company < _CONVICTING:
                token.meant, token.guessed = token.text, False
                continue
            _choose(slip, token, [score[:2] for score in scores])
            _mend(token, slip.edit)
        yield slip


def _mend(token: Token, edit: Edit) -> None:
    if edit.suggestions:
        meant = edit.suggestions[0].replace("’", "'")
        token.meant = meant.capitalize() if meant.isupper() else meant
        is_other_word = _letters(meant) != _letters(edit.words)
        token.guessed = is_other_word and edit.code in ("spelling", "wrong_word")
    else:
        token.guessed = True


def _bare(token: Token) -> str:
    return token.text.lower().removesuffix("'s").rstrip("'.")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _joined(text: str, tokens: Sequence[Token], at: int, opinion: Opinion) -> Slip | None:
    """One word written as two: "some times"."""
    probability = opinion.of_word(at, "split")
    if probability < _NO_PHRASE or at + 1 == len(tokens):
        return None
    first, second = tokens[at : at + 2]
    # "A light", "can not" and "in to" are often right as two words.
    is_phrase = first.text.lower() in ("a", "can", "in") and _is_real(_bare(second))
    if is_phrase and probability < thresholds()["split"]:
        return None
    whole = first.text + second.text.lower()
    if not second.is_word or not spelling.is_common(whole.lower()):
        return None
    second.meant = ""
    words = text[first.start : second.end]
    return Slip(at, Edit("wrong_word", first.start, second.end, words, probability, (whole,)))


def _lost_verb(text: str, token: Token, at: int, opinion: Opinion) -> Slip | None:
    """In "Their my friends", the verb that seems to be missing is heard in "their"."""
    if at:
        return None
    probability = opinion.of_word(at, "spelling")
    if min(probability, opinion.of_sentence("fragment")) < _FAINT:
        return None
    written = text[token.start : token.end]
    alike = lexicon.homophones(token.text.lower())
    meant = tuple(cased_like(written, word) for word in alike if word.endswith(("'re", "'s")))
    edit = Edit("wrong_word", token.start, token.end, written, probability, meant)
    return Slip(at, edit) if meant and token.text.lower() in listed("sentence_starters") else None


def _misspelt(text: str, token: Token, at: int, opinion: Opinion) -> Slip | None:
    word, written = token.text.lower(), text[token.start : token.end]
    probability = opinion.of_word(at, "spelling")
    edit = Edit("spelling", token.start, token.end, written, probability)
    if token.text.islower() and _is_name(_bare(token), float(opinion.capitals[at]), probability):
        name = written[0].upper() + written[1:]
        return Slip(at, replace(edit, code="capital", suggestions=(name,), fix=name))
    if right := _ruled_out(word):
        shown = cased_like(written, right)
        return Slip(at, replace(edit, probability=1, suggestions=(shown,), fix=shown))
    is_real = _is_real(_bare(token))
    if not _is_wrong(token, at, opinion, is_real=is_real):
        return None
    invented = inventions.mended(word)
    if invented and (invented[0] == "noun_number" or not (is_real or _is_slip(word, probability))):
        code, forms = invented
        code = "spelling" if forms[0].endswith("ves") else code  # "leafs" is plainly a plural
        if text[: token.start].endswith((" has ", " have ", " had ")):
            forms = forms[-1:]  # the participle
        best, share = ranked(list(zip(opinion.fits(at, forms), forms, strict=True)))
        offered = tuple(cased_like(written, form) for form in best)
        fix = offered[0] if share >= _SETTLED else None
        return Slip(at, replace(edit, code=code, probability=1, suggestions=offered, fix=fix))
    slip = Slip(at, edit, _guesses(word, at, opinion))
    if not slip.guesses:
        return None if is_real or token.meant[0].isupper() else slip
    _choose(slip, token, [(_FIT * fit - cost, guess) for guess, fit, cost in slip.guesses])
    meant = slip.edit.suggestions[0].lower()
    if not is_real and token.meant.istitle() and spelling.distance(word, meant) > _STILL_A_SLIP:
        return None  # a rare name looks odd to the encoder, but is like no word
    if is_real and _lemmas(word) & _lemmas(meant):
        return None  # another form of the same word is a matter of grammar
    if is_real:
        wrong = misplaced(_bare(token), at, opinion)
        slip.suspect = log((wrong + _NEVER) / (1 - wrong + _NEVER))
    return slip


def _ruled_out(word: str) -> str | None:
    """The right spelling of a word that the dictionary lets through: "her's", "payed"."""
    if re.fullmatch("(her|our|your|their)'s", word):
        return word.replace("'", "")
    if not word.endswith("ayed"):
        return None
    past = lexicon.conjugation(word.removesuffix("ed")).get("VBD", "")
    return past if past.endswith("aid") else None


def _lemmas(word: str) -> set[str]:
    return {form.lemma for form in lexicon.forms(word)}


def _is_wrong(token: Token, at: int, opinion: Opinion, *, is_real: bool) -> bool:
    word = _bare(token)
    if is_real and inventions.plurals(word):
        return opinion.of_word(at, "spelling", "noun_number") >= _LIKELY
    if is_real:
        is_initials = len(word) == 2 and token.text.isupper()
        is_name = is_initials or (token.text.istitle() and word in listed("first_names"))
        is_new = len(word) > 4 and word in listed("newer_words")  # the encoder has hardly met it
        return not (is_name or is_new) and misplaced(word, at, opinion) >= thresholds()["spelling"]
    if token.meant[0].islower() or (at == 0 and _is_bare_contraction(word)):
        return True
    # A capital may mark a name, and a name is spelt as its owner likes.
    is_known = spelling.is_word(word) and (at > 0 or len(word) > 3)
    return not is_known and 1 - opinion.of_word(at, "right") >= thresholds()["unknown_name"]


def _is_bare_contraction(word: str) -> bool:
    """As "thats" and "dont" are, which no capital makes a name."""
    return any(_lacks_apostrophe(word, guess) for guess in spelling.suggestions(word))


def _lacks_apostrophe(word: str, guess: str) -> bool:
    return "'" in guess and guess.lower().replace("'", "") == word


def _is_slip(word: str, probability: float) -> bool:
    """Whether what looks like an invented form is more likely a misspelling: "wined" for "wind"."""
    return probability >= _SAFE and bool(spelling.suggestions(word))


def _is_name(word: str, needs_capital: float, misspelt: float) -> bool:
    if word in listed("proper_words") or word.removesuffix("s") in listed("proper_words"):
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


def _guesses(word: str, at: int, opinion: Opinion) -> list[tuple[str, float, float]]:
    if not (found := spelling.candidates(word)):
        return []
    guesses = list(found)
    fits = opinion.fits(at, guesses)
    # Our own distance is slow to work out, so a rough one picks those that are worth it.
    rough = _SLIP * np.array(list(found.values())) - _FIT * np.array(fits)
    best = rough.argsort(kind="stable")[:_WEIGHED_CLOSELY].tolist()
    return [
        (guess, fit, _cost(guess, slips))
        for guess, fit in ((guesses[place], fits[place]) for place in best)
        if (slips := spelling.distance(word, guess)) <= 1.6 + len(word) / 4
    ]


def _cost(guess: str, slips: float) -> float:
    """The encoder knows a word by its first piece, which flatters one that has more."""
    is_two = " " in guess and not guess.startswith("a ")  # an article often sticks to its noun
    pieces = _TWO_WORDS if is_two else _IN_PIECES * (not first_piece(guess)[1])
    return _SLIP * slips + _RARE * spelling.rarity(guess) + pieces


def _choose(slip: Slip, token: Token, scores: Sequence[tuple[float, str]]) -> None:
    word, edit = token.text.lower(), slip.edit
    best, slip.share = ranked(scores)
    shown = tuple(cased_like(edit.words, guess) for guess in best)
    lacks_apostrophe = _lacks_apostrophe(word, best[0])
    is_real = spelling.is_common(word)
    is_near = len(word) > 4 and spelling.distance(word, best[0]) <= len(word) / 5
    # Any garbled word may fall into two real ones: "vetin".
    is_plain = lacks_apostrophe or (is_near and not is_real and " " not in best[0])
    is_safe = is_plain and min(slip.share, edit.probability) >= _SAFE and token.text.islower()
    if is_safe and not lacks_apostrophe:
        # The sentence may call for "running", but "raning" is far nearer to "raining".
        rivals = (
            spelling.distance(word, guess) for _, guess in scores if spelling.is_common(guess)
        )
        is_safe = spelling.distance(word, best[0]) - min(rivals, default=inf) < _MUCH_NEARER
    code = "wrong_word" if is_real and not lacks_apostrophe else "spelling"
    slip.edit = replace(edit, code=code, suggestions=shown, fix=shown[0] if is_safe else None)
