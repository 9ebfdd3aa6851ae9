"""Lists of things done."""

from judge.english.lexicon import (
    is_mostly,
    is_nearly_always,
)
from judge.writing.reading.clauses import Clause, Tie
from judge.writing.reading.finite import is_bare_infinitive
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def verb_ends(sentence: Sentence, connector: Word) -> list[Word]:
    """As in "She closed her eyes | held her breath and jumped"."""
    final = connector.next.after if connector.next.lower == "then" else connector.next
    if not final.is_verb or final.tag == "VBG":
        return []
    tags = {form.tag for form in final.forms} - {"VBN"}
    if tags & {"VB", "VBP"}:
        tags |= {"VB", "VBP"}
    firsts = {clause.verb for clause in sentence.clauses if _has_own_subject(clause)}
    ends: list[Word] = []
    for word in connector.backwards():
        is_earlier_list = word.tag == "CC" and word.next.is_verb
        if is_earlier_list or word.is_in("sure_subordinators", "wh_words", "subject_pronouns"):
            break
        if not word.can_be(*tags) or not _acts(word):
            if word.finite:
                break
            continue
        before = word.previous
        is_infinitive = before.tag in ("TO", "MD") and "VB" in tags
        if word in firsts or is_infinitive or before.is_in("subject_pronouns") or not before:
            return ends
        is_chained = before.is_in("helpers") or before.lower in ("go", "come", "help", "let")
        if is_chained or before.tag in ("WDT", "WP", "CC"):
            break
        if word.before.lower != ",":
            ends.append(word.before.before if word.before.lower == "then" else word.before)
    return []


def _has_own_subject(clause: Clause) -> bool:
    """In "I find shells | make castles and swim", "shells" only seems to be a subject."""
    if not clause.subject:
        return clause.command
    if clause.tie not in (Tie.LOOSE, Tie.COMPLEMENT) or clause.subject.head.tag == "PRP":
        return True
    leader = clause.first.before
    takes_thing = leader.lemma in ("find", "see", "hear", "read", "write")
    return leader.is_form_of("saying_verbs", "clause_verbs") and not takes_thing


def _acts(word: Word) -> bool:
    """Whether a word that is spelt like a verb is one here."""
    before = word.before
    if word.finite:
        return True
    if before.tag in ("DT", "PRP$", "POS") or (
        before.tag == "IN" and before.dep == "prep" and not word.after.starts_phrase
    ):
        return False
    if word.can_be("VB") and is_bare_infinitive(word):
        return False
    has_object = word.after.tag in ("DT", "PRP$", "PRP")
    if word.tag == "VBN":
        has_object |= word.after.is_noun and not word.after.is_name and word.dep != "amod"
        return (
            (has_object and word.lemma not in ("call", "name"))
            or word.is_form_of("no_object")
            or (
                before.tag == "VBD"
                and before.is_form_of("no_object")
                and not before.is_form_of("takes_adjective")
            )
        )
    return word.tag == "VB" or (
        is_mostly(word.lower, "VB")
        and (has_object or (before.is_verb and is_nearly_always(word.lower, "VB")))
        and word.tag != "IN"
    )
