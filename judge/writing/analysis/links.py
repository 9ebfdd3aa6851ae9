"""The ways in which English links one clause to another. `clauses` asks these questions."""

from itertools import takewhile
from typing import NamedTuple

from judge.english import is_compound, is_mostly
from judge.writing.analysis.phrases import Phrase, first_word, phrase_ending
from judge.writing.analysis.words import EDGE, Word

_BREAKS = (";", ":", '"', "—", "–", "-", "--", "…")
_TWO_WORD_OPENERS = {("in", "case"), ("so", "that"), ("now", "that")}


class Opening(NamedTuple):
    """A word that opens a clause: one like "because" if it `subordinates`, else one like "who"."""

    subordinates: bool
    doubtful: bool


def breaks(word: Word) -> bool:
    """Whether this is a mark after which a new clause needs no joining word."""
    return word.is_mark and (word.lower in _BREAKS or word.lower[0] in ".!?") and bool(word.after)


def opens(word: Word) -> Opening | None:
    """The kind of clause that this word may open."""
    after = word.after
    if word.is_in("sure_subordinators"):
        if after.lower in ("of", "to") or after.is_mark or word.before.lower in ("a", "the"):
            return None
        # "While eating", "when in doubt" and "if possible" never get a verb.
        shortened = word.next.tag in ("VBG", "VBN", "IN", "JJ") or after.lower in ("so", "not")
        return Opening(
            subordinates=True,
            doubtful=shortened or (word.lower == "though" and word.before.is_nominal),
        )
    if word.is_in("maybe_subordinators"):
        is_occasion = after.is_in("occasions") and not after.next.finite
        if word.lower == "once" and not word.before and after.lower == "there":
            return None
        if after.lower in ("then", "now") and word.lower in ("since", "until", "till", "before"):
            return None
        if word.lower == "than" and not any(earlier.finite for earlier in word.backwards()):
            return None
        return None if word.tag[:2] in ("VB", "NN") or is_occasion else Opening(True, True)
    if (word.before.lower, word.lower) in _TWO_WORD_OPENERS:
        return Opening(subordinates=True, doubtful=True)
    if word.lower == "that":
        if (could_begin(word) and word.tag == "DT") or word.before.is_preposition:
            return None
        if word.tag == "DT" and after.tag == "NN" and not word.before.is_form_of("clause_verbs"):
            return None  # "Holding that sign is my mother."
        return Opening(subordinates=False, doubtful=word.tag != "IN" or word.dep != "mark")
    if word.is_in("wh_words"):
        if (
            after.lower == "to"
            or (after.after.lower == "to" and word.lower != "who")
            or after.is_mark
        ):
            return None
        if (
            word.lower == "however" and (after.tag not in ("JJ", "RB") or after.after.is_mark)
        ) or _asks(word):
            return None
        return Opening(subordinates=False, doubtful=False)
    return None


def _asks(word: Word) -> bool:
    """Whether a word like "who" or "how" begins a question or a cry, and so a main clause."""
    if not could_begin(word.before if word.before.is_preposition else word):
        return False
    rest = list(word.onwards())
    end = next((later.lower for later in rest if later.lower in (".", "!", "?")), ".")
    if word.before.lower == "," and word.lower in ("who", "which", "where", "whose"):
        return False
    if end == "?" or (word.lower in ("what", "how") and word.after.lower in ("a", "an")):
        return not word.lower.endswith("ever")
    return end == "!" and word.lower == "how" and sum(later.finite for later in rest) == 1


def could_begin(word: Word) -> bool:
    """Whether only a mark, or words like "then" and "please", stand before this one."""
    before = word.before
    while before.is_adverb or before.tag == "UH" or before.is_in("opening_adverbs"):
        before = before.before
    if before.tag == "CC":
        return not before.before or before.before.is_mark
    return not before or before.is_mark


def begins_subject(word: Word) -> bool:
    """Whether a word that could give an order begins a subject: "Plant cells are small"."""
    for later in word.onwards():
        if later.finite:
            return word.tag != "VB" or later.previous is word
        if not later.is_noun and not later.is_adverb and later.tag != "CC":
            return False
    return False


def promises_main_clause(opener: Word) -> bool:
    """Whether a subordinate clause comes before its own main one: "…, but when it rains, we go"."""
    before = opener.previous
    if (opener.before.lower, opener.lower) in _TWO_WORD_OPENERS or opener.before.lower == "as":
        before = opener.before.previous
    if before.tag == "CC" or before.lower in ("so", "then") or opener.before.lower == "then":
        return True
    return opener.lower != "that" and before.is_form_of("saying_verbs")


