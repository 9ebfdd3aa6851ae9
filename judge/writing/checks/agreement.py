"""A verb that does not match its subject: "the dogs barks".

The encoder finds the verb. Where the parse finds its subject too, the two are weighed together:
a clash confirms a mere doubt, and a subject that may take either verb overrules the encoder.
"""

from collections.abc import Iterator
from dataclasses import replace

from judge.english import Edit, Person, agreeing, cased_like, listed
from judge.writing.analysis.persons import person_of
from judge.writing.analysis.phrases import Phrase
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.subjects import subject_of
from judge.writing.analysis.words import EDGE, Word
from judge.writing.checks.finding import Finding, from_edit
from judge.writing.options import Options

_BEYOND_THE_PARSE = 0.9


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    proof = sentence.proof
    for edit in (*proof.edits, *proof.doubts):
        if edit.code != "agreement" or _is_unreal(sentence, edit):
            continue
        verb, subject = _verb_and_subject(sentence, edit)
        person = person_of(subject) if subject else Person(0)
        is_overruled = person == Person.EITHER or (subject and edit.probability < _BEYOND_THE_PARSE)
        if subject and not any(person & form.persons for form in verb.forms):
            yield _explained(sentence, edit, verb, subject, person)
        elif edit in proof.edits and not is_overruled:
            yield from_edit(edit)


def _is_unreal(sentence: Sentence, edit: Edit) -> bool:
    """Any subject takes "were" in "if I were" and "I wish it were"."""
    earlier = [token.meant.lower() for token in sentence.tokens if token.end <= edit.start]
    return edit.words == "were" and not listed("unreal").isdisjoint(earlier[-4:])


def _verb_and_subject(sentence: Sentence, edit: Edit) -> tuple[Word, Phrase | None]:
    for index, clause in enumerate(sentence.clauses):
        if clause.verb.token.start == edit.start and not clause.command:
            return clause.verb, subject_of(clause, sentence.clauses[:index])
    return EDGE, None


def _explained(
    sentence: Sentence, edit: Edit, verb: Word, subject: Phrase, person: Person
) -> Finding:
    wanted = Person.SINGULAR if Person.SINGULAR in person else Person(person & -person)
    right = cased_like(edit.words, agreeing(verb.token.meant.lower(), wanted))
    who = sentence.quote(subject.first, subject.last if subject.joined else subject.head)
    return replace(
        from_edit(edit),
        message=f"{who} goes with “{right}”, not {sentence.quote(verb)}.",
        fix=edit.fix if edit.fix == right else None,
        suggestions=tuple(dict.fromkeys((right, *edit.suggestions)))[:3],
        sure=not subject.head.token.guessed or edit in sentence.proof.edits,
    )
