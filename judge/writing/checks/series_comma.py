"""Missing commas in a list of three or more: "lions tigers and zebras".

A list is found from its "and". Going back from there, an item ends wherever two words touch that
cannot be one phrase. Where they could be ("chocolate cake and milk"), nothing is said.
"""

from collections.abc import Iterator
from itertools import pairwise

from judge.english import spelling
from judge.english.lexicon import (
    is_compound,
    is_mostly,
    is_nearly_always,
    listed,
    share,
    thing,
)
from judge.english.number import Person, noun_number
from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options
from judge.writing.reading.clauses import Tie
from judge.writing.reading.finite import is_bare_infinitive
from judge.writing.reading.phrases import Phrase, first_word
from judge.writing.reading.reader import Sentence
from judge.writing.reading.subjects import phrase_starting
from judge.writing.reading.words import Word


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    done: set[Word] = set()
    for word in sentence.words:
        if word.lower not in ("and", "or") or (
            not word.after.token.is_word and word.after.tag != "CD"
        ):
            continue
        last = word.before.before if word.before.lower == "," else word.before
        ends = (
            _verb_ends(sentence, word)
            or _like_ends(last, word)
            or _adjective_ends(last, word)
            or _noun_ends(sentence, last, word)
        )
        if not ends or done.intersection(ends):
            continue
        if options.oxford_comma and last is word.before:
            ends.append(last)
        done.update(ends)
        for end in sorted(ends, key=lambda end: end.index):
            message = (
                f"Put a comma after {sentence.quote(end)} to keep the parts of your list apart."
            )
            yield Finding("series_comma", message, *gap_after(end), ",")


def _verb_ends(sentence: Sentence, connector: Word) -> list[Word]:
    """As in "She closed her eyes | held her breath and jumped." """
    final = connector.next
    if final.lower == "then":
        final = final.after
    if not final.is_verb or final.tag == "VBG":
        return []
    tags = {form.tag for form in final.forms} - {"VBN"} | (
        {"VBD"} if final.lower in ("was", "were") else set()
    )
    if tags & {"VB", "VBP"}:
        tags |= {"VB", "VBP"}
    ends: list[Word] = []
    subjects = {
        clause.verb
        for clause in sentence.clauses
        if (
            clause.subject
            and (
                clause.tie not in (Tie.LOOSE, Tie.COMPLEMENT)
                or clause.subject.head.tag == "PRP"
                or (
                    clause.first.before.is_form_of("saying_verbs", "clause_verbs")
                    and clause.first.before.lemma not in ("find", "see", "hear", "read", "write")
                )
            )
        )
        or clause.command
    }
    for word in connector.backwards():
        if (
            (word.tag == "CC" and word.next.is_verb)
            or word.is_in("sure_subordinators", "wh_words")
            or word.is_in("subject_pronouns")
        ):
            return []
        if not word.can_be(*tags) or not _acts(word):
            if word.finite:
                return []
            continue
        before = word.previous
        if (
            word in subjects
            or (before.tag in ("TO", "MD") and "VB" in tags)
            or before.is_in("subject_pronouns")
            or not before
        ):
            return ends
        if (
            before.is_in("helpers")
            or before.tag in ("WDT", "WP", "CC")
            or before.lower in ("go", "come", "help", "let")
        ):
            return []
        if word.before.lower != ",":
            ends.append(word.before.before if word.before.lower == "then" else word.before)
    return []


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


def _like_ends(last: Word, connector: Word) -> list[Word]:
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


def _adjective_ends(last: Word, connector: Word) -> list[Word]:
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


def _noun_ends(sentence: Sentence, last: Word, connector: Word) -> list[Word]:
    """As in "It had two eyes | four feet and a long tail." """
    final = phrase_starting(connector.after)
    starts = {
        clause.first
        for clause in sentence.clauses
        if (clause.subject and clause.subject.head.tag == "PRP") or clause.tie is Tie.JOINED
    }
    if (
        not final
        or (connector.after in starts and connector.after.lower != "i")
        or not _is_thing(last)
    ):
        return []
    if connector.after in starts and any(word.finite for word in connector.backwards()):
        return []
    run: list[Word] = []
    word = last
    while (
        _is_thing(word)
        or word.tag in ("DT", "PRP$", "POS", "CD", "JJ", ",")
        or word.lower == "of"
        or word.dep == "amod"
    ):
        run.append(word)
        word = word.before
    leader = word
    nouns = [
        word
        for word in run[1:]
        if _is_thing(word) and word.after.lower not in (",", "of") and word.after.tag != "POS"
    ]
    sure = [noun for noun in nouns if _cannot_go_on(noun)]
    bare = [
        noun
        for noun in nouns
        if noun not in sure
        and _are_apart(
            noun, final, crowded=bool(sure) or len(nouns) > 1 or any(w.lower == "," for w in run)
        )
    ]
    ends = sorted(sure + bare, key=lambda end: end.index)
    if not leader and last.lemma in listed("no_object"):
        return []  # "Dogs bark and cats meow."
    if ends and _first_is_no_item(ends[0], leader, sentence):
        ends = ends[1:]
    return ends


