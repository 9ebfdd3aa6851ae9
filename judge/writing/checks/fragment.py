"""Words that are not yet a sentence: `no_verb`, `no_subject` and `incomplete`.

The encoder says whether it is a fragment. The clause counter lowers the bar where it finds no main
clause either, and says what is lacking.
"""

from collections.abc import Iterator
from dataclasses import replace

from judge.english import can_be, is_compound, is_mostly, listed, thresholds
from judge.writing.analysis.clauses import Link
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.words import EDGE, Word
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_DOUBTED, _BEYOND_DOUBT = 0.5, 0.995
_SHORT = 3


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    words = [word for word in sentence.words if not word.is_mark]
    if not words or _needs_no_clause(words):
        return
    main, probability = sentence.main, sentence.proof.fragment
    has_clause = main is not None and bool(main.subject or main.command or main.inverted)
    has_clause = has_clause or (probability >= _DOUBTED and _is_plural_and_verb(words))
    # "Realised he was lost" has a clause, but not one of its own.
    is_headless = words[0].can_be("VBD", "VBZ") and words[0].after.is_in("subject_pronouns")
    if probability >= (thresholds()["fragment"] if has_clause and not is_headless else _DOUBTED):
        sure = not (_may_be_whole(sentence, words) or _is_excused(sentence))
        yield replace(_what_is_lacking(sentence, words), sure=sure)
    elif _is_cut_off(words[-1]) and not sentence.words[-1].lower.startswith(("..", "…", "-", "—")):
        message = f"Your sentence stops at {sentence.quote(words[-1])}, so tell us what comes next."
        yield Finding("incomplete", message, *span(words[-1]))


def _needs_no_clause(words: list[Word]) -> bool:
    """Greetings and cries: "Thank you, Sam!", "What a day!", "How lovely!"."""
    said = " ".join(word.lower for word in words if not word.is_name or word.index == 0)
    spoken = " ".join(word.lower for word in words)
    if spoken in listed("set_phrases") or said in listed("set_phrases"):
        return True
    if all(word in listed("interjection_words", "interjections") for word in said.split()):
        return True
    first = words[0]
    if first.lower == "how":
        return first.after.tag in ("JJ", "RB", "VBG") and words[-1].after.lower == "!"
    is_cry = first.after.lower in ("a", "an") or words[-1].after.lower == "!"
    return first.lower == "what" and is_cry


def _may_be_whole(sentence: Sentence, words: list[Word]) -> bool:
    """Whether a word that was parsed as a noun could be the verb: "The queen waves"."""
    first, is_doubted = words[0], sentence.proof.fragment < _BEYOND_DOUBT
    if sentence.clauses or first.is_preposition or first.is_in("sure_subordinators"):
        return False
    may_order = first.can_be("VB") and first.after.starts_phrase and not first.after.is_noun
    is_short = len(words) <= _SHORT
    # The tagger takes "alien" for an adjective in "The alien races".
    noun = (
        first.after if is_short and first.tag == "DT" and can_be(first.after.lower, "NN") else None
    )
    return (is_doubted and may_order) or any(
        (word.before.is_noun or word.before is noun)
        and (word.can_be("VBD") or (word.can_be("VBZ") and word.before.tag != "NNS"))
        for word in (words if is_doubted or is_short else ())
    )


def _is_plural_and_verb(words: list[Word]) -> bool:
    """A plural seldom describes another noun, so in "The girls paint" it is the subject."""
    *opening, noun, verb = words if len(words) > 1 else (EDGE, EDGE)
    is_plural = noun.tag == "NNS" or (noun.lower.endswith("s") and can_be(noun.lower, "NNS"))
    opens_plainly = all(word.tag in ("DT", "PRP$", "CD", "JJ") for word in opening)
    is_verb = verb.can_be("VB") and not is_compound(noun.lower, verb.lower)
    return is_plural and opens_plainly and is_verb


def _is_excused(sentence: Sentence) -> bool:
    """Speech and short questions are often rightly incomplete, and an emoji may be a word."""
    kinds = [token.kind for token in sentence.tokens if token.kind != "mark"]
    has_picture = "picture" in kinds and "word" in kinds[kinds.index("picture") :]
    asks = any(word.lower == "?" for word in sentence.words)
    return asks or has_picture or sentence.words[0].lower == '"'


def _what_is_lacking(sentence: Sentence, words: list[Word]) -> Finding:
    whole, quoted = span(words[0], words[-1]), sentence.quote(words[0], words[-1])
    first, main = next(iter(sentence.clauses), None), sentence.main
    opening = next((word for word in words if not word.is_adverb and word.tag != "CC"), words[0])
    if _is_tensed(opening):
        return _no_subject(sentence, opening)
    if main and not main.subject and not main.command:
        return _no_subject(sentence, main.verb)
    waits = first and first.link is Link.SUBORDINATE and first.opener.index <= opening.index + 2
    if waits or (not first and opening.is_in("subordinators") and words[-1].can_be("VBZ")):
        start = sentence.quote((first and first.opener) or opening)
        message = f"{start} leaves us waiting, so add a part that tells what happens."
        return Finding("incomplete", message, *whole)
    if first and not first.stands_alone:
        message = f"{quoted} is only part of a sentence, so finish it by telling us what happens."
        return Finding("incomplete", message, *whole)
    for word in words:
        if word.tag == "VBG" and word.previous.is_nominal:
            message = f"{sentence.quote(word)} needs a helper before it, like “is” or “was”."
            return Finding("no_verb", message, *span(word))
    if opening.tag == "VBG":
        message = f"Tell us who is {sentence.quote(opening)}, with words like “I am” or “she was”."
        return Finding("no_subject", message, *span(opening))
    message = f"{quoted} needs a verb, so add a word that tells what someone does or is."
    return Finding("no_verb", message, *whole)


def _is_tensed(word: Word) -> bool:
    """The tagger has hardly met a sentence that opens with "Hugs", so the lexicon is asked too."""
    is_verb = word.is_verb or is_mostly(word.lower, "VB") or word.after.tag in ("DT", "PRP$")
    return is_verb and word.can_be("VBD", "VBZ", "MD") and word.after.lower != "of"


def _no_subject(sentence: Sentence, verb: Word) -> Finding:
    message = f"Tell us who or what {sentence.quote(verb)} is about, by naming them just before it."
    return Finding("no_subject", message, *span(verb))


def _is_cut_off(last: Word) -> bool:
    """As in "I went to the", "We ran and"."""
    is_named = last.before.lower in ("letter", "word", '"')
    is_word = last.token.text.islower() and not last.token.guessed and not is_named
    return is_word and last.is_in("unfinished")
