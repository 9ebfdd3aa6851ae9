"""Says why a row that was read word by word is refused, and how to mend it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from math import inf

from judge.decks import Card
from judge.plays.classifier import BLANK, ReadCard, read
from judge.plays.faults import Fault, dangling
from judge.plays.refusal import Remedy, a_card, explain_phrases
from judge.plays.words.blanks import edited
from judge.plays.words.mending import Mender, Repair, blank_type, cards_after
from judge.plays.words.parser import NARROW, parse
from judge.plays.words.parts import Part, cost_alone, has_word_card, is_cut_up, is_filled, parts_of
from judge.plays.words.rules import UNUSUAL
from judge.plays.words.weighing import Weighed, weigh

# Each try costs a reading by the encoder.
_TRIES = 2
_NOUNS = ("NOUN", "NAME", "SUBJECT", "OBJECT", '"this"', '"that"', '"who"', '"what"')
_FORM_MESSAGES = {
    "article": 'We say "{new}" before "{after}", not "{old}".',
    "agreement": '"{old}" does not go with who or what does it, so try "{new}".',
    "noun_number": 'Is it one, or more than one? Try "{new}" for "{old}".',
    "verb_form": 'We say "{new}" here, not "{old}".',
    "pronoun": 'We say "{new}" here, not "{old}".',
    "repeated_word": 'You have "{old}" twice, and need it only once.',
    "comparative": '"{after}" already compares things, so it needs no "{old}".',
    "missing_word": 'A small word is missing before "{old}".',
    "extra_word": 'There is no room for "{old}" here.',
    "word_order": '"{old}" is in the wrong place.',
}
# A fault in a blank has the code of the writing checks. Between printed cards, the game's rules
# know only these, and `word_order`.
_BETWEEN_CARDS = dict.fromkeys(("article", "agreement", "noun_number"), "agreement")
_OF_ONE_WORD = ("agreement", "verb_form", "article", "noun_number", "pronoun", "comparative")
_STRAIGHT = str.maketrans("“”", '""')
_FORBIDDEN = {
    "command": "This tells someone what to do. In this game, a sentence must say who does it.",
    "inversion": "In this game, the one who does something must come before what they do.",
    "address": "In this game, a sentence cannot speak to someone by name.",
}


def forbidden(parts: Sequence[Part]) -> str | None:
    """Why the game does not allow these words, if they are good English of a kind that it bars."""
    for symbol, message in _FORBIDDEN.items():
        if parse((part.piece for part in parts), symbol, [NARROW]):
            return message
    return None


def explain(weighed: Weighed, *, oxford: bool) -> tuple[list[Fault], Remedy | None]:
    row = weighed.cards
    if weighed.verdict == "valid":  # An action card or an exclamation is all that is wrong.
        return [], _tested(list(enumerate(row)), [], oxford=oxford)
    if weighed.verdict == "unsure":
        return [], None
    faults = [
        Fault("unknown_word", f'"{word}" is not a word that I know.', (at,))
        for at, word in weighed.mash
    ] or [Fault(m.edit.code, m.edit.hint.translate(_STRAIGHT), (m.at,)) for m in weighed.faults]
    if not weighed.mash and (found := _as_phrases(row, oxford=oxford)):
        return found
    if faults and (found := _in_blanks(weighed, faults, oxford=oxford)):
        return found
    if len(row) == 1 and parse(part.piece for part in parts_of(row)):
        message = "A sentence cannot be all on one card."
        longer = _tested([(0, row[0]), (None, BLANK)], ["put another card after it"], oxford=oxford)
        faults = faults or [Fault("incomplete", message, (0,))]
        if longer:
            return faults, longer
    # Nonsense is no part of any repair.
    nonsense = {at for at, _ in weighed.mash}
    parts = parts_of([BLANK if at in nonsense else card for at, card in enumerate(row)])
    mender = Mender(parts)
    likeliest = None
    for repair in chain(islice(mender.repairs(), _TRIES), _salvaged(mender)):
        likeliest = likeliest or repair
        advice = repair.advice.replace("for {}", f"for {a_card(blank_type(repair))}", 1)
        advice = advice.replace("put {}", f"put {a_card(blank_type(repair))}", 1)
        if remedy := _tested(cards_after(repair, parts), [advice], oxford=oxford):
            chosen = likeliest if repair.kind == "salvage" else repair
            return faults or _faults(row, mender, chosen), remedy
    blanks = _tested([(None, BLANK)] * 2, [""], oxford=oxford)
    return faults or _faults(row, mender, likeliest), blanks


def _as_phrases(row: Sequence[ReadCard], *, oxford: bool) -> tuple[list[Fault], Remedy] | None:
    """Where each blank is one whole card, the fault lies between cards, as in a play of phrases."""
    if has_word_card(row) or is_cut_up(row):
        return None
    if any(cost_alone(card, card.type or "noun") == inf for card in row):
        return None
    faults, remedy = explain_phrases(row, oxford=oxford)
    code = faults[0].code if faults else "word_order"
    if not remedy or code in ("word_order", "agreement"):
        return None  # A word on a blank may be in the wrong form.
    tested = _tested([*zip(remedy.order, remedy.cards, strict=True)], remedy.advice, oxford=oxford)
    return (faults, tested) if tested else None


def _salvaged(mender: Mender) -> Iterator[Repair]:
    if repair := mender.salvage():
        yield repair


def _tested(
    cards: Sequence[tuple[int | None, ReadCard]], advice: Sequence[str], *, oxford: bool
) -> Remedy | None:
    row = [_others_first(card) for _, card in cards]
    if row != [card for _, card in cards]:
        advice = [""]
    (found,) = weigh([row], oxford=oxford)
    if found.verdict != "valid" or found.layout is None or any(c.is_outside for c in row):
        return None
    sentence = found.sentence([card.text for card in row])
    return Remedy([at for at, _ in cards], row, advice, sentence, found.layout.commas)


def _others_first(card: ReadCard) -> ReadCard:
    """The repair for "me and my dog" is "my dog and I"."""
    found = re.fullmatch(r"I and (\w+(?: \w+){0,2})", card.text) if is_filled(card) else None
    return read([Card(f"{found[1]} and I", "blank")])[0] if found else card


def _in_blanks(
    weighed: Weighed, faults: list[Fault], *, oxford: bool
) -> tuple[list[Fault], Remedy] | None:
    """The proofreader's own changes to the blanks. Nonsense is rubbed out."""
    marks = [mark for mark in (*weighed.slips, *weighed.faults) if mark.edit.suggestions]
    cards, advice = [], []
    for at, (card, text) in enumerate(zip(weighed.cards, weighed.tidy, strict=True)):
        if any(at == nonsense for nonsense, _ in weighed.mash):
            cards.append(BLANK.card)
            advice.append(f'write real words in place of "{text}"')
        elif any(at == mark.at for mark in weighed.faults):
            new = edited(text, [(m, m.edit.suggestions[0]) for m in marks if m.at == at])
            cards.append(replace(card.card, text=new or None))
            advice.append(f'change "{text}" to "{new}"')
        else:
            cards.append(card.card)
    row = read(cards)
    if remedy := _tested(list(enumerate(row)), advice, oxford=oxford):
        return faults, remedy
    # One fault hides another from the proofreader: "eated a apple".
    parts = parts_of(row)
    repair = Mender(parts).wrong_form()
    if repair and (
        remedy := _tested(cards_after(repair, parts), [*advice, repair.advice], oxford=oxford)
    ):
        return [*faults, _fault(parts, repair)], remedy
    return None


