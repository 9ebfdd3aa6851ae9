"""What the judge makes of one printed card by itself, for those who check decks."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from judge.decks import WORD_TYPES, CardType
from judge.english import Edit, is_word, listed, proofread
from judge.plays.classifier import ReadCard
from judge.plays.words.blanks import SPELLING, is_own_word, is_plain_slip
from judge.plays.words.classes import true_pasts
from judge.plays.words.mending import Mender
from judge.plays.words.parser import parse
from judge.plays.words.parts import Part, written_parts
from judge.plays.words.pieces import WORD
from judge.plays.words.rules import DOUBTFUL, RARE, UNUSUAL

_READ_ALONE: tuple[CardType, ...] = ("noun", "verb", "fragment", *WORD_TYPES[:-1])
# The encoder reads sentences, so each card is set in one.
_CARRIERS: dict[CardType | None, str] = {
    "noun": "I saw {}.",
    "verb": "Then he {}.",
    "adjective": "It was {}.",
    "exclamation": "{}",
}
# A deck with more unknown words than this is not in English.
_MOST_PROOFREAD = 500
_OBJECTS = 0.5


class WrongWord(NamedTuple):
    """A word on a card, and what to write for it. No `suggestions` means that it should go."""

    word: str
    suggestions: Sequence[str]
    is_misspelt: bool


def _parts(card: ReadCard) -> list[Part]:
    return written_parts(0, card, WORD.findall(card.text))


def reads_as(card: ReadCard, kind: CardType, *, plainly: bool = False) -> bool:
    """Whether the word grammar can read the card's words as one whole card of a type."""
    if kind not in _READ_ALONE:
        return False
    found = parse((part.piece for part in _parts(card)), f"any_{kind}")
    return found is not None and found.cost < (UNUSUAL if plainly else RARE + UNUSUAL)


def reads_as_sentence(card: ReadCard) -> bool:
    """As "the dog barked" does."""
    found = parse(part.piece for part in _parts(card))
    return found is not None and found.cost < UNUSUAL


def wrong_words(cards: Sequence[ReadCard], allowed: Collection[str]) -> list[list[WrongWord]]:
    """Each card's misspellings, or else its bad grammar. `allowed` words are in lower case."""
    unknown = [[*_unknown(card, allowed)] for card in cards]
    suspect = [None if words else _bad_grammar(c) for c, words in zip(cards, unknown, strict=True)]
    asked = [at for at in range(len(cards)) if unknown[at] or suspect[at]][:_MOST_PROOFREAD]
    texts = [
        _CARRIERS.get(cards[at].card.type, "We sang {}.").format(cards[at].text) for at in asked
    ]
    found: list[list[WrongWord]] = [[] for _ in cards]
    for at, proof in zip(asked, proofread(texts, allowed) if texts else (), strict=True):
        edits = {edit.words: edit for edit in proof.edits if edit.code != "capital"}
        meant = {word: _meant(word, edits.get(word)) for word in unknown[at]}
        found[at] = [WrongWord(word, new, is_misspelt=True) for word, new in meant.items() if new]
        # An idiom such as "below deck" is beyond the grammar, so the encoder must object too.
        if (wrong := suspect[at]) and (not wrong.suggestions or proof.doubt >= _OBJECTS):
            found[at].append(wrong)
    return found


def _meant(word: str, edit: Edit | None) -> Sequence[str]:
    if pasts := true_pasts(word.lower()):
        return pasts[:1]
    if not word.islower():  # Only a day gets this far with a capital.
        days = sorted(day.title() for day in listed("proper_words") if day.endswith("day"))
        return get_close_matches(word.title(), days, n=1, cutoff=0.74)
    is_fault = edit and edit.suggestions and (edit.code not in SPELLING or is_plain_slip(edit))
    return edit.suggestions if edit and is_fault else ()


def _unknown(card: ReadCard, allowed: Collection[str]) -> Iterator[str]:
    """A name is spelt as its owner likes, unless it is a day's. So is a cry."""
    for at, word in enumerate(WORD.findall(card.text) if card.type != "action" else ()):
        plain = word.lower().replace("’", "'").removesuffix("'s")
        is_name = not word.islower() and not plain.removesuffix("s").endswith("day")
        is_cry = card.type == "exclamation" and not at
        is_allowed = plain in allowed or plain.removesuffix("s") in allowed
        is_allowed |= word.islower() and is_own_word(plain)
        if plain.replace("'", "").isalpha() and not (
            is_name or is_cry or is_allowed or is_word(word)
        ):
            yield word


def _bad_grammar(card: ReadCard) -> WrongWord | None:
    """Only a fault that one word's form, or a word written twice, accounts for."""
    kind, parts = card.card.type, _parts(card)
    if kind not in _READ_ALONE or len(parts) < 2 or card.wanted:
        return None
    found = parse((part.piece for part in parts), f"any_{kind}")
    if found and found.cost < DOUBTFUL:
        return None
    repair = Mender(parts, f"any_{kind}").wrong_word()
    if not repair or repair.kind == "article" or parts[repair.at].text in listed("noises"):
        return None
    word, new = parts[repair.at].text, repair.new
    if repair.kind == "comparative":
        word, new = f"{word} {parts[repair.at + 1].text}", parts[repair.at + 1].text
    return WrongWord(word, [new] * bool(new), is_misspelt=False)
