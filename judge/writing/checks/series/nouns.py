"""Lists of things and of names."""

from judge.english import spelling
from judge.english.lexicon import (
    is_compound,
    is_mostly,
    listed,
    thing,
)
from judge.english.number import Person, noun_number
from judge.writing.reading.clauses import Tie
from judge.writing.reading.phrases import Phrase, first_word, phrase_starting
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def noun_ends(sentence: Sentence, last: Word, connector: Word) -> list[Word]:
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
