"""A sentence before the judge, and then before the table.

A valid sentence is scored at once, which shows no secret and so can be taken back. Its race and
the next player's draw wait for the end of the turn.
"""

from collections.abc import Sequence
from hashlib import blake2s
from itertools import pairwise

from judge.decks import Card, check_card
from judge.errors import IllegalMoveError, InputError, within
from judge.games.sentences.cards import check_held
from judge.games.sentences.events import SentenceRuled
from judge.games.sentences.moves import FilledBlank, PlaySentence
from judge.games.sentences.state import PHASE_AFTER, Play, SentenceGame
from judge.games.table import Decision, Overrule, Overruled
from judge.plays import PlayProblem, SentenceRuling, is_quick, read, rule

_PROBLEMS_KEPT = 3
_HIDDEN = "•••"
_BARRED_KEPT = 20


def needs_reading(game: SentenceGame, move: PlaySentence) -> bool:
    """Whether the move has a card that is new to the judge, and so is slow."""
    try:
        return not is_quick(_laid(game, move))
    except (IllegalMoveError, InputError):
        return False


def play_sentence(game: SentenceGame, move: PlaySentence) -> None:
    cards = _laid(game, move)
    texts = [card.text or "" for card in cards]
    if game.barred and _digest(game, _numbers(move), texts) in game.barred:
        raise IllegalMoveError("The table has said no to that sentence. Try a different one!")
    ruling = _rule(cards, manners=game.manners)
    for at in _rude_cards(ruling.problems):
        texts[at] = _HIDDEN
    problems = ruling.problems[:_PROBLEMS_KEPT]
    game.play = Play(
        cards=_numbers(move),
        texts=texts,
        verdict=ruling.verdict,
        sentence=ruling.sentence,
        commas=ruling.commas,
        problems=problems,
        suggestion=ruling.suggestion.message if ruling.suggestion else None,
        overruled=False,
        corrected=ruling.corrected,
        commas_if_allowed=_commas_if_allowed(ruling),
    )
    _follow_verdict(game, game.play)
    scored = ruling.verdict == "valid"
    message = f"{game.player} plays: {ruling.sentence}" if scored else problems[0].message
    game.recent.append(
        SentenceRuled(
            number=game.next_number(),
            message=message,
            seat=move.seat,
            cards=tuple(texts),
            verdict=ruling.verdict,
            sentence=ruling.sentence,
            points=ruling.points,
            problems=problems,
        )
    )


def open_verdicts(game: SentenceGame) -> tuple[Decision, ...]:
    """What the table may decide now."""
    play = game.play
    if play is None or play.overruled:
        return ()
    verdicts: tuple[Decision, ...] = (
        ("invalid",) if _broken_rule(game, play) else ("valid", "invalid")
    )
    return tuple(verdict for verdict in verdicts if verdict != play.verdict)


def overrule(game: SentenceGame, move: Overrule) -> None:
    play = game.play
    if play is None:
        raise IllegalMoveError("There is no sentence to decide on now.")
    if play.overruled:
        raise IllegalMoveError("The table has already decided.")
    if move.verdict == play.verdict:
        raise IllegalMoveError("The judge has already said just that.")
    if move.verdict == "valid" and (broken := _broken_rule(game, play)):
        raise IllegalMoveError(broken)
    if play.verdict == "valid":
        game.scores[game.turn] = [card for card in game.scores[game.turn] if card not in play.cards]
        game.hands[game.turn] += play.cards
    play.verdict, play.overruled = move.verdict, True
    play.commas, play.problems, play.suggestion = (), (), None
    if move.verdict == "valid":
        play.commas = play.commas_if_allowed
        play.sentence = play.corrected = _as_laid(game, play)
    else:
        play.sentence = play.corrected = None
        game.barred = [*game.barred, _digest(game, play.cards, play.texts)][-_BARRED_KEPT:]
    _follow_verdict(game, play)
    decided = "counts" if move.verdict == "valid" else "does not count"
    message = f"The table says that the sentence {decided}."
    game.recent.append(Overruled(game.next_number(), message, game.turn, move.verdict))


