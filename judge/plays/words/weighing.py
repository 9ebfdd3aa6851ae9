"""Weighs a row of cards by two judges: a grammar, and the encoder.

The grammar knows what English allows, and gives a cost: how far it had to stretch. The encoder
knows what people say, and gives a doubt. The further the grammar stretched, the less doubt it takes
to refuse the row. Where the two plainly disagree, the verdict is `unsure`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from math import inf

from judge import limits
from judge.decks import Card
from judge.english import Proof, listed, proofread, verb_forms
from judge.plays.classifier import BLANK, ReadCard, read
from judge.plays.outline import outline
from judge.plays.routing import Route
from judge.plays.sentence import place_commas, write
from judge.plays.words.blanks import (
    SPELLING,
    Mark,
    awaits_a_path,
    by_ear,
    edited,
    is_mash,
    is_own_word,
    is_plain_slip,
    is_slip,
    is_verb_as_preposition,
    marks_in,
    sound_alikes,
    tidied,
    unnoticed_slips,
)
from judge.plays.words.classes import is_given_name
from judge.plays.words.mending import Mender
from judge.plays.words.names import with_capitals
from judge.plays.words.parser import NARROW, PLAIN, WIDE, parse
from judge.plays.words.parts import (
    Layout,
    cost_alone,
    has_word_card,
    has_wrong_article,
    is_cut_up,
    is_filled,
    lay_out,
    parts_of,
    route,
)
from judge.plays.words.pieces import WORD
from judge.plays.words.rules import DOUBTFUL, RARE, UNUSUAL
from judge.plays.words.settling import as_printed, is_settled, look_at_blanks
from judge.problems import Verdict

# For a cost below the first figure: the doubt from which a row is unsure, and from which it is
# refused. The figures were chosen on the plays that docs/figures.md marks as tuned on.
_LIMITS = (
    (UNUSUAL, 0.9, inf),
    (2 * UNUSUAL, 0.6, 0.8),
    (DOUBTFUL, 0.3, 0.45),
    (inf, 0.14, 0.18),
)
# Where the grammar has no reading and no fault to name, a doubt below this is a disagreement.
_CONTENT_BELOW = 0.05
# A fault of grammar that the encoder finds inside a blank is believed from this probability.
_BELIEVED = 0.7
# What is offered to a child must be beyond question, and stay valid when it is played.
OFFERED_BELOW = 0.5
_UNEASY, _FAINT = 0.13, 0.05
_SPELLINGS_TRIED = 8
# With more words than this on its blanks, a play is left to the table.
_MOST_WRITTEN = 80


@dataclass
class Weighed:
    """`cards` are the row with its blanks' spelling mended. `cost` is infinite with no reading.

    `slips` are the misspellings, and `faults` the bad grammar, that were found in the `tidy` words.
    """

    tidy: list[str]
    cards: list[ReadCard]
    layout: Layout | None
    cost: float
    doubt: float = 0
    slips: Sequence[Mark] = ()
    faults: Sequence[Mark] = ()
    mash: Sequence[tuple[int, str]] = ()
    verdict: Verdict = "invalid"
    # Whether the phrase grammar settled it, with its blanks as printed cards.
    is_printed: bool = False

    def sentence(self, texts: Sequence[str]) -> str:
        """These words for the cards, with the row's commas and its end mark."""
        _, commas, is_question, _ = self.layout or Layout((), ())
        return write(texts, commas, is_question=is_question)


def weigh(rows: Sequence[Sequence[ReadCard]], *, oxford: bool, sift: bool = False) -> list[Weighed]:
    """All the rows that need the encoder go to it in one batch.

    To `sift` hints, it also reads the rows that the phrase grammar has settled.
    """
    weighed = [_by_grammar(row, oxford=oxford) for row in rows]
    pairs = zip(rows, weighed, strict=True)
    asked = [each for row, each in pairs if _needs_encoder(row, each, sift=sift)]
    texts = [
        each.sentence([text.replace(BLANK.text, "Pip") for text in each.tidy]) for each in asked
    ]
    allowed = _allowed_words([card for each in asked for card in each.cards])
    for each, proof in zip(asked, proofread(texts, allowed, fixes=False), strict=True):
        _take_proof(each, proof, oxford=oxford)
    for each in weighed:
        each.verdict = "unsure" if each.verdict == "unsure" else _verdict(each)
    return weighed


def _allowed_words(cards: Sequence[ReadCard]) -> set[str]:
    """No other spelling is sought for printed words, or for a child's own."""
    words: tuple[set[str], set[str]] = set(), set()
    for card in cards:
        words[is_filled(card)].update(WORD.findall(card.text.lower()))
    own = set(filter(is_own_word, words[True]))
    # "Hi" is a way to spell "high", unless someone says it.
    lemmas = {form.lemma for word in words[False] | words[True] for form in verb_forms(word)}
    if not lemmas & listed("takes_speech"):
        own = {word for word in own if not sound_alikes(word)}
    written = (word for card in cards for word in WORD.findall(card.text) if word.istitle())
    return (words[False] - words[True]) | own | set(filter(is_given_name, map(str.lower, written)))