def leads_to(opener: Word, first: Word) -> bool:
    """Whether nothing but adverbs parts a clause from the word that opens it."""
    return opener is first.before or opener is first.previous or opener is first


def is_governed(phrase: Phrase) -> bool:
    """Whether the phrase is the object of the word before it, and so is no subject."""
    before, head = phrase.first.before, phrase.head
    if head.is_in("subject_pronouns") or head.tag == "EX":
        return False
    if head.is_in("object_pronouns") and not phrase.joined:
        return True
    if before.is_in("maybe_subordinators", "sure_subordinators") or before.lower in ("that", "so"):
        return before.is_verb
    if before.tag == "VBG" and (could_begin(before) or before.before.tag == "CC"):
        return True  # "…, and making music is fun"
    if before.is_preposition:
        return not (follows_particle(phrase) and head.is_parsed_subject)
    if before.is_verb and not before.is_form_of("clause_verbs", "no_object"):
        is_passive = before.tag == "VBN" and before.previous.lemma == "be"
        # "He shut the door took his bag and left" is a list of verbs.
        is_listed = any(word.tag == "CC" and word.next.is_verb for word in phrase.last.onwards())
        return not is_passive and (is_listed or not head.is_parsed_subject)
    return False


def follows_particle(phrase: Phrase) -> bool:
    """Whether the preposition before it could end a clause: "I fell over | my knee was cut"."""
    before = phrase.first.before
    may_end = before.is_in("path_particles", "slope_particles", "particles", "leaning_prepositions")
    return may_end and before.previous.is_verb and before.previous.lemma != "be"


def hidden_subject(governed: Phrase | None, verb: Word) -> Phrase | None:
    """The end of a run of nouns that was taken for one: "on the trip to Rome | Philip wrote"."""
    if not governed or (
        verb.can_be("VB") and not verb.is_in("helpers") and verb.verb_probability < 0.9
    ):
        return None
    last = governed.last
    if last.lower in ("it", "you") and last.before.is_in("path_particles", "slope_particles"):
        return Phrase(last, last, last)
    run = [word for word in last.backwards() if word.index >= governed.first.index]
    cuts = [word for word in run if word.is_noun and word.after.starts_phrase]
    cuts = [word for word in cuts if not is_compound(word.lower, word.after.lower)]
    if not cuts:
        return None
    cut = next((word for word in cuts if word.tag == "NNS" or word.is_in("times")), cuts[0])
    return phrase_ending(last, cut.index)


def may_invert(verb: Word) -> bool:
    """Whether the subject may follow this verb: "Under the oak tree lived a rabbit"."""
    return verb.lemma == "be" or (
        verb.next.starts_phrase and verb.is_form_of("no_object", "motion")
    )


def connector_before(first: Word, verb: Word) -> Word:
    """The "and", "but" or "so" that leads to a subject, across any opening phrase."""
    for word in first.backwards():
        if word is verb:
            break
        is_so = word.lower == "so" and (
            word.after is first or word.after.tag[:2] not in ("JJ", "RB")
        )
        is_for = word.lower == "for" and word.after is first
        if (word.tag == "CC" or is_so or is_for) and _only_opens(word.after, first):
            return word
    return EDGE


def _only_opens(word: Word, first: Word) -> bool:
    """Whether the words from `word` up to `first` could be an opening phrase."""
    start = word
    while word is not first and (word.tag[:2] in ("RB", "UH") or word.lower == ","):
        word = word.after
    if word is first:
        # "…ran faster and faster | I fell" joins adverbs, not clauses.
        left = start.before.before
        is_pair = left.lower == start.lower or left.tag == start.tag in ("RBR", "RP")
        return word is start or not is_pair
    if word.tag == "TO" and word.after.tag == "VB":
        return word.after.dep != "conj" and first.before.lower == ","
    if word.is_preposition:
        return "conj" not in (word.dep, start.dep) or start.before.before.lower == ","
    if word.tag in ("VBG", "VBN") or word.is_in("sure_subordinators"):
        return first.before.lower == "," and start.before.before.lower == ","
    last = first.before.before if first.before.lower == "," else first.previous
    if last.lower in ("later", "ago") or first.before.lower in ("later", "ago"):
        return True
    return Phrase(word, last, last).is_time and first_word(last).index <= word.index


