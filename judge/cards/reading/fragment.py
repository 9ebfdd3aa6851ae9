"""Reads a card as a fragment: where, when, how, or a describing word."""

from judge.cards.reading.noun import is_time
from judge.cards.reading.phrase import Guess, Odds, Phrase, guesses
from judge.cards.reading.verb import completions, is_passive, verb_index
from judge.cards.readings import Kind, Piece, Reading, describing
from judge.english.frames import COMPLETE, TRANSITIVE
from judge.english.lexicon import can_be, forms, is_mostly, is_nearly_always, listed, share
from judge.english.number import pronoun_person
from judge.english.phrases import (
    is_adjective,
    is_adverb,
    is_determiner,
    is_particle,
    is_preposition,
    is_small_word,
)
from judge.english.verbs import guess_verb_forms, verb_forms

_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")
_LONGEST_SUBORDINATOR = 3


def read_fragment(phrase: Phrase) -> list[Guess]:
    """The card's readings as a fragment."""
    found = [*_led(phrase), *_adverb(phrase), *_adjective(phrase), *_verbal(phrase)]
    if found or (
        any(form.persons for form in verb_forms(phrase.words[0]))
        and is_nearly_always(phrase.words[0], "VB")
    ):
        return found
    # Idioms take every form ("full speed ahead", "the whole way"), so the card's colour decides.
    return guesses(_ending(phrase, Kind.ADVERB), Odds.IF_DECLARED)


def _ending(phrase: Phrase, kind: Kind) -> list[Reading]:
    """The reading, with whatever the card's last word still wants."""
    if heads := phrase.wanted_heads():
        return [Reading(kind, wants=head) for head in heads]
    words = phrase.words
    last = words[-1]
    whole, open_ended = Reading(kind), Reading(kind, wants=Piece.NOUN)
    if is_determiner(last):
        return [whole, Reading(kind, wants=Piece.ONE), Reading(kind, wants=Piece.MANY)]
    if not is_preposition(last) or "and" in words[-2:-1] or phrase.text in listed("adverbs"):
        return [whole]
    if words[-2:] == ("ever", "after") or (kind == Kind.RELATIVE and len(words) > 3):
        return [whole]
    short = len(words) <= 2
    if last in listed("prepositions") or (short and last in listed("leaning_prepositions")):
        return [open_ended]
    return [whole] if last in listed("slope_particles") and not short else [whole, open_ended]


def _led(phrase: Phrase) -> list[Guess]:
    """A fragment that its first small word marks as one."""
    words = phrase.words
    if len(words) > 1 and words[0] in listed("and", "or", "but", "then"):
        if phrase.text in listed("and", "but"):
            return []
        return guesses(_ending(phrase, Kind.SEQUEL))
    if len(words) > 1 and words[0] in listed("relatives"):
        verb = any(form.persons for form in verb_forms(words[1])) and not is_mostly(words[1], "NN")
        if words[0] != "that" or verb or pronoun_person(words[1]):
            return guesses(_ending(phrase, Kind.RELATIVE))
    # "Right after lunch", "deep in the woods", "even when it rains".
    at = next((i for i, word in enumerate(words) if not _leads_in(word)), 0)
    if at and is_mostly(words[0], "VB") and not is_particle(words[0]):
        return []
    return _subordinate(phrase, at) or _prepositional(phrase, at)


def _leads_in(word: str) -> bool:
    if is_preposition(word) or word in listed("subordinators") - {"once"}:
        return False
    return is_adverb(word) or word in listed("particles", "intensifiers", "lead_ins")