def _by_grammar(row: Sequence[ReadCard], *, oxford: bool) -> Weighed:
    look_at_blanks(row)
    if (printed := as_printed(row)) != [*row] and is_settled(printed):
        layout = None
        if found := outline(tuple(card.shape for card in printed)):
            layout = Layout(found.roles, place_commas(printed, found, oxford=oxford))
        return Weighed(
            [c.text for c in row], printed, layout, 0 if layout else inf, is_printed=True
        )
    last = len(row) - 1
    tidy = [
        tidied(card.text, is_last=at == last) if is_filled(card) else card.text
        for at, card in enumerate(row)
    ]
    if sum(card.text.count(" ") + 1 for card in row if is_filled(card)) > _MOST_WRITTEN:
        return Weighed(tidy, list(row), None, inf, verdict="unsure")
    cards = _with_words(row, tidy)
    if any(map(is_filled, row)):
        tidy = with_capitals(cards, is_mended=False)
        cards = _with_words(cards, tidy)
    return Weighed(tidy, cards, *_reading(cards, oxford=oxford))


def _with_words(row: Sequence[ReadCard], texts: Sequence[str]) -> list[ReadCard]:
    return read(
        [
            card.card if card.text == text else Card(text[: limits.CARD_CHARACTERS], "blank")
            for card, text in zip(row, texts, strict=True)
        ]
    )


def _reading(row: Sequence[ReadCard], *, oxford: bool) -> tuple[Layout | None, float]:
    """The row's roles and commas, by whichever grammar knows it better, and what that costs."""
    parts = parts_of(row)
    if len(row) < 2 or has_wrong_article([part.text for part in parts]):
        return None, inf
    layout, cost = None, inf
    if not (has_word_card(row) or is_cut_up(row)) and (
        found := outline(tuple(card.shape for card in row))
    ):
        # The phrase grammar does not look inside a card, so each blank must hold up by itself.
        chosen = zip(row, found.path, strict=True)
        cost = max((cost_alone(c, each.reading.card_type) for c, each in chosen), default=0)
        if cost < inf:
            layout = Layout(found.roles, place_commas(row, found, oxford=oxford))
    if cost < UNUSUAL or route(row) == Route.PHRASES:
        return layout, cost
    # Phrase cards, and blanks that read as such, are given no far-fetched reading.
    is_open = layout is None and route(row) == Route.WORDS
    parsed = parse((part.piece for part in parts), widths=(PLAIN, NARROW, WIDE)[: 2 + is_open])
    if parsed and parsed.cost <= cost:
        return lay_out(parts, parsed, oxford=oxford), parsed.cost
    return layout, cost


def _needs_encoder(row: Sequence[ReadCard], weighed: Weighed, *, sift: bool) -> bool:
    if weighed.is_printed:
        return sift and weighed.layout is not None and BLANK not in row
    if any(map(is_filled, row)):
        return weighed.verdict != "unsure"
    if BLANK in row:
        return False
    if route(row) == Route.WORDS:
        return weighed.layout is not None
    return UNUSUAL <= weighed.cost < inf


def _take_proof(weighed: Weighed, proof: Proof, *, oxford: bool) -> None:
    if weighed.is_printed:
        weighed.doubt = _doubt(proof)
        return
    row = weighed.cards
    marks = [mark for mark in marks_in(proof.edits, _spans(weighed)) if is_filled(row[mark.at])]
    near = {mark.edit.words.lower() for mark in marks if mark.edit.suggestions}
    weighed.mash = [
        (at, word)
        for at, card in enumerate(row)
        for word in (WORD.findall(card.text) or [card.text] if is_filled(card) else ())
        if is_mash(word, is_near_a_word=word.lower() in near) or not WORD.match(word)
    ]
    # The encoder was shown a stand-in for an empty blank, so only a word by itself can be wrong.
    is_whole = BLANK not in row
    weighed.doubt = _doubt(proof) if is_whole else 0
    # Printed cards may mix their tenses, so a blank may too.
    grammar = (mark for mark in marks if mark.edit.code not in (*SPELLING, "tense"))
    weighed.faults = [m for m in grammar if m.edit.probability >= (_BELIEVED if is_whole else 1)]
    slips = [by_ear(m) for m in marks if is_slip(m.edit) and not _hides_a_fault(weighed, m)]
    others = [*_other_slips(weighed, slips, proof)]
    is_new = any(map(is_filled, row)) and _mend(weighed, slips, others, oxford=oxford)
    # A doubt may be left over from the misspellings, which must not cost the point.
    is_stale = bool(weighed.slips) and not weighed.faults and weighed.doubt >= OFFERED_BELOW
    if is_whole and (is_new or is_stale):
        proof = _proof_as_it_stands(weighed)
        weighed.doubt = _doubt(proof)
        weighed.faults = [mark for mark in weighed.faults if mark.edit.probability <= proof.doubt]


