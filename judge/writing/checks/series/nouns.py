"""Lists of things and of names."""

from judge.english.lexicon import can_be, listed, thing
from judge.writing.checks.series.items import are_apart, cannot_go_on, is_item, is_thing
from judge.writing.checks.series.kinds import kinds
from judge.writing.reading.clauses import Tie
from judge.writing.reading.phrases import Phrase, first_word, phrase_starting
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def noun_ends(sentence: Sentence, last: Word, connector: Word) -> list[Word]:
    """As in "It had two eyes | four feet and a long tail." """
    final = _final_noun(sentence, connector)
    if not final or not is_thing(last):
        return []
    run: list[Word] = []
    word = last
    while is_thing(word) or _leads_to_noun(word):
        run.append(word)
        word = word.before
    leader = word
    if not leader and last.lemma in listed("no_object"):
        return []  # "Dogs bark and cats meow."
    nouns = [
        word
        for word in reversed(run[1:])
        if is_thing(word) and word.after.lower not in (",", "of") and word.after.tag != "POS"
    ]
    ends = [noun for noun in nouns if cannot_go_on(noun, final)]
    if ends and _first_is_no_item(ends[0], leader, sentence):
        nouns, ends = nouns[nouns.index(ends[0]) + 1 :], ends[1:]
    if any(word.lower == "," for word in run):
        return ends  # A writer who parts some items most likely meant the rest as they stand.
    ends += [noun for noun in nouns if noun not in ends and are_apart(noun, final)]
    if ends:
        ends += [noun for noun in nouns if noun not in ends and is_item(noun, ends, last, final)]
    ends.sort(key=lambda end: end.index)
    return ends[1:] if ends and _first_is_no_item(ends[0], leader, sentence) else ends


def _final_noun(sentence: Sentence, connector: Word) -> Word | None:
    """The noun of the last item, unless "and" begins a new clause."""
    first = connector.after
    begins_clause = any(
        clause.first is first
        and ((clause.subject and clause.subject.head.tag == "PRP") or clause.tie is Tie.JOINED)
        for clause in sentence.clauses
    )
    if begins_clause and (first.lower != "i" or any(w.finite for w in connector.backwards())):
        return None
    if first.lower in ("even", "also"):
        first = first.after
    if phrase := phrase_starting(first):
        return phrase.head
    while first.tag in ("JJ", "JJR") and first.after.starts_phrase:
        first = first.after
    return first if is_thing(first) and not first.after.starts_phrase else None


def _leads_to_noun(word: Word) -> bool:
    if word.tag in ("DT", "PRP$", "POS", "CD", "JJ", ",") or word.lower == "of":
        return True
    is_between = word.tag in ("VBG", "VBN") and word.before.tag == "NNS" and word.after.is_noun
    return (word.dep == "amod" and not word.finite) or (
        is_between and can_be(word.lower, "JJ") and word.lemma not in ("call", "name")
    )


def _first_is_no_item(end: Word, leader: Word, sentence: Sentence) -> bool:
    """As in "Gave the dog | a bone and a ball", "after lunch | Tom and Sam"."""
    # "Football" and "tea" are times only after a word like "before".
    is_time = Phrase(end, end, end).is_time and (
        not kinds(end) & {"sport", "meal", "building"} or end.before.is_in("time_tellers")
    )
    if any(
        clause.subject
        and clause.first is end.after
        and clause.tie is not Tie.LOOSE
        and (leader or is_time)
        for clause in sentence.clauses
    ):
        return True
    is_first = first_word(end).before is leader
    if is_first and leader.is_form_of("two_objects", "favours", "object_and_adjective"):
        is_someone = end.is_name or thing(end.lower) in ("person", "animal") or end.is_in("family")
        return (
            is_someone
            and not end.after.is_name
            and (
                leader.is_form_of("two_objects")
                or (thing(end.after.after.lower) != "animal" and thing(end.after.lower) != "animal")
            )
        )
    return is_time and not Phrase(end.after, end.after, end.after).is_time