def _subordinate(phrase: Phrase, at: int) -> list[Guess]:
    words = phrase.words
    starts = (0, at) if at else (0,)
    spans = (
        (start, start + size) for start in starts for size in range(_LONGEST_SUBORDINATOR, 0, -1)
    )
    leaders = listed("subordinators", "so")
    end = next((e for s, e in spans if e <= len(words) and " ".join(words[s:e]) in leaders), None)
    if end is None:
        return []
    leader, rest = words[end - 1], words[end:]
    if not rest:
        takes_doing = leader in ("while", "when", "whilst")
        return guesses([Reading(Kind.ASIDE, wants=Piece.DOING)] if takes_doing else [])
    if rest[0] == "of":
        return guesses(_ending(phrase, Kind.PHRASE))
    if rest[0].endswith("ing") and not is_determiner(rest[0]) and not pronoun_person(rest[0]):
        return guesses(_doing(phrase, end) or _ending(phrase, Kind.ASIDE))
    has_verb = any(
        tag in _FINITE_TAGS
        or (can_be(word, "VBD") and not is_determiner(previous) and tag[:2] != "NN")
        for previous, word, tag in zip(
            words[end:], words[end + 1 :], phrase.tags[end + 1 :], strict=False
        )
    )
    if has_verb or rest[0] in listed("subject_pronouns"):
        return guesses(_ending(phrase, Kind.CLAUSE))
    if is_preposition(leader) or leader in ("once", "so", "time"):
        return []
    return guesses(_ending(phrase, Kind.CLAUSE))


def _prepositional(phrase: Phrase, at: int) -> list[Guess]:
    words = phrase.words
    if not is_preposition(words[at]) or (_infinitive(phrase) and share(words[-1], "VB") == 1):
        return []
    if (
        phrase.is_capital(0)
        and phrase.is_capital(-1)
        and len(words) > 1
        and not is_small_word(words[0])
    ):
        return []
    shared = words[0] in listed("sharing_prepositions") and not any(
        word in ("no", "any") or word in listed("times") for word in words
    )
    open_ended = is_preposition(words[-1])
    return guesses(_ending(phrase, Kind.SHARED_PHRASE if shared or open_ended else Kind.PHRASE))


def _adverb(phrase: Phrase) -> list[Guess]:
    words, text = phrase.words, phrase.text
    if is_time(phrase) or _is_doubled(words):
        return guesses([Reading(Kind.ADVERB)])
    if text in listed("so", "but"):
        return []
    found = []
    if text in listed("intensifiers"):
        found += [
            Reading(Kind.ADVERB, wants=Piece.ADVERB, offers=Piece.ADVERB),
            Reading(Kind.ADJECTIVE, wants=Piece.ADJECTIVE, offers=Piece.ADJECTIVE),
            *describing(Piece.ONE, Piece.MANY, Piece.NAME),
        ]
        if not (text.endswith("ly") or text in listed("adverbs")):
            return guesses(found)
    last = words[-1]
    if phrase.is_capital(0) and (not forms(words[0]) or words[0] in listed("titles")):
        return guesses(found)
    ends_so = (
        is_adverb(last)
        or last in listed("particles")
        or " ".join(words[-2:]) in listed("adverbs", "place_adverbs")
    )
    leads = all(_leads_in(word) or is_adverb(word) or word in ("and", "but") for word in words[:-1])
    if text in listed("adverbs", "place_adverbs") or (ends_so and leads):
        place = text in listed("place_adverbs") or last in listed("place_adverbs", "particles")
        found.append(
            Reading(
                Kind.PHRASE if place else Kind.ADVERB, offers=Piece.NONE if place else Piece.ADVERB
            )
        )
    elif "than" in words[1:3] and (can_be(words[0], "RBR", "JJR") or words[0] in ("more", "less")):
        found += _ending(phrase, Kind.ADVERB)
    elif leads and len(words) > 1 and can_be(last, "RB") and not is_preposition(last):
        found.append(Reading(Kind.ADVERB, offers=Piece.ADVERB))
    return guesses(found)


def _is_doubled(words: tuple[str, ...]) -> bool:
    """As "side by side" and "round and round" are."""
    return (
        len(words) == 3
        and words[0] == words[2]
        and (is_preposition(words[1]) or (words[1] == "and" and is_particle(words[0])))
    )