def _is_thing(word: Word) -> bool:
    if word.finite or not word.token.is_word:
        return False
    return word.is_noun or (
        word.tag in ("JJ", "VB", "VBP", "FW")
        and is_mostly(word.lower, "NN")
        and not word.is_in("colours")
    )


def _cannot_go_on(noun: Word) -> bool:
    """Whether the next word must begin another phrase."""
    after = noun.after
    if is_compound(noun.lower, after.lower):
        return False
    if after.tag in ("DT", "PRP$", "CD"):
        is_title = noun.is_name and after.lower == "the"
        return not is_title and not any(
            Phrase(after, word, word).is_time for word in (after.after, after.after.after)
        )
    if noun_number(noun.lower) == Person.PLURAL and not noun.is_name:
        is_owner = (
            first_word(noun).tag == "PRP$"
            and thing(noun.lower) in ("person", "animal")
            and thing(after.lower) not in ("person", "animal")
        )
        return (
            not noun.is_in("plural_modifiers")
            and not is_owner
            and not after.is_name
            and not after.is_in("occasions")
        )
    return False


def _are_apart(noun: Word, final: Phrase, *, crowded: bool) -> bool:
    """Whether two nouns that could be one phrase are two things of a kind."""
    after = noun.after
    if is_compound(noun.lower, after.lower) or (
        after.is_in("occasions") and not noun.is_in("occasions")
    ):
        return False
    if noun.is_name or after.is_name:
        return (
            noun.shown[0].isupper()
            and after.shown[0].isupper()
            and _are_two_names(noun, after, final.head, crowded=crowded)
        )
    if after.tag == "JJ" and not _is_thing(after):
        return not after.is_in("after_nouns") and not (after.is_in("colours") and not crowded)
    if first_word(noun).tag in ("DT", "CD") and first_word(noun).lower not in ("the", "some"):
        return False
    if after.lower.removesuffix("s") in listed("compound_heads") or after.lower.removesuffix(
        "es"
    ) in listed("compound_heads"):
        return False
    sorts = [_sort(word) for word in (noun, after, final.head)]
    alike = sorts[0] == sorts[1] == sorts[2] and sorts[0] not in ("artifact", "person", None)
    if crowded:
        return (
            sorts[0] == sorts[1] or noun_number(after.lower) != Person.PLURAL or sorts[0] == "food"
        )
    return alike or (noun.is_in("family") and after.is_in("family"))


def _sort(word: Word) -> str | None:
    sort = thing(word.lower)
    return "food" if sort == "plant" or word.is_in("foods") else sort


def _are_two_names(first: Word, second: Word, final: Word, *, crowded: bool) -> bool:
    if first.is_in("family") and second.is_in("family"):
        return True
    if (
        first.is_in("titles")
        or first.lower.endswith(".")
        or not (final.is_name or final.lower in ("i", "me"))
    ):
        return False
    if first.is_in("first_names", "proper_words") and second.is_in("first_names", "proper_words"):
        return True
    # "Harry Potter and Ron", "Jane Goodall and Tim".
    if is_compound(second.lower, second.after.lower) and not spelling.is_common(first.lower):
        return True  # "Iran | North Korea and China"
    if first.is_in("first_names") or (final.before.is_name and not crowded):
        return False
    return not spelling.is_common(first.lower) and not spelling.is_common(second.lower)


def _first_is_no_item(end: Word, leader: Word, sentence: Sentence) -> bool:
    """As in "Gave the dog | a bone and a ball", "after lunch | Tom and Sam"."""
    if any(
        clause.subject
        and clause.first is end.after
        and clause.tie is not Tie.LOOSE
        and (leader or Phrase(end, end, end).is_time)
        for clause in sentence.clauses
    ):
        return True
    if leader.is_form_of("two_objects", "favours", "object_and_adjective"):
        is_someone = end.is_name or thing(end.lower) in ("person", "animal") or end.is_in("family")
        return (
            is_someone
            and not end.after.is_name
            and (
                leader.is_form_of("two_objects")
                or (thing(end.after.after.lower) != "animal" and thing(end.after.lower) != "animal")
            )
        )
    return Phrase(end, end, end).is_time and not Phrase(end.after, end.after, end.after).is_time
