"""Noun phrases, found from their last word. Two may touch: "we fed the ducks | the sun set"."""

from typing import NamedTuple

from judge.english import Person, is_compound, listed, noun_number, thing
from judge.writing.analysis.words import Word

_MODIFIERS = ("JJ", "JJR", "JJS", "CD", "VBN", "VBG", "HYPH")
_IN_A_PHRASE = ("DT", "PDT", "PRP$", "CD", "POS", "VBN", "VBG", "JJ", "RB", "NN")
_LEANING = ("compound", "nmod", "amod")


class Phrase(NamedTuple):
    """In "the girl with the balloons", `first` is "the", `head` "girl" and `last` "balloons"."""

    first: Word
    head: Word
    last: Word
    joined: bool = False

    @property
    def is_time(self) -> bool:
        """Whether it tells when: "last week", "one day", "yesterday"."""
        is_time = self.head.lower.removesuffix("s") in listed("times", "occasions")
        return is_time and self.head.lower not in ("school", "class", "home", "bed", "way")


def first_word(last: Word) -> Word:
    """Where the simple noun phrase that ends at `last` begins."""
    word = last
    if word.tag in ("PRP", "EX") or (word.is_in("singular_pronouns") and word.lower != "one"):
        return word.before if word.before.lower in ("not", "no") else word
    while word.before and _extends(word.before, word):
        word = word.before
    if word.tag == "DT" and word.lower in ("this", "that", "these", "those") and word is last:
        return word
    if word.before.lower == "her" and word.before.before.is_preposition and word.is_name:
        return word  # "They laughed at her | Bulbuli cried."
    if word.before.tag in ("DT", "PRP$", "WP$") and word.tag not in ("DT", "PRP$"):
        word = word.before
    return word.before if word.before.tag == "PDT" or word.before.lower == "all" else word


def _extends(word: Word, rest: Word) -> bool:
    """Whether `word` belongs to the phrase that goes on with `rest`."""
    if (
        word.finite
        or rest.tag in ("DT", "PRP$")
        or (word.is_noun and rest.is_in("many_determiners"))
    ):
        return False
    if word.tag == "POS" or rest.tag == "POS":
        return True
    if word.is_noun:
        return _compounds(word, rest)
    if word.tag in ("VBN", "VBG"):
        return word.dep in ("amod", "compound") or word.before.tag in ("DT", "PRP$", "JJ")
    if word.tag in _MODIFIERS:
        # "When it was dark | bats flew out", "I was sad | Tom left".
        follows_verb = word.previous.is_verb and word.dep in ("acomp", "advmod", "oprd")
        follows_verb |= word.tag == "JJ" and rest.is_noun and _is_predicate(word, rest)
        return not follows_verb and not (rest.is_name and word.dep not in ("amod", "compound"))
    if word.tag in ("CC", ",") and rest.tag in _MODIFIERS:
        return word.before.tag == "JJ" and word.before.dep == "amod"
    is_degree = word.is_in("intensifiers") or word.head is rest
    return word.tag[:2] == "RB" and rest.tag in _MODIFIERS and is_degree


def _is_predicate(adjective: Word, noun: Word) -> bool:
    """Whether a verb like "is" has its adjective, and the noun after that has its own verb."""
    verb = adjective.previous
    links = verb.lemma == "be" or verb.is_form_of("needs_complement")
    return links and verb.previous.is_nominal and noun.next.finite


def _compounds(noun: Word, rest: Word) -> bool:
    if is_compound(noun.lower, rest.lower):
        return True
    if not rest.is_noun:
        return noun.dep in ("compound", "nmod", "npadvmod", "amod") and noun.head.index > noun.index
    if noun.is_in("occasions", "times") and noun.before.lower in listed(
        "time_leaders", "time_tellers"
    ):
        return False
    if rest.is_name and not noun.is_name:
        # "My friend Sam" is one phrase, and "his parents | Vusi" two.
        is_one = noun.tag == "NN" and thing(noun.lower) in ("person", "animal")
        return noun.is_in("titles") or (
            is_one and first_word(noun).before.tag[:2] not in ("VB", "IN")
        )
    if noun.is_name and rest.is_name:
        return noun.dep not in ("pobj", "dobj", "attr") or noun.head.index > noun.index
    if noun.tag == "NNS" and noun_number(noun.lower) == Person.PLURAL:
        return noun.dep in ("compound", "poss") or (
            noun.before.tag == "PRP$" and noun.dep != "pobj"
        )
    return noun.dep not in ("pobj", "dobj", "attr") or rest.dep not in ("nsubj", "nsubjpass")