def invites_clause(first: Word, verb: Word, opener: Word, *, main_due: bool) -> bool:
    """Whether the words before a subject ask for a clause: "I think", "told me", "so tired"."""
    before = first.before
    if before.lower == ",":
        speaks = before.previous.is_in("speech_verbs") or (
            before.before.finite and before.before.lemma == "be" and before.before.lower != "'s"
        )
        is_named = opener.lower == "what"  # "…what they said,"
        return speaks and not main_due and not (is_named and verb.lemma != "be")
    if main_due and (
        opener.lower == "as" or not _surely_invites(before.previous if before.is_adverb else before)
    ):
        return False  # "As you know | the sky is blue", "before Mum could answer | the bell rang"
    since = [word for word in first.backwards() if word.index >= verb.index]
    if not main_due and _is_result(since):
        return True
    while (before.is_adverb or before.tag == "RP") and before.index > verb.index:
        if before.lower in ("suddenly", "then") and not before.previous.is_form_of("saying_verbs"):
            return False
        if before.lower == "out" and before.before.lemma in ("find", "turn", "work", "point"):
            return True
        before = before.before
    if before.is_form_of("clause_verbs"):
        return True
    if before.is_in("clause_adjectives") and before.previous.lemma != "look":
        return True
    if before.is_in("clause_nouns") and not before.before.is_preposition:
        return True
    if before.finite and before.lemma == "be":
        return True  # "The trouble is I forgot."
    if before.is_nominal:
        teller = first_word(before).before
        if teller.lower == "to":
            return teller.before.is_form_of("saying_verbs")
        if teller.is_form_of("telling_verbs"):
            return True
    return _follows_opening_phrase(since)


def _surely_invites(word: Word) -> bool:
    told = word.is_nominal and first_word(word).before.lemma == "tell"
    return told or word.is_form_of("saying_verbs") or word.lower in ("sure", "certain")


def _is_result(since: list[Word]) -> bool:
    """As in "I was so tired I fell asleep." """
    return any(
        word.lower in ("so", "such")
        and word.after.tag[:2] in ("JJ", "RB", "VB", "DT")
        and word.before.lower != "not"
        for word in since[1:4]
    )


def _follows_opening_phrase(since: list[Word]) -> bool:
    """As in "I think in the end we won", "she said one day she would fly"."""
    for word in since[1:6]:
        if word.is_form_of("saying_verbs"):
            last = since[0]
            is_phrase = word.after.is_preposition and word.after.lower not in ("of", "about", "to")
            return is_phrase or Phrase(last, last, last).is_time
    return False


def may_be_passive(verb: Word) -> bool:
    """Whether a past tense could tell what was done to the noun before it."""
    has_object = verb.next.tag in ("DT", "PRP", "PRP$") and not verb.is_form_of("two_objects")
    is_active = (
        has_object
        or verb.is_form_of("no_object", "motion", "saying_verbs")
        or verb.is_in("helpers")
    )
    return verb.can_be("VBN") and not is_active


def fresh_subject(governed: Phrase | None, verb: Word) -> Phrase | None:
    """The subject of a stray verb, in what seemed an object: "the rain stopped | the sun came"."""
    if not governed or governed.last.is_in("object_pronouns") or may_be_passive(verb):
        return None
    if (verb.can_be("VB") and not verb.is_in("helpers")) or verb.verb_probability < 0.9:
        return None
    if any(word.tag == "CC" for word in takewhile(lambda word: not word.finite, verb.backwards())):
        return None
    if any(word.tag == "CC" and word.next.is_verb for word in verb.onwards()):
        return None  # a list of verbs without its commas
    before = governed.first.before
    may_end = before.is_verb and not before.is_form_of(
        "needs_object", "needs_complement", "helpers"
    )
    return governed if may_end or follows_particle(governed) else hidden_subject(governed, verb)


def may_be_participle(verb: Word, later: Word) -> bool:
    """Whether a past tense may describe its noun, and leave the sentence to a later verb."""
    if not may_be_passive(verb) or verb.previous.tag == "PRP":
        return False
    names = verb.lemma in ("call", "name")
    return (verb.next.is_preposition or verb.next.tag == "VBG" or names) and (
        later.is_in("helpers") or is_mostly(later.lower, "VB") or later.verb_probability > 0.9
    )
