"""Lists of things done."""

from judge.english.lexicon import is_mostly, is_nearly_always, listed, thing
from judge.writing.reading.clauses import Clause, Tie
from judge.writing.reading.finite import is_bare_infinitive
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def verb_ends(sentence: Sentence, connector: Word) -> list[Word]:
    """As in "She closed her eyes | held her breath and jumped"."""
    final = connector.next.after if connector.next.lower == "then" else connector.next
    is_verb = final.is_verb or (final.is_noun and is_mostly(final.lower, "VB"))
    if not is_verb or final.tag == "VBG":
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
        is_first = word in firsts and not _follows_a_deed(word)
        if (
            is_first
            or _opens_deeds(word)
            or is_infinitive
            or before.is_in("subject_pronouns")
            or not before
        ):
            return ends
        is_chained = before.is_in("helpers") or before.lower in ("go", "come", "help", "let")
        if is_chained or before.tag in ("WDT", "WP", "CC", "TO"):
            break
        if word.before.lower != ",":
            ends.append(word.before.before if word.before.lower == "then" else word.before)
    return []


def _has_own_subject(clause: Clause) -> bool:
    """In "I find shells | make castles and swim", "shells" only seems to be a subject."""
    if not clause.subject:
        return clause.command and not any(word.finite for word in clause.verb.backwards())
    if clause.tie not in (Tie.LOOSE, Tie.COMPLEMENT) or clause.subject.head.tag == "PRP":
        return True
    leader = clause.first.before
    if leader.is_in("clause_adjectives"):
        return True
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
    if before.is_verb and word.is_noun and _follows_like_verb(word):
        return True
    if word.can_be("VB") and is_bare_infinitive(word):
        return False
    has_object = word.after.tag in ("DT", "PRP$", "PRP")
    if word.tag == "VBN":
        has_object |= word.after.is_noun and not word.after.is_name and word.dep != "amod"
        has_object |= (
            word.after.is_noun
            and before.is_adverb
            and word.previous.tag == "VBD"
            and word.previous.is_form_of("no_object", "motion")
        )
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


def _follows_like_verb(word: Word) -> bool:
    """Tells "swim hop and dive" from "drink water and eat"."""
    before = word.before
    tags = {form.tag for form in word.forms} & {form.tag for form in before.forms}
    if not tags or before.is_form_of("needs_object") or before.is_in("helpers"):
        return False
    is_doing = word.lemma in listed("no_object", "motion")
    return is_doing and (is_mostly(word.lower, "VB") or before.is_form_of("no_object", "motion"))


def _opens_deeds(word: Word) -> bool:
    """Whether the first verb was misread as describing its subject: "Sam climbed in sat down…"."""
    subject = word.previous
    is_first = not any(earlier.is_verb for earlier in word.backwards())
    is_doer = subject.is_name or thing(subject.lower) in ("person", "animal")
    acts = word.is_form_of("no_object", "motion") or word.after.tag in ("DT", "PRP$")
    return word.tag == "VBN" and word.can_be("VBD") and is_first and is_doer and acts


def _follows_a_deed(verb: Word) -> bool:
    return any(_opens_deeds(word) for word in verb.backwards())
