"""Words that are not yet a sentence: `no_verb`, `no_subject` and `incomplete`."""

from collections.abc import Iterator
from dataclasses import replace

from judge.english import forms, is_mostly, listed, share
from judge.writing.analysis import ties
from judge.writing.analysis.clauses import Clause, Tie
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_OFTEN_A_VERB = 0.15
# Probabilities at which the network drops a doubt, and overrules a clause with no subject.
_DISMISSED = 0.03
_CERTAIN = 0.99


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    words = [word for word in sentence.words if not word.is_mark]
    if not words or _needs_no_clause(words) or sentence.clashing_verb:
        return
    main = sentence.main
    if main and _only_follows_opening(main, sentence):
        yield replace(_no_subject(sentence, main.verb), sure=not _is_excused(sentence))
    elif finding := _fragment(sentence, words):
        probability = sentence.probabilities.fragment
        # "Before the printing press | books were copied" lacks only a comma.
        is_excused = _is_excused(sentence) or sentence.probabilities.opening > max(probability, 0.5)
        if finding.sure or probability >= _DISMISSED:
            yield replace(finding, sure=False) if is_excused else finding.weighed(probability)
    elif _is_cut_off(words[-1]) and not sentence.words[-1].lower.startswith(("..", "…", "-", "—")):
        message = f"Your sentence stops at {sentence.quote(words[-1])}, so tell us what comes next."
        yield Finding("incomplete", message, *span(words[-1]))


def _fragment(sentence: Sentence, words: list[Word]) -> Finding | None:
    main = sentence.main
    if (verb := sentence.doubtful_verb) and not _is_subordinate(sentence, verb):
        message = f"Is {sentence.quote(verb)} something that is done here? If not, add a verb."
        return Finding("no_verb", message, *span(verb), sure=False)
    if main and _lacks_subject(main):
        return _no_subject(sentence, main.verb)
    # "Down the hill" passes for a command, and "Bit into the apple" for an inversion.
    is_misread = main and not main.subject and not words[0].is_adverb
    if main is None or (is_misread and sentence.probabilities.fragment >= _CERTAIN):
        return _without_main_clause(sentence, words)
    return None


def _is_subordinate(sentence: Sentence, verb: Word) -> bool:
    """As in "Before the school bus leaves", which is a fragment as verb or as noun."""
    clauses = sentence.clauses
    return len(clauses) == 1 and clauses[0].verb is verb and clauses[0].tie is Tie.SUBORDINATE


def _needs_no_clause(words: list[Word]) -> bool:
    """Greetings and cries: "Thank you, Sam!", "What a day!", "How lovely!"."""
    said = " ".join(word.lower for word in words if not word.is_name or word.index == 0)
    spoken = " ".join(word.lower for word in words)
    if spoken in listed("set_phrases") or said in listed("set_phrases"):
        return True
    if all(word in listed("interjection_words", "interjections") for word in said.split()):
        return True
    first = words[0]
    if spoken.startswith(
        ("thanks for", "thanks a", "thanks to you", "thank you", "sorry for", "welcome to")
    ):
        return True
    is_cry = first.lower == "how" and first.after.tag in ("JJ", "RB", "VBG")
    is_cry |= first.lower == "what" and (
        first.after.lower in ("a", "an") or words[-1].after.lower == "!"
    )
    return is_cry


def _is_excused(sentence: Sentence) -> bool:
    """Speech and short questions are often rightly incomplete, and an emoji may be a word."""
    marks = [word.lower for word in sentence.words if word.is_mark]
    inner = [token.kind for token in sentence.tokens if token.kind != "mark"]
    has_picture = "picture" in inner and "word" in inner[inner.index("picture") :]
    has_picture &= not any(word.finite for word in sentence.words) or inner[0] == "picture"
    unread = any(token.slip == "spelling" and token.guessed for token in sentence.tokens)
    return (
        "?" in marks
        or sentence.words[0].lower == '"'
        or has_picture
        or (unread and _slip_may_hide_verb(sentence))
    )


def _slip_may_hide_verb(sentence: Sentence) -> bool:
    """Whether a misspelt word stands just where the verb would."""
    slips = (word for word in sentence.words if word.token.guessed and word.tag != "VBG")
    follows_noun = (word for word in slips if word.previous.is_noun or word.previous.tag == "PRP")
    return any(not word.next.finite for word in follows_noun)