def _proof_as_it_stands(weighed: Weighed) -> Proof:
    sentence = weighed.sentence([card.text for card in weighed.cards])
    return proofread([sentence], WORD.findall(sentence.lower()), fixes=False)[0]


def is_encoder_content(weighed: Weighed) -> bool:
    """Whether the encoder sees nothing wrong in a refused row. It may not have been asked yet."""
    is_asked = weighed.layout or any(map(is_filled, weighed.cards))
    return (weighed.doubt if is_asked else _doubt(_proof_as_it_stands(weighed))) < _CONTENT_BELOW


def _hides_a_fault(weighed: Weighed, mark: Mark) -> bool:
    """A play that stops at "to" meant no "too"."""
    written, meant = mark.edit.words.lower(), mark.edit.suggestions[0].lower()
    if mark.at == len(weighed.tidy) - 1 and mark.end == len(weighed.tidy[-1]):
        return written in listed("prepositions")
    is_path = mark.at > 0 and awaits_a_path(weighed.tidy[mark.at - 1])
    return not (mark.start or is_path) and is_verb_as_preposition(written, meant)


def _doubt(proof: Proof) -> float:
    return max(proof.doubt, proof.fragment, proof.jumble, proof.run_on)


def _spans(weighed: Weighed) -> list[tuple[int, int]]:
    """Where each card's words are in the sentence that the proofreader was given."""
    commas = weighed.layout.commas if weighed.layout else ()
    tidy = weighed.tidy
    gaps = (1 + (at in commas and not text.endswith(",")) for at, text in enumerate(tidy))
    starts = accumulate((len(text) + gap for text, gap in zip(tidy, gaps, strict=True)), initial=0)
    return [(start, start + len(text)) for start, text in zip(starts, tidy, strict=False)]


def _mend(weighed: Weighed, slips: list[Mark], others: list[Mark], *, oxford: bool) -> bool:
    """Takes the likeliest spellings that make a sentence. True if they are new to the encoder."""
    tried: list[tuple[list[Mark], list[ReadCard], Layout | None, float]] = []
    for chosen in islice(_spellings(slips, others), _SPELLINGS_TRIED):
        texts = [
            edited(text, [(mark, mark.edit.suggestions[0]) for mark in chosen if mark.at == at])
            for at, text in enumerate(weighed.tidy)
        ]
        cards = _with_words(weighed.cards, texts)
        is_same = cards == weighed.cards
        layout, cost = (weighed.layout, weighed.cost) if is_same else _reading(cards, oxford=oxford)
        if not tried or cost < min(RARE, tried[-1][-1]) or cost + RARE <= tried[-1][-1] < inf:
            tried.append((chosen, cards, layout, cost))
        if cost < RARE or (cost < DOUBTFUL and weighed.doubt < OFFERED_BELOW):
            break
    weighed.slips, weighed.cards, weighed.layout, weighed.cost = tried[-1]
    return any(mark not in slips for mark in weighed.slips)


def _spellings(slips: list[Mark], others: list[Mark]) -> Iterator[list[Mark]]:
    """The likeliest spellings, and then the same with one word read in another way."""
    plain = [mark for mark in slips if is_plain_slip(mark.edit)]
    if plain != slips:
        yield plain
    yield slips
    for at, mark in enumerate(slips):
        for other in mark.edit.suggestions[1:]:
            rest = (word for word in mark.edit.suggestions if word != other)
            edit = replace(mark.edit, suggestions=(other, *rest))
            if is_slip(edit):
                yield [*slips[:at], mark._replace(edit=edit), *slips[at + 1 :]]
        yield [*slips[:at], *slips[at + 1 :]]
    yield from ([*slips, mark] for mark in others)


def _other_slips(weighed: Weighed, slips: list[Mark], proof: Proof) -> Iterator[Mark]:
    """The words that sound like others, where the encoder has some small doubt about them."""
    doubted = {
        token.text.lower()
        for at, token in enumerate(proof.tokens)
        if proof.opinion.of_word(at, "spelling", "wrong_word") >= _FAINT
    }
    for at, card in enumerate(weighed.cards):
        for mark in unnoticed_slips(at, weighed.tidy[at]) if is_filled(card) else ():
            is_free = all(s.at != at or s.end <= mark.start or mark.end <= s.start for s in slips)
            if is_free and mark.edit.words.lower() in doubted and not _hides_a_fault(weighed, mark):
                yield mark


def _verdict(weighed: Weighed) -> Verdict:
    if weighed.mash or weighed.faults or weighed.layout is None:
        return "invalid"
    if BLANK in weighed.cards:
        return "valid" if weighed.cost < DOUBTFUL else "invalid"
    # A reading that is a stretch is no excuse, if one word's ending is all that stands in the way.
    is_suspect = weighed.cost >= DOUBTFUL or (weighed.cost >= RARE and weighed.doubt > _UNEASY)
    if is_suspect and Mender(parts_of(weighed.cards)).wrong_word():
        return "invalid"
    unsure, refused = next(row[1:] for row in _LIMITS if weighed.cost < row[0])
    return "valid" if weighed.doubt < unsure else "unsure" if weighed.doubt < refused else "invalid"
