"""Where the opening words end and the main clause begins.

With no comma to go by, the parser often gives the main clause's subject to the words before it.
So the main clause that was read is only the first guess, and each later verb makes another. The
first guess wins at which the opening words can end.
"""

from collections.abc import Iterator

from judge.english.lexicon import is_mostly, thing
from judge.writing.checks.opening.openers import Opening
from judge.writing.checks.opening.subjects import POINTERS, subject_start
from judge.writing.reading.clauses import Clause, Tie
from judge.writing.reading.phrases import first_word, phrase_ending
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import EDGE, Word

_NEEDS_MORE = ("a", "an", "the", "my", "your", "our", "their", "its", "of", "than", "very", "every")


def main_start(sentence: Sentence, opening: Opening) -> Word | None:
    """The first word of the main clause, if a comma is missing before it."""
    best = EDGE
    for guess in _guesses(sentence, opening):
        first = _with_its_adverbs(guess, opening)
        if any(word.is_mark and word.index > opening.start.index for word in first.backwards()):
            return None
        if first.index <= opening.least.index or not _can_part(first, opening):
            continue
        if not best or (first.index > best.index and not _wants_more(first.before)):
            best = first
        if best.tag == "PRP" or not _wants_more(best.before):
            break
    return best if best and not _is_parted_later(sentence, best) else None


def _wants_more(last: Word) -> bool:
    """Whether an opening would end awkwardly here: "When the dog saw | the cat run it barked"."""
    return last.is_verb and not last.is_form_of("no_object") and last.tag != "VBN"


def _guesses(sentence: Sentence, opening: Opening) -> Iterator[Word]:
    """Words that may begin the main clause, the likeliest first."""
    main = sentence.main
    later = list(opening.least.onwards())
    if opening.is_clause:
        yield from _plain_signs(later)
    if main and main.tie is Tie.MAIN:
        if main.command:
            yield main.verb
        elif main.subject and not main.inverted and not _belongs_inside(main, opening):
            yield subject_start(main.first, main.verb, opening)
    if opening.is_clause or opening.start.is_in("subordinators"):
        yield from _by_verbs(later, opening)
    elif not (main and main.inverted):
        # A phrase may itself be the subject: "Running in the park is fun".
        yield from (first for first in _by_verbs(later, opening) if _is_sure(first, opening))


def _plain_signs(later: list[Word]) -> Iterator[Word]:
    """A question or a "please" after an opening clause can only begin the main one."""
    asks = bool(later) and later[-1].lower == "?"
    for word in later:
        if word.lower == "please" and word.next.can_be("VB") and word.before.tag != "TO":
            yield word
        after = word.after.after if word.after.lower == "not" else word.after
        if asks and word.is_in("helpers", "modals") and after.tag in ("PRP", "EX"):
            asker = (one for one in (word.before, word.before.before) if one.is_in("wh_words"))
            yield next(asker, word)
        elif asks and word.is_in("wh_words") and word.after.finite:
            yield word


def _belongs_inside(main: Clause, opening: Opening) -> bool:
    """Whether what was read as the main clause is only a part of another."""
    before = main.first.before
    if before.is_noun and main.verb.after.is_mark and main.verb.is_form_of("needs_object"):
        return True  # "When I saw the cake | she made."
    # "If it is dark that means | it is night."
    is_later = before.finite and before.index > opening.least.index and opening.is_clause
    return is_later and before.is_form_of("clause_verbs") and before.previous.lower in POINTERS


def _is_sure(first: Word, opening: Opening) -> bool:
    """Whether a subject is beyond doubt, and no earlier verb has one."""
    earlier = [word for word in first.backwards() if word.finite and word.previous.is_nominal]
    if any(word.is_in("helpers") or not is_mostly(word.lower, "NN") for word in earlier):
        return False
    if first.is_in("subject_pronouns") or (first.tag == "PRP" and first.before.is_noun):
        return True
    if first.tag not in ("DT", "PRP$"):
        return first.lower == "there" and opening.start.is_preposition
    if opening.start.is_preposition:
        return first.before.is_noun
    verb = next((word for word in first.onwards() if word.finite), EDGE)
    return (
        first.before.tag == "VBG"
        and first.before.is_form_of("no_object", "motion")
        and not verb.is_in("helpers")
    )


