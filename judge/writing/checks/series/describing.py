"""Lists of adjectives, adverbs and -ing words."""

from itertools import pairwise

from judge.english.lexicon import (
    share,
)
from judge.writing.reading.words import Word


def like_ends(last: Word, connector: Word) -> list[Word]:
    """Lists of -ing words or of adverbs: "running | jumping and swimming", "here | there and…"."""
    kind, ends = _kind(connector.after), []
    word = last
    while kind and _kind(word) == kind:
        if word is not last and word.lower not in ("going", "being", "getting"):
            ends.append(word)
        word = word.before
    return ends


def _kind(word: Word) -> str | None:
    if word.lower.endswith("ing") and word.can_be("VBG"):
        return "doing"
    if word.lower.endswith("ly") and word.is_adverb and not word.is_in("intensifiers"):
        return "how"
    return "where" if word.lower in ("here", "there", "everywhere") else None


def adjective_ends(last: Word, connector: Word) -> list[Word]:
    """As in "Her beads are green | white | red and yellow." """
    final = connector.next
    run: list[Word] = []
    word = last
    while _is_adjective(word) or word.lower == "," or (word.is_in("intensifiers") and run):
        if _is_adjective(word):
            run.append(word)
        word = word.before
    stands_alone = (
        word.previous.lemma == "be" or word.lemma == "be" or word.is_form_of("takes_adjective")
    )
    if len(run) < 2 or not (
        _is_adjective(final)
        or (
            stands_alone
            and (final.tag in ("VBG", "VBN", "DT") and not any(w.finite for w in final.onwards()))
        )
    ):
        return []
    ends = []
    for following, adjective in pairwise(run):
        # "Dark blue and red", "a big black and white dog".
        colours = following.is_in("colours") and not adjective.is_in("colours")
        if (adjective.is_in("shades") and (colours or adjective.lower in ("pretty", "nice"))) or (
            colours and not stands_alone
        ):
            break
        if adjective.after.lower != ",":
            ends.append(adjective)
    return ends


def _is_adjective(word: Word) -> bool:
    if word.is_in("colours", "participle_adjectives"):
        return True
    if word.is_in("intensifiers", "standing_alone", "quantity_words") or not word.token.is_word:
        return False
    if word.tag == "JJ" or word.finite:
        return word.tag == "JJ"
    beside = "JJ" in (word.before.tag, word.after.tag) and word.before.tag != "DT"
    return word.tag[:2] in ("NN", "RB", "VB") and share(word.lower, "JJ") >= (
        0.3 if beside else 0.5
    )