def _adjective(phrase: Phrase) -> list[Guess]:
    words = phrase.words
    if " ".join(words[:2]) in listed("intensifiers") and len(words) > 2:
        words = words[2:]
    while len(words) > 1 and (words[0] in listed("intensifiers") or is_adverb(words[0])):
        words = words[1:]
    if phrase.text in listed("intensifiers") - {"pretty", "super"}:
        return []
    if all(is_adjective(word) or word in ("and", "but") for word in words) and words[-1] not in (
        "and",
        "but",
    ):
        return _plain_adjective(phrase, words)
    # "Afraid of bees", "taller than a tree".
    if (
        len(words) > 1
        and is_adjective(words[0])
        and is_preposition(words[1])
        and not _leads_in(words[0])
    ):
        if is_mostly(words[0], "NN") or (
            any(f.persons for f in verb_forms(words[0])) and words[1] not in ("of", "than")
        ):
            return guesses(_ending(phrase, Kind.ADJECTIVE), Odds.POSSIBLE)
        return guesses(_ending(phrase, Kind.ADJECTIVE) + _ending(phrase, Kind.MOOD))
    if (
        len(words) == 1
        and (can_be(words[0], "JJ") or not forms(words[0]))
        and not is_small_word(words[0])
    ):
        return guesses(
            [
                Reading(Kind.ADJECTIVE, offers=Piece.ADJECTIVE),
                *describing(Piece.ONE, Piece.MANY, Piece.NAME),
            ],
            Odds.IF_DECLARED,
        )
    return []


def _plain_adjective(phrase: Phrase, words: tuple[str, ...]) -> list[Guess]:
    last = words[-1]
    is_name = phrase.is_capital(-1)
    if is_name and not forms(last):
        return []
    readings = [Reading(Kind.ADJECTIVE, offers=Piece.ADJECTIVE)]
    if last not in listed("predicate_adjectives"):
        readings += describing(Piece.ONE, Piece.MANY, Piece.NAME)
    is_verb = any(form.persons for form in verb_forms(last)) and is_mostly(last, "VB")
    if len(phrase.words) == 1 and (is_name or is_verb or is_mostly(last, "NN")):
        return guesses(readings, Odds.POSSIBLE) + guesses([Reading(Kind.MOOD)], Odds.IF_DECLARED)
    return guesses(readings) + guesses([Reading(Kind.MOOD)], Odds.POSSIBLE)


def _verbal(phrase: Phrase) -> list[Guess]:
    """A fragment made from a verb: "to win a prize", "wearing a hat", "covered in slime"."""
    if infinitive := _infinitive(phrase):
        whole = any(reading.frame in COMPLETE and not reading.wants for reading in infinitive)
        opener = guesses([Reading(Kind.MOOD)] if whole else [], Odds.POSSIBLE)
        return guesses(infinitive) + opener
    at = verb_index(phrase)
    word, *rest = phrase.words[at:]
    if doing := _doing(phrase, at):
        # "Flying monkeys" and "pudding" are nouns.
        describes = bool(rest) and not is_small_word(rest[0]) and not is_adverb(rest[0])
        needs_object = any(form.lemma in listed("needs_object") for form in verb_forms(word))
        noun = (describes and not needs_object) or (
            phrase.is_capital(-1) and len(phrase.words) == 1
        )
        return guesses(doing, Odds.IF_DECLARED if noun else Odds.LIKELY)
    if can_be(word, "VBN") and rest and is_particle(rest[0]):
        likely = is_passive(phrase, at) or not any(form.persons for form in verb_forms(word))
        return guesses(_ending(phrase, Kind.ASIDE), Odds.LIKELY if likely else Odds.IF_DECLARED)
    return []


def _doing(phrase: Phrase, at: int) -> list[Reading]:
    word = phrase.words[at]
    verbs = verb_forms(word) or (
        () if forms(word) or is_small_word(word) else guess_verb_forms(word)
    )
    like = Reading(Kind.ASIDE, offers=Piece.DOING if at == verb_index(phrase) else Piece.NONE)
    return [
        like._replace(wants=Piece.NOUN if reading.frame in TRANSITIVE else reading.wants)
        for form in verbs
        if form.tag == "VBG"
        for reading in completions(phrase, at, form.lemma, like)
        if reading.frame in COMPLETE | TRANSITIVE
    ]


def _infinitive(phrase: Phrase) -> list[Reading]:
    words = phrase.words
    if words == ("to",):
        return completions(phrase, 0, "can", Reading(Kind.INFINITIVE))
    if words[0] != "to" or is_determiner(words[1]):
        return []
    is_verb = words[1] == "be" or share(words[1], "VB") >= 0.3 or phrase.tags[1] == "VB"
    if is_verb and not phrase.is_capital(1) and any(f.tag == "VB" for f in verb_forms(words[1])):
        return completions(phrase, 1, words[1], Reading(Kind.INFINITIVE))
    return []
