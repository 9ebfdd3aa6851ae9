"""Where the main clause's subject begins, when it touches the opening words."""

from judge.english.lexicon import can_be, forms, is_compound
from judge.writing.checks.opening.openers import Opening
from judge.writing.reading.phrases import Phrase, first_word
from judge.writing.reading.words import EDGE, Word

POINTERS = ("this", "that")


def subject_start(first: Word, verb: Word, opening: Opening) -> Word:
    """Mend a subject that has lost its first words, or taken the opening's last."""
    last = verb.previous
    if last.is_in("subject_pronouns") and last.before.tag != "CC":
        first = last
    while first.is_name and first.before.index > opening.least.index and _is_one_name(first.before):
        first = first.before
    before = first.before
    inside = [word for word in first.onwards() if word.index <= last.index]
    if inside and _is_left_over(first):
        return first.after
    if before.is_noun and first.tag != "DT" and (whole := _stranded(before, opening)):
        return whole
    # "When it got dark bats flew out", "At the end of term prices rose".
    is_owed = (before.is_preposition and before.dep == "prep") or before.lemma == "be"
    if is_owed or (before.is_verb and before.is_form_of("needs_object", "needs_complement")):
        gaps = [word for word in inside if _could_be_two(word)]
        return max(gaps, key=_clearness, default=first)
    return first


def _is_left_over(first: Word) -> bool:
    """As in "If you do that | people laugh", "When we got home | dinner was cold"."""
    if first.lower in POINTERS:
        return first.after.tag == "NNS" or first.after.is_in("many_determiners")
    is_when = first.lower in ("home", "today", "tonight", "tomorrow", "yesterday")
    return is_when and first.before.is_verb and first.after.starts_phrase


def _stranded(noun: Word, opening: Opening) -> Word:
    """A phrase that nothing governs begins the subject: "On the couch | the pillow she likes"."""
    first = first_word(noun)
    before = first.before
    if first.tag not in ("DT", "PRP$") or not before.is_noun or Phrase(first, noun, noun).is_time:
        return EDGE
    is_gift = first_word(before).before.is_form_of("two_objects", "favours")
    is_apart = before.index >= opening.least.index and first.lower not in ("a", "every", "each")
    return first if is_apart and not is_gift else EDGE


def _clearness(second: Word) -> int:
    """How plainly a new phrase begins at this word."""
    first = second.before
    return (first.tag == "NNS") + (not second.is_noun) + (first.is_name != second.is_name)


def _is_one_name(word: Word) -> bool:
    """Whether a name goes on, as it does if the opening can do without it."""
    before = word.before
    is_given = word.is_in("titles", "first_names") or (
        not forms(word.lower) and before.is_name and can_be(before.lower, "NN")
    )
    return word.is_name and is_given and before.is_nominal


def _could_be_two(second: Word) -> bool:
    first = second.before
    if is_compound(first.lower, second.lower) or not second.starts_phrase:
        return False
    links = first.previous.lemma == "be" or first.previous.is_form_of("needs_complement")
    return first.is_noun or (first.tag in ("JJ", "VBN") and links)
