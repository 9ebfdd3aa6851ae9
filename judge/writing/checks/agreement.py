"""A verb that does not match its subject: "the dogs barks"."""

from collections.abc import Iterator

from judge.english import Person, agreeing, is_common, share, suggestions, verb_forms
from judge.writing.analysis.clauses import Clause
from judge.writing.analysis.persons import person_of
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.subjects import subject_of
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, cased_like, span
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    if hidden := sentence.clashing_verb:
        wanted = Person.PLURAL if hidden.can_be("VBZ") else Person.SINGULAR
        fix = _mended(sentence, hidden, wanted)
        message = f"{sentence.quote(hidden)} does not go with who or what does it, so try “{fix}”."
        yield Finding("agreement", message, *span(hidden), sure=not hidden.token.guessed)
    for index, clause in enumerate(sentence.clauses):
        verb = clause.verb
        takes = _persons(verb)
        if clause.command or takes == Person.ANY or "'" in verb.lower:
            continue
        if not verb_forms(verb.lower) and not verb.lower.endswith("s"):
            continue  # a verb that the lexicon lacks may be an irregular past
        if verb.after.finite and clause.stands_alone:
            continue  # "What gives us hope is…": the first of the two is no verb
        subject = subject_of(clause, sentence.clauses[:index])
        if not subject or _lacks_comma(sentence, subject.first, verb):
            continue
        person = person_of(subject)
        if person & takes or _is_subjunctive(clause) or _is_order(sentence, clause):
            continue
        wanted = Person.SINGULAR if Person.SINGULAR in person else Person(person & -person)
        fix = _mended(sentence, verb, wanted)
        who = sentence.quote(subject.first, subject.last if subject.joined else subject.head)
        message = f"{who} goes with “{fix}”, not {sentence.quote(verb)}."
        safe = not verb.token.guessed and not (clause.inverted and " " in fix)
        sure = not _is_guesswork(verb) and not _is_guesswork(subject.head)
        sure &= not _may_be_name(subject.head)
        yield Finding("agreement", message, *span(verb), fix if safe else None, sure)


def _mended(sentence: Sentence, verb: Word, wanted: Person) -> str:
    return cased_like(sentence.text[slice(*span(verb))], agreeing(verb.token.meant.lower(), wanted))


def _lacks_comma(sentence: Sentence, first: Word, verb: Word) -> bool:
    """As in "Before the printing press | books were copied": the subject was read too long."""
    return any(
        word.probabilities.opening > 0.5 for word in sentence.words[first.index : verb.index]
    )


def _is_order(sentence: Sentence, clause: Clause) -> bool:
    """As in "If you want it take it", where "it" belongs to the verb before."""
    first = clause.first
    is_object = first.lower == "it" and first.before.is_form_of("needs_object")
    opens = sentence.words[0].is_in("subordinators")
    return opens and is_object and first.after is clause.verb and clause.verb.can_be("VB")


def _may_be_name(word: Word) -> bool:
    """As in "Snuggles is my teddy": the first word has its capital either way."""
    return word.index == 0 and word.lower.endswith("s") and share(word.lower, "VB") == 1


def _persons(verb: Word) -> Person:
    persons = Person(0)
    for form in verb.forms:
        persons |= form.persons
    return persons or Person.ANY


def _is_guesswork(word: Word) -> bool:
    """Whether the ending that shows its number is our guess, and not the writer's."""
    written = word.token.text.lower()
    if not word.token.guessed:
        return False
    if written.endswith(("s", "z")) != word.lower.endswith("s"):
        return True
    if not word.finite:
        return not is_common(word.lower)
    # "She wnet" may be meant for "went" as well as for "want".
    others = (form for guess in suggestions(written) for form in verb_forms(guess))
    return any(form.persons == Person.ANY for form in others)


def _is_subjunctive(clause: Clause) -> bool:
    """As in "If I were you", "they insist that he go"."""
    before = list(clause.first.backwards())[:4]
    if clause.verb.lower == "were":
        return (
            any(word.is_in("wishing") for word in before)
            or clause.opener.is_in("wishing")
            or (clause.inverted and not any(w.lower == "?" for w in clause.verb.onwards()))
        )
    demands = any(word.is_in("demanding") or word.is_form_of("demanding") for word in before)
    return clause.verb.can_be("VB") and (
        demands or clause.first.lower == "god" or clause.opener.lower == "lest"
    )