def _follow_verdict(game: SentenceGame, play: Play) -> None:
    game.phase = PHASE_AFTER[play.verdict]
    if play.verdict == "valid":
        game.remove(game.turn, play.cards)
        game.scores[game.turn] += play.cards


def _numbers(move: PlaySentence) -> list[int]:
    return [card.card if isinstance(card, FilledBlank) else card for card in move.cards]


def _laid(game: SentenceGame, move: PlaySentence) -> list[Card]:
    numbers = _numbers(move)
    check_held(game, move.seat, numbers)
    pack, cards = game.pack, []
    for at, (number, given) in enumerate(zip(numbers, move.cards, strict=True)):
        printed = pack[number]
        if printed.type == "blank":
            cards.append(_filled(given, at))
        elif isinstance(given, FilledBlank) and given.text != printed.text:
            raise IllegalMoveError("You can only make up words for a blank card.")
        else:
            cards.append(printed.played())
    return cards


def _filled(given: int | FilledBlank, at: int) -> Card:
    try:
        card = check_card(given.text if isinstance(given, FilledBlank) else "", "blank", None, None)
    except InputError as error:
        raise within(f"move.cards[{at}]", error) from None
    if card.text is None:
        raise IllegalMoveError("Make up some words for your blank card first.")
    return card


def _rude_cards(problems: Sequence[PlayProblem]) -> set[int]:
    """The cards that were refused for their manners. Their words reach no other player."""
    refusals = (p for p in problems if p.code == "rude_word" and p.severity == "error")
    return {at for problem in refusals for at in problem.cards}


def _rule(cards: Sequence[Card], *, manners: bool) -> SentenceRuling:
    ruling = rule(cards, manners=manners)
    if ruling.verdict != "invalid" and cards[-1].type == "blank":
        (last,) = read(cards[-1:])
        if last.type == "exclamation":
            message = f"A blank can't be an exclamation, so try other words than “{last.text}”"
            problem = PlayProblem("blank_exclamation", "error", f"{message}.", (len(cards) - 1,))
            return SentenceRuling("invalid", None, 0, (), (), (problem,), None)
    return ruling


def _broken_rule(game: SentenceGame, play: Play) -> str | None:
    """The table decides what makes sense. It cannot change what the cards are for."""
    types = [game.pack[card].type for card in play.cards]
    if len(types) - types.count("exclamation") < 2:
        return "A sentence always needs two cards or more."
    if _rude_cards(play.problems):
        return "Rude words and web addresses never count in this game."
    if "action" in types:
        return "An action card can never be part of a sentence."
    if "exclamation" in types[:-1]:
        return "An exclamation card always goes last."
    return None


def _digest(game: SentenceGame, cards: Sequence[int], texts: Sequence[str]) -> str:
    """Capitals, punctuation and an exclamation card do not make a sentence a new one."""
    laid = zip(cards, texts, strict=True)
    words = "".join(text for card, text in laid if game.pack[card].type != "exclamation")
    return blake2s(
        "".join(filter(str.isalnum, words.casefold())).encode(), digest_size=8
    ).hexdigest()


def _commas_if_allowed(ruling: SentenceRuling) -> tuple[int, ...]:
    """A refused play takes the commas of its repair, wherever the same two cards meet in both."""
    repair = ruling.suggestion
    if repair is None or ruling.commas:
        return ruling.commas
    kept = [(at, laid) for at, laid in enumerate(repair.order) if laid is not None]
    return tuple(
        sorted(
            laid
            for (at, laid), (_, following) in pairwise(kept)
            if at in repair.commas and following == laid + 1
        )
    )


def _as_laid(game: SentenceGame, play: Play) -> str:
    """A sentence that only the table could read."""
    end = len(play.cards) - (game.pack[play.cards[-1]].type == "exclamation")
    text = " ".join(
        f"{words.removesuffix(',')}," if at in play.commas else words
        for at, words in enumerate(play.texts[:end])
    )
    stop = "" if text.endswith((".", "!", "?")) else "."
    return " ".join([text[:1].title() + text[1:] + stop, *play.texts[end:]])