def _without_main_clause(sentence: Sentence, words: list[Word]) -> Finding:
    whole = span(words[0], words[-1])
    first = sentence.clauses[0] if sentence.clauses else None
    opening = next((word for word in words if not word.is_adverb and word.tag != "CC"), words[0])
    is_also_past = any(form.tag == "VBD" and form.lemma == opening.lower for form in opening.forms)
    if _is_verb_first(opening) and not is_also_past:
        return _no_subject(sentence, opening)
    if _may_give_order(opening):
        message = f"If {sentence.quote(opening)} does not tell someone what to do, add a verb."
        return Finding("no_verb", message, *whole, sure=False)
    if opening.is_in("subject_pronouns") and opening.next.is_noun and not first:
        message = f"If {sentence.quote(opening.next)} does not tell what is done, add a verb."
        return Finding("no_verb", message, *whole, sure=False)
    if (
        first
        and first.opener
        and first.opener.index <= opening.index + 2
        and first.tie is Tie.SUBORDINATE
    ):
        start = sentence.quote(first.opener)
        message = f"{start} leaves us waiting, so add a part that tells what happens."
        return Finding("incomplete", message, *whole, sure=not _may_stand_alone(sentence, first))
    quoted = sentence.quote(words[0], words[-1])
    if first:
        message = f"{quoted} is only part of a sentence, so finish it by telling us what happens."
        asks = first.opener is words[0] and first.opener.lower in ("who", "what")
        return Finding("incomplete", message, *whole, sure=not asks)
    for word in words:
        if word.tag == "VBG" and word.previous.is_nominal:
            message = f"{sentence.quote(word)} needs a helper before it, like “is” or “was”."
            return Finding("no_verb", message, *span(word))
    if opening.tag == "VBG":
        message = f"Tell us who is {sentence.quote(opening)}, with words like “I am” or “she was”."
        return Finding("no_subject", message, *span(opening))
    message = f"{quoted} needs a verb, so add a word that tells what someone does or is."
    return Finding("no_verb", message, *whole)


def _may_stand_alone(sentence: Sentence, clause: Clause) -> bool:
    """As in "Once I saw a fox", "If only I could fly", "When we got there people cheered"."""
    opener = clause.opener
    if opener.lower == "once":
        verb = clause.verb
        arrives = verb.is_form_of("arriving_verbs") or (
            verb.lower == "got" and verb.after.lower in ("back", "home", "there", "to", "inside")
        )
        return verb.tag == "VBD" and clause.first.lower != "you" and not arrives
    root = next(word for word in sentence.words if word.dep == "ROOT")
    parsed_whole = root.parsed_subject and not any(
        ties.opens(child) for child in root.children if child.dep != "prep"
    )
    is_prepositional = opener.is_in("maybe_subordinators") and opener.dep == "prep"
    is_prepositional &= clause.first is not opener.after or not clause.verb.after.is_mark
    return opener.after.lower == "only" or bool(parsed_whole and (is_prepositional))


def _may_give_order(word: Word) -> bool:
    """As in "Brush butter on the pie" is a command, and "Paint pots on the shelf" may be."""
    if (
        word.is_in("subordinators", "prepositions")
        or word.after.tag == "CC"
        or word.after.lower in ("of", "'s")
    ):
        return False
    is_unknown = not forms(word.lower) and word.after.tag in ("DT", "PRP$") and word.is_noun
    return is_unknown or (word.can_be("VB") and share(word.lower, "VB") >= _OFTEN_A_VERB)


def _is_verb_first(word: Word) -> bool:
    is_tensed = word.can_be("VBD", "VBZ") and word.after.lower != "of"
    return is_tensed and (word.is_verb or is_mostly(word.lower, "VB"))


def _lacks_subject(main: Clause) -> bool:
    if main.subject or main.command or main.inverted or main.opener:
        return False
    verb = main.verb
    before = [word for word in verb.backwards() if not word.is_mark and word.tag != "CC"]
    if not all(word.is_adverb or word.is_in("opening_adverbs") for word in before):
        # Anything else is a subject, or leads to one, but for an earlier verb: "Sat and waited".
        return verb.previous.tag == "CC" and _is_verb_first(before[-1])
    if not before or verb.is_form_of("needs_object"):
        return True
    adverb = verb.before
    if adverb.is_in("plain_adverbs") and verb.lemma != "be":
        return True
    if adverb.lower.endswith("ly") and not verb.is_form_of("no_object", "staying_verbs", "helpers"):
        return True
    # "Then came the rain", "Now is the time", "Brightly burns the fire".
    return not (ties.may_invert(verb) or (verb.before.lower != "then" and verb.next.starts_phrase))


def _only_follows_opening(main: Clause, sentence: Sentence) -> bool:
    """As in "When the bell rang, ran outside"."""
    first, verb = sentence.clauses[0], main.verb
    if main.subject or main.command or main.inverted or first.tie is not Tie.SUBORDINATE:
        return False
    commas = [word for word in verb.backwards() if word.lower == ","]
    is_plain = verb.tag in ("VBD", "VBZ") and not verb.is_in("speech_verbs", "helpers")
    return (
        commas == [verb.before]
        and not first.opener.before
        and is_plain
        and not ties.may_invert(verb)
    )


def _no_subject(sentence: Sentence, verb: Word) -> Finding:
    message = f"Tell us who or what {sentence.quote(verb)} is about, by naming them just before it."
    return Finding("no_subject", message, *span(verb))


def _is_cut_off(last: Word) -> bool:
    """As in "I went to the", "We ran and"."""
    is_word = (
        last.token.text.islower()
        and not last.token.guessed
        and last.before.lower not in ("letter", "word", '"')
    )
    return is_word and last.lower in (
        "the",
        "an",
        "my",
        "your",
        "our",
        "their",
        "and",
        "but",
        "or",
        "because",
    )