def _faults(row: Sequence[ReadCard], mender: Mender, repair: Repair | None) -> list[Fault]:
    parts = mender.parts
    is_form = repair is not None and repair.kind in _OF_ONE_WORD
    if found := [*([] if is_form else _missing_types(parts)), *dangling(row)]:
        return found
    if not parts:
        return []
    is_joined = repair is not None and repair.kind == "and"
    if not (is_form or is_joined) and (message := forbidden(parts)):
        return [Fault("word_order", message, tuple(range(len(row))))]
    return [_fault(parts, repair) if repair else _no_fit(parts, mender.stuck_at)]


def _missing_types(parts: Sequence[Part]) -> Iterator[Fault]:
    tokens = [word for part in parts for cuts in part.piece.words for cut in cuts for word in cut]
    tokens += [part.piece.whole for part in parts if part.piece.whole]
    likely = [terminal for word in tokens for terminal, cost in word.costs if cost < UNUSUAL]
    if not any(terminal.startswith(_NOUNS) for terminal in likely):
        yield Fault("no_noun", "Your sentence needs a noun card to say who it is about.", ())
    if not any(terminal.startswith("VERB") for terminal in likely):
        yield Fault("no_verb", "Your sentence needs a verb card to say what happened.", ())


def _cards(*parts: Part) -> tuple[int, ...]:
    return tuple(dict.fromkeys(part.at for part in parts if part.at is not None))


def _fault(parts: Sequence[Part], repair: Repair) -> Fault:
    kind, at = repair.kind, repair.at
    before, part = parts[max(at - 1, 0)], parts[min(at, len(parts) - 1)]
    if kind == "and":
        message = f'"{before.text}" and "{part.text}" need an "and" card to join them.'
        return Fault("missing_connector", message, _cards(before, part))
    if kind == "dependent":
        message = f'After "{part.text}" and its part, we still need to hear what happened.'
        return Fault("incomplete", message, _cards(*parts))
    if kind in ("ending", "blank") and at:
        lacks = blank_type(repair)
        if lacks == "noun" and before.card.type == "verb":
            message = f'"{before.text}" needs a card after it: {before.text} who, or what?'
            return Fault("missing_object", message, _cards(before))
        if kind == "ending":
            return Fault("incomplete", f'The sentence cannot stop at "{part.text}".', _cards(part))
    if kind in ("ending", "blank"):
        return Fault("word_order", f'A word is missing before "{part.text}".', _cards(part))
    if kind == "extra_word" and part.card.type == "noun" and not part.is_written and at:
        message = f'There is no room for "{part.text}" after "{before.text}".'
        return Fault("extra_object", message, _cards(before, part))
    if kind not in _FORM_MESSAGES:
        return _no_fit(parts, at)
    after = parts[min(at + 1, len(parts) - 1)].text
    old, new = (
        text.rpartition(" ")[2] if kind == "article" else text for text in (part.text, repair.new)
    )
    message = _FORM_MESSAGES[kind].format(old=old, new=new, after=after)
    code = kind if part.is_written else _BETWEEN_CARDS.get(kind, "word_order")
    return Fault(code, message, _cards(before, part) if kind == "agreement" else _cards(part))


def _no_fit(parts: Sequence[Part], at: int) -> Fault:
    if at >= len(parts):
        return Fault("word_order", "These cards do not read as a sentence.", _cards(*parts))
    if at == 0:
        message = f'A sentence like this cannot begin with "{parts[0].text}".'
        return Fault("word_order", message, _cards(parts[0]))
    message = f'"{parts[at].text}" does not fit after "{parts[at - 1].text}".'
    return Fault("word_order", message, _cards(parts[at - 1], parts[at]))
