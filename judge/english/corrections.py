"""From the encoder's labels to edits of grammar.

A label says which kind of fault a word has. The lexicon lists what could mend that kind, and the
encoder's own vector for the word chooses among those.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from math import log
from typing import NamedTuple

from judge.english import inventions
from judge.english.articles import article_for
from judge.english.edits import Edit, cased_like, ranked
from judge.english.encoder import Opinion
from judge.english.labels import WORD_LABELS
from judge.english.lexicon import can_be, conjugation, forms, inflections, is_mostly, listed, paired
from judge.english.number import Person, is_count
from judge.english.spelling import is_common, is_word
from judge.english.tokens import Token
from judge.english.verbs import agreeing, participle, verb_forms

# Less likely faults are not worth a second look.
NOTICED = 0.1
_NEVER = 1e-4
GRAMMAR_LABELS = WORD_LABELS[WORD_LABELS.index("wrong_word") :]
VERB_LABELS = ("agreement", "tense", "verb_form")


class Correction(NamedTuple):
    """An edit to the tokens from `first` to `last`. `share` is that of its first suggestion."""

    edit: Edit
    first: int
    last: int
    share: float


def corrections(text: str, tokens: Sequence[Token], opinion: Opinion) -> Iterator[Correction]:
    taken = -1
    for at, token in enumerate(tokens):
        if at <= taken or not token.meant or token.kind == "mark":
            continue
        probability = opinion.of_gap(at, "missing_word")
        if probability >= NOTICED and not _follows_go(tokens, at):
            yield _missing_word(text, token, at, opinion, probability)
        if _is_doubled(tokens, at):
            after, taken = tokens[at + 1], at + 1
            edit = Edit("repeated_word", token.end, after.end, token.text, 1, ("",))
            yield Correction(edit, at + 1, at + 1, 1)
            continue
        if not token.is_word or opinion.of_word(at, "right") > 1 - NOTICED:
            continue
        label, probability = likeliest_label(opinion, at)
        if probability >= NOTICED:
            found = _several(text, tokens, at, opinion, label) or _one(
                text, token, at, opinion, label
            )
            taken = found.last
            if _is_possible(found, tokens):
                yield found


def _follows_go(tokens: Sequence[Token], at: int) -> bool:
    """American English needs no "and" in "go see" and "come play"."""
    if not at or tokens[at - 1].meant.lower() not in ("go", "come"):
        return False
    word = tokens[at].meant
    return is_mostly(word, "VB") and any(form.tag == "VB" for form in verb_forms(word))


def _is_doubled(tokens: Sequence[Token], at: int) -> bool:
    """Many words may rightly come twice ("had had", "very very"), but no article or plain past."""
    word = tokens[at].meant.lower()
    if word != "".join(token.text for token in tokens[at + 1 : at + 2]):
        return False
    is_past = can_be(word, "VBD") and not can_be(word, "NN", "JJ")
    return word in ("a", "an", "the") or (is_past and word not in listed("helpers"))


def _is_possible(found: Correction, tokens: Sequence[Token]) -> bool:
    """Some faults need something else in the sentence, and all but a muddle need a cure."""
    earlier = [token.meant.lower() for token in tokens[: found.first]]
    others = earlier + [token.meant.lower() for token in tokens[found.last + 1 :]]
    if found.edit.code == "double_negative":
        return any(word.endswith("n't") or word in listed("negatives") for word in earlier)
    if found.edit.code == "word_order" and earlier[-1:] in (["so"], ["neither"], ["nor"]):
        return tokens[found.first].meant not in listed("helpers", "modals")  # "so was he"
    if found.edit.code == "word_order" and _is_stressed_adverb(tokens[found.first :]):
        return False
    if found.edit.code == "noun_number" and earlier[-2:] == ["and", "one"] and len(earlier) > 2:
        return not is_count(earlier[-3])  # "a hundred and one dogs"
    if found.edit.code == "tense" and not any(map(_shows_time, others)):
        return False
    return bool(found.edit.suggestions) or found.edit.code == "word_order"


def _is_stressed_adverb(tokens: Sequence[Token]) -> bool:
    """It may stand before a helper: "He never had heard it", "She never could swim"."""
    adverb, verb, *_ = (*(token.meant.lower() for token in tokens[:2]), "")
    return adverb in ("never", "ever") and verb in listed("helpers", "modals")


def _shows_time(word: str) -> bool:
    tags = {form.tag for form in verb_forms(word)}
    is_past = "VBD" in tags
    if is_past and "VB" in tags and not any(f.lemma != word for f in verb_forms(word)):
        return False  # "Put" and "shut" are past and present alike.
    is_verb = is_past or word in listed("helpers", "modals") or is_mostly(word, "VB")
    return is_verb or word.isdigit() or word in listed("times", "time_adverbs")


def likeliest_label(opinion: Opinion, at: int) -> tuple[str, float]:
    """A verb may be surely wrong while the kind of its fault is in doubt, so those kinds add up."""
    label = max(GRAMMAR_LABELS, key=lambda label: opinion.of_word(at, label))
    return label, opinion.of_word(at, *(VERB_LABELS if label in VERB_LABELS else (label,)))


def _missing_word(
    text: str, token: Token, at: int, opinion: Opinion, probability: float
) -> Correction:
    shares: dict[str, float] = {}
    for word, share in opinion.missing_words(at)[:3]:
        said = article_for(token.meant) or word if word in ("a", "an") else word
        shares[said] = shares.get(said, 0) + share
    words = tuple(f"{word} " for word in shares if shares[word] >= NOTICED)
    written = text[token.start : token.end]
    edit = Edit("missing_word", token.start, token.start, written, probability, words)
    # A word at the very start would take the capital from the next one.
    return Correction(edit, at, at - 1, max(shares.values()) if at else 0)


def _one(text: str, token: Token, at: int, opinion: Opinion, label: str) -> Correction:
    word, written = token.meant.lower(), text[token.start : token.end]
    others = [other for other in dict.fromkeys(_REPLACEMENTS[label](word)) if other.lower() != word]
    fits = opinion.fits(at, others)
    if label == "apostrophe":
        fits = [-3.0 * place for place in range(len(others))]  # they all begin alike
    elif label in VERB_LABELS:
        # Each form would mend one kind of fault, so the odds of that kind count for it.
        kinds = (_verb_label(word, other, opinion, at) for other in others)
        odds = (log(opinion.of_word(at, kind) + _NEVER) for kind in kinds)
        fits = [fit + odd for fit, odd in zip(fits, odds, strict=True)]
    best, share = ranked(list(zip(fits, others, strict=True)))
    if label in VERB_LABELS and best:
        label = _verb_label(word, best[0], opinion, at)
    suggestions = tuple(cased_like(written, other) for other in best)
    _, probability = likeliest_label(opinion, at)
    return Correction(
        Edit(label, token.start, token.end, written, probability, suggestions), at, at, share
    )


def _verb_label(word: str, meant: str, opinion: Opinion, at: int) -> str:
    """The kind of fault that goes with the change, so that a hint and its suggestion agree."""
    tenses = [
        {form.tag == "VBD" for form in verb_forms(verb) if form.persons} for verb in (word, meant)
    ]
    if not all(tenses) or inventions.is_invented_past(word):
        return "verb_form"
    kind = "agreement" if tenses[0] & tenses[1] else "tense"
    return max((kind, "verb_form"), key=lambda label: opinion.of_word(at, label))


def _several(
    text: str, tokens: Sequence[Token], at: int, opinion: Opinion, label: str
) -> Correction | None:
    """The edits that take a word out, or reach beyond it."""
    token, after = tokens[at], tokens[min(at + 1, len(tokens) - 1)]
    before, word = tokens[max(at - 1, 0)], token.meant.lower()
    probability = opinion.of_word(at, label)
    has_next = after is not token and after.is_word
    written, pair = text[token.start : token.end], text[token.start : after.end]
    if label == "word_order":
        last = at
        while last + 1 < len(tokens) and opinion.of_word(last + 1, label) >= NOTICED:
            last += 1
        words = text[token.start : tokens[last].end]
        probability = max(opinion.of_word(place, label) for place in range(at, last + 1))
        turned = (f"{after.meant} {token.meant}",) if last == at + 1 and at else ()
        edit = Edit(label, token.start, tokens[last].end, words, probability, turned)
        return Correction(edit, at, last, 1)
    if label == "comparative" and word in ("more", "most") and has_next:
        plain = after.meant.lower()
        right = inflections(plain, "JJR" if word == "more" else "JJS")
        is_doubled = any(form.lemma != plain for form in forms(plain) if form.tag[:2] in "JJ RB")
        # A longer word may take either: "juicier" or "more juicy".
        is_short = bool(right) and len(re.findall("[aeiouy]+", plain.removesuffix("e"))) == 1
        meant = (cased_like(written, right[0] if is_short else plain),) * (is_short or is_doubled)
        return Correction(
            Edit(label, token.start, after.end, pair, probability, meant), at, at + 1, 1
        )
    if label == "pronoun" and (word, after.meant) == ("me", "and"):
        return _me_and(text, tokens, at, probability)
    if label != "extra_word":
        return None
    if has_next and after.meant.lower() == word:
        probability = min(probability + opinion.of_word(at + 1, label), 1)
        edit = Edit("repeated_word", token.end, after.end, written, probability, ("",))
        return Correction(edit, at + 1, at + 1, 1)
    if before is token:
        meant = (cased_like(written, after.text),) if has_next else ()
        return Correction(
            Edit(label, token.start, after.end, written, probability, meant), at, at + 1, 1
        )
    code = "repeated_word" if before.meant.lower() == word else label
    return Correction(Edit(code, before.end, token.end, written, probability, ("",)), at, at, 1)


def _me_and(text: str, tokens: Sequence[Token], at: int, probability: float) -> Correction | None:
    """The speaker goes last: "me and my dad" becomes "my dad and I"."""
    partner = list(takewhile(_may_name_someone, tokens[at + 2 :]))
    if not partner:
        return None
    first, end = tokens[at], partner[-1].end
    who = " ".join(paired("subject_forms").get(token.meant, token.meant) for token in partner)
    meant = (cased_like(first.text, f"{who} and I"),)
    edit = Edit("pronoun", first.start, end, text[first.start : end], probability, meant)
    return Correction(edit, at, at + 1 + len(partner), 1)


def _may_name_someone(token: Token) -> bool:
    word = token.meant
    is_other = is_mostly(word, "VB", "RB") or word in listed("helpers", "modals", "prepositions")
    return token.is_word and not is_other


def _verbs(word: str) -> Iterator[str]:
    if word == "of":
        yield "have"
    if pasts := inventions.pasts(word):
        yield from pasts
        return
    if word in paired("past_modals"):
        yield paired("past_modals")[word]
    negation = "n't" if word.endswith("n't") else ""
    for form in verb_forms(word):
        if form.tag == "MD":
            continue
        verbs = conjugation(form.lemma)
        if form.lemma == "be":
            all_forms = ["is", "are", "was", "were", *(() if negation else ("am", "be", "been"))]
        else:
            all_forms = [*verbs.values(), participle(form.lemma)] if verbs else []
        if negation:
            all_forms = [verb for verb in all_forms if is_common(verb + negation)]
        yield from (verb + negation for verb in all_forms)
    if not verb_forms(word) and not can_be(word, "JJ", "RB"):
        yield from (agreeing(word, person) for person in (Person.SINGULAR, Person.PLURAL))


def _numbers(word: str) -> list[str]:
    invented = inventions.mended(word)
    singulars = [form.lemma for form in forms(word) if form.tag == "NNS"]
    return [*(invented[1] if invented else ()), *singulars, *inflections(word, "NNS")]


def _owners(word: str) -> list[str]:
    """The word with an apostrophe, or without its own: "lorry's" may be for "lorries"."""
    if word.endswith("'s") and not is_word(word.replace("'", "")):
        return inflections(word[:-2], "NNS") or [word.replace("'", "")]
    if "'" in word:
        return [word.replace("'", "")]
    singulars = [form.lemma for form in forms(word) if form.tag == "NNS" and form.lemma != word]
    if word.endswith("s") and singulars:
        return [singulars[0] + "'s", word + "'"]
    # "James" is no form of "Jame".
    has_ending = word.endswith("s") and not word.endswith("ss") and not _is_whole_name(word)
    return [(word[:-1] if has_ending else word) + "'s"]


def _is_whole_name(word: str) -> bool:
    return word in listed("first_names") or (is_word(word) and not is_word(word[:-1]))


def _in_a_set_with(name: str) -> Callable[[str], list[str]]:
    def others(word: str) -> list[str]:
        groups = (group.split("/") for group in sorted(listed(name)))
        return [other for group in groups if word in map(str.lower, group) for other in group]

    return others


def _other_words(word: str) -> Iterator[str]:
    """A small word's like, or an adjective's adverb: "she sings beautifully"."""
    yield from _in_a_set_with("small_word_sets")(word)
    if word == "good":
        yield "well"
    elif is_mostly(word, "JJ") and not word.endswith("ly"):
        adverbs = (word + "ly", word + "ally", word[:-1] + "ily", word[:-1] + "y")
        yield from [each for each in adverbs if is_common(each) and can_be(each, "RB")][:1]


_REPLACEMENTS: dict[str, Callable[[str], Sequence[str] | Iterator[str]]] = {
    **dict.fromkeys(VERB_LABELS, _verbs),
    "noun_number": _numbers,
    "apostrophe": _owners,
    "pronoun": _in_a_set_with("pronoun_sets"),
    "double_negative": _in_a_set_with("negative_sets"),
    "wrong_word": _other_words,
    "comparative": inventions.comparisons,
}
