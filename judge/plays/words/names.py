"""Gives a capital to the names on blanks. The grammar says which words stand where a name does."""

import re
from collections.abc import Sequence

from judge.english import is_lower_case_word, is_name, listed, thing
from judge.plays.classifier import ReadCard
from judge.plays.words.classes import is_given_name
from judge.plays.words.parser import NARROW, PLAIN, parse
from judge.plays.words.parts import Part, parts_of
from judge.plays.words.rules import RARE


def with_capitals(row: Sequence[ReadCard], *, is_mended: bool) -> list[str]:
    """Each card's words. Until the spelling `is_mended`, only a child's given name is trusted."""
    texts, parts = [card.text for card in row], parts_of(row)
    words = [part.text.removesuffix("'s") for part in parts]
    places = [
        at
        for at, word in enumerate(words)
        if _is_unknown(parts[at], word)
        and (is_given_name(word) or (is_mended and (is_name(word) or _is_introduced(words[:at]))))
    ]
    parsed = parse((part.piece for part in parts), widths=(PLAIN, NARROW)) if places else None
    if parsed and (is_mended or parsed.cost < RARE):
        for at in places:
            if (card := parts[at].at) is not None and "NAME" in parsed.marks[at][0][-1]:
                texts[card] = re.sub(rf"\b{words[at]}\b", words[at].capitalize(), texts[card])
    return texts


def _is_unknown(part: Part, word: str) -> bool:
    is_small = part.is_written and word.isalpha() and word.islower()
    return is_small and not is_lower_case_word(word) and word not in listed("slang", "noises")


def _is_introduced(before: Sequence[str]) -> bool:
    """No list holds every name, but one follows "my friend" or "Mrs"."""
    last = "".join(before[-1:]).lower()
    return thing(last) in ("person", "animal") or last in listed("titles")
