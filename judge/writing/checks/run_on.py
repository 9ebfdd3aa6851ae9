"""Two sentences written as one: `run_on` with nothing between them, `comma_splice` with a comma."""

from collections.abc import Iterator, Sequence

from judge.english import is_nearly_always
from judge.writing.analysis.clauses import Clause, Tie
from judge.writing.analysis.phrases import Phrase, first_word
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.ties import may_be_passive
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_SHORT_COMMAND = 3
_CONFIDENT = 0.8


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    clauses = sentence.clauses
    for index, clause in enumerate(clauses):
        if clause.tie is not Tie.LOOSE or not clause.subject:
            continue
        first = _start(clause.first, clauses[index - 1].verb)
        spliced = first.before.lower == ","
        last = first.before.before if spliced else first.before
        if _is_aside(clause, clauses[:index]) or (spliced and _is_listed(clauses[index:])):
            continue
        before, after = sentence.quote(last), sentence.quote(first, clause.verb)
        if spliced:
            message = (
                f"A comma is too weak to join {after} to the part before, "
                f"so put a full stop after {before} or add a word like “and”."
            )
            where = span(first.before)
        else:
            message = (
                f"A new sentence starts at {after}, "
                f"so put a full stop after {before} or add a word like “and”."
            )
            where = span(last, first)
        sure = _is_sure(clause, clauses[index - 1], spliced=spliced)
        finding = Finding("comma_splice" if spliced else "run_on", message, *where, sure=sure)
        # The network may only raise a doubt: it takes too many relative clauses for run-ons.
        # After "and I", the verb can have no other reading for the network to prefer.
        is_plain = clause.subject.joined and clause.subject.last.is_in("subject_pronouns")
        yield finding.weighed(sentence.probabilities.run_on) if sure and not is_plain else finding


def _start(first: Word, verb: Word) -> Word:
    """The first word of the second sentence, which may open with "then" or "the next day"."""
    for word in first.backwards():
        if word is verb:
            break
        if word.lower == "," and word.after is not first:
            opens = word.after.is_adverb or word.after.is_preposition
            return word.after if opens or Phrase(first, first.before, first).is_time else first
    while first.before.is_in("sentence_adverbs"):
        first = first.before
    if first.before.is_in("times") and first.before.before.lower in ("next", "one"):
        return first_word(first.before)
    return first


def _is_aside(clause: Clause, earlier: Sequence[Clause]) -> bool:
    """Whether one of the two only comments on the other: "It is late, she said", "Look, it is"."""
    verb, first = clause.verb, clause.first
    reports = verb.is_in("speech_verbs") or verb.is_form_of("saying_verbs")
    if reports and (
        verb.next.is_mark
        or (
            verb.next.lower in ("to", "with", "in")
            and verb.is_in("speech_verbs")
            and first.before.lower == ","
        )
    ):
        # "Help me she cried" is speech, and "it was funny the lion laughed" is not.
        only_sounds = verb.is_form_of("no_object") and first.tag != "PRP"
        return first.before.lower == "," or (verb.is_in("speech_verbs") and not only_sounds)
    if first.before.lower == "," and verb.lemma in ("see", "seem", "mean") and verb.after.is_mark:
        return True
    if first.before.before.lower == "the" and first.before.tag in ("JJR", "RBR"):
        return True  # "The more I eat, the bigger I get."
    if first.lower == "the" and first.after.tag in ("JJR", "RBR") and earlier[0].first.index > 0:
        return True
    last = earlier[-1]
    if first.before.lower != ",":
        return False
    if last.command:
        return first.index - last.verb.index <= _SHORT_COMMAND + 1
    return last.inverted and last.verb.lower in ("had", "should", "were")


def _is_listed(clauses: Sequence[Clause]) -> bool:
    """As in "I washed, Sam dried, and Mum put away" is a list of clauses."""
    following = next(
        (clause for clause in clauses[1:] if clause.stands_alone and clause.tie is not Tie.LOOSE),
        None,
    )
    return following is not None and following.opener.lower in ("and", "or")


def _is_sure(clause: Clause, earlier: Clause, *, spliced: bool) -> bool:
    assert clause.subject
    verb, head = clause.verb, clause.subject.head
    if verb.token.guessed and not head.is_in("subject_pronouns"):
        return False
    # "She was so tired, she slept" has only lost its "that".
    is_result = earlier.verb.after.lower in ("so", "such") and verb.tag == earlier.verb.tag == "VBD"
    if spliced and (earlier.command or is_result):
        return False
    if head.is_in("subject_pronouns") or head.tag == "EX" or verb.is_in("always_finite"):
        return True
    is_clear = is_nearly_always(verb.lower, "VB") and not may_be_passive(verb)
    return is_clear or (verb.verb_probability > _CONFIDENT and bool(verb.parsed_subject))