def _by_verbs(later: list[Word], opening: Opening) -> Iterator[Word]:
    """The start of each clause after the opening's own."""
    floor = opening.least
    for verb in later:
        last = verb.previous
        if _is_order(verb):
            yield verb
        elif not verb.finite:
            continue
        elif verb.before.lower == "there" and verb.before.before.is_noun:
            yield verb.before
        elif last.index > floor.index and (last.is_nominal or last.lower in POINTERS):
            first = last if last.lower in POINTERS else phrase_ending(last, floor.index).first
            first = subject_start(first, verb, opening)
            is_pointer = last.lower in POINTERS and verb is not _last_verb(later)
            if not _is_invited(first, verb) and not (is_pointer and verb.lemma != "mean"):
                yield first
        floor = verb


def _last_verb(words: list[Word]) -> Word:
    return next((word for word in reversed(words) if word.finite), EDGE)


def _is_order(word: Word) -> bool:
    """As in "If you have a question | ask me": a plain verb that nothing before it calls for."""
    before = word.before
    if word.lower == "do":
        return word.after.lower == "not" and before.is_verb
    if not word.can_be("VB") or word.tag not in ("VB", "VBP") or word.is_in("helpers"):
        return False
    if word.previous.tag in ("TO", "MD", "CC", "WDT", "WP", "PRP") or word.previous.lemma == "do":
        return False
    earlier = list(word.backwards())
    if any(one.is_form_of("object_and_verb") for one in earlier):
        return False
    is_last_verb = any(one.finite for one in earlier) and not _last_verb(list(word.onwards()))
    takes_more = word.after.tag in ("DT", "PRP", "PRP$", "RP", "JJ")
    return is_last_verb and (before.tag != "NNS" or (takes_more and not word.finite))


def _is_invited(first: Word, verb: Word) -> bool:
    """Whether a clause belongs to the opening: "If you think | he is ill", "the cake | I made"."""
    before = first.before
    if before.is_form_of("saying_verbs") or before.is_in("wh_words", "sure_subordinators"):
        return True
    if before.lower == "that":
        return before.previous.is_form_of("clause_verbs") or not before.previous.is_verb
    if not before.is_nominal or before.tag == "PRP":
        return False
    lacks_object = verb.after.is_mark and not verb.is_form_of("no_object", "motion")
    return lacks_object or verb.after.is_in("subject_pronouns") or verb.after.finite


def _with_its_adverbs(first: Word, opening: Opening) -> Word:
    """As in "If it rains | then we stay", "…| carefully turn it"."""
    is_order = first.is_verb
    while first.before.index > opening.least.index and (
        first.before.is_in("sentence_adverbs")
        or first.before.lower in ("please", "just")
        or (is_order and first.before.lower.endswith("ly") and first.before.is_adverb)
    ):
        first = first.before
    return first


def _can_part(first: Word, opening: Opening) -> bool:
    last = first.before
    if last.tag in ("CC", "POS") or last.lower in _NEEDS_MORE or last.is_in("subject_pronouns"):
        return False
    if last.is_in("sure_subordinators", "wh_words"):
        return False
    if last.tag == "IN" and first.tag != "PRP" and last.is_in("prepositions"):
        return False
    if last.tag in ("DT", "JJ") and last is opening.start.after and first.tag[:2] in ("NN", "CD"):
        return first.tag == "NNS" and last.lower in POINTERS  # "After this | people left"
    if last.lower == "so" and last.before.lemma not in ("do", "be"):
        return False
    if _is_second_object(first, opening):
        return False
    # "Singing and playing games are fun."
    is_pair = last.before.tag == "CC" and last.tag == opening.start.tag == "VBG"
    return not (is_pair and first.tag == "NNS")


def _is_parted_later(sentence: Sentence, first: Word) -> bool:
    """Whether the writer has put the comma further on, before a clause that can be the main one."""
    comma = next((word for word in first.onwards() if word.lower == ","), EDGE)
    after = comma.after
    if not comma or after.tag in ("CC", "WDT", "WP") or after.is_in("subordinators", "so"):
        return False
    return after.lower == "please" or any(
        clause.first is after and (clause.subject or clause.command) for clause in sentence.clauses
    )


def _is_second_object(first: Word, opening: Opening) -> bool:
    """As in "Telling the teacher | the truth was hard"."""
    start = opening.start
    gives = start.tag == "VBG" and start.is_form_of("two_objects", "favours")
    is_someone = first.before.is_name or thing(first.before.lower) in ("person", "animal")
    return gives and is_someone and first.tag != "PRP" and first_word(first.before).before is start