def phrase_ending(last: Word, floor: int) -> Phrase:
    """The longest noun phrase that ends at `last` and begins after the index `floor`."""
    first, head, joined = _first_after(last, floor), last, False
    while owner := _owner(first, head, floor):
        joined = first.before.tag == "CC"
        first, head = _first_after(owner, floor), owner
    return Phrase(first, head, last, joined)


def _first_after(last: Word, floor: int) -> Word:
    first = first_word(last)
    while first is not last and first.index <= floor:
        first = first.after
    return first


def _owner(first: Word, head: Word, floor: int) -> Word | None:
    """The noun that a phrase hangs from: the girl of "the girl sitting next to the door"."""
    link = first.before
    if link.index <= floor + 1:
        return None
    if link.lower in ("and", "or", "nor"):
        return (
            link.before if link.before.is_nominal and _joins_subjects(link, head, floor) else None
        )
    if head.is_in("subject_pronouns") or head.tag == "EX":
        return None
    if (link.is_in("maybe_subordinators") and link.dep != "prep") or link.lower in ("that", "so"):
        return None
    word = link
    while word.index > floor and (word.is_preposition or word.lower in ("next", "close", "out")):
        word = word.before
    if word.tag in ("VBG", "VBN") and word.before.is_noun:
        word = word.before
    is_owner = word is not link and word.index > floor and word.is_nominal
    return word if is_owner and (word.tag != "PRP" or word.lower == "one") else None


def _joins_subjects(connector: Word, second: Word, floor: int) -> bool:
    """Tells "when Tom and Sam ran" from "I saw Tom and Sam ran"."""
    earlier = list(connector.backwards())
    verbs = [word for word in earlier if word.finite or word.tag == "VB"]
    if not verbs or verbs[0].index < floor:
        return True
    noun = connector.before
    leader = first_word(noun).before
    if leader.is_in("family"):
        leader = first_word(leader).before  # "my brother Sam and I"
    if leader.is_preposition or (leader.is_verb and not leader.is_form_of("clause_verbs")):
        return False
    if noun.is_parsed_subject and noun.head.index > second.index:
        return True
    if second.lower == "i":
        is_person = noun.is_name or noun.lower.removesuffix("s") in (*listed("family"), "friend")
        commas = sum(word.lower == "," for word in earlier)
        leads = leader.is_form_of("saying_verbs") or (leader.lower == "," and commas == 1)
        is_fresh = first_word(noun).lower == "my" and (leader.is_noun or leader.tag == "JJ")
        return is_person and (leads or is_fresh)
    if earlier[-1].is_in("subordinators") and len(verbs) == 1 and second.tag != "PRP":
        return leader.is_noun or leader.tag in ("JJ", ",")  # "When it was dark | Tom and Sam hid."
    # "…, my mother and grandmother are busy": the verb wants them both.
    verb = next((word for word in second.onwards() if word.finite), second)
    return verb.lower in ("are", "were") and second.tag in ("NN", "NNP")


def phrase_starting(first: Word) -> Phrase | None:
    """The noun phrase that begins at this word, with any that "and" joins to it."""
    head = first
    while head.tag.startswith(_IN_A_PHRASE) and not _ends_phrase(head):
        head = head.after
    if not head.is_nominal:
        return None
    if head.after.lower != "and" or not head.after.after.starts_phrase:
        return Phrase(first, head, head)
    second = phrase_starting(head.after.after)
    if not second or second.last.next.finite:
        return None
    return Phrase(first, head, second.last, joined=True)


def _ends_phrase(word: Word) -> bool:
    after = word.after
    if not word.is_nominal or after.tag == "POS":
        return False
    if after.is_noun and word.tag != "NNS" and first_word(after).index <= word.index:
        return False
    if not word.is_noun:
        return not after.starts_phrase
    # "A sugar free drink" goes on.
    return not (after.tag == "JJ" and after.after.is_noun and word.dep in _LEANING)
