"""What one seat sees of a sentence game. Every field is listed here; nothing is copied whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from judge.decks import Action, CardType, DeckCard, Number, Token
from judge.games.sentences import actions, plays, tokens
from judge.games.sentences.events import SentenceEvent
from judge.games.sentences.moves import (
    MayPassCard,
    MayPlayAction,
    MayPlaySentence,
    MayStopHunt,
    MaySwap,
    MayTurnToken,
    OpenSentenceMove,
)
from judge.games.sentences.state import Phase, Play, SentenceGame
from judge.games.table import MayEndTurn, MayOverrule
from judge.plays import PlayProblem
from judge.problems import Verdict


@dataclass(frozen=True)
class ShownCard:
    """Moves name it by `card`. The calls for rulings and hints take it as it is."""

    card: int
    deck_id: str
    text: str | None
    type: CardType
    number: Number | None
    needs_object: bool | None
    action: Action | None
    token: Token | None


@dataclass(frozen=True)
class SentencePlayer:
    name: str
    hand_size: int
    score: int


@dataclass(frozen=True)
class ShownToken:
    """`icon` is null for a token that is face down or empty."""

    token: int
    face_up: bool
    icon: Token | None


@dataclass(frozen=True)
class ShownPlay:
    """This turn's last sentence, and how it stands with the judge or the table."""

    cards: tuple[ShownCard, ...]
    verdict: Verdict
    sentence: str | None
    points: int
    commas: tuple[int, ...]
    problems: tuple[PlayProblem, ...]
    suggestion: str | None
    overruled: bool
    corrected: str | None


@dataclass(frozen=True)
class SeenToken:
    token: int
    icon: Token | None


@dataclass(frozen=True)
class SeenInSentences:
    """What a player has to remember: the tokens turned since they were last mixed."""

    tokens: tuple[SeenToken, ...]


@dataclass(frozen=True)
class SentenceView:
    """What a seat sees of a sentence game, and the moves open to it."""

    game: Literal["sentences"]
    seat: int
    players: tuple[SentencePlayer, ...]
    turn: int
    phase: Phase
    waiting_for: tuple[int, ...]
    winner: int | None
    hand: tuple[ShownCard, ...]
    new_cards: tuple[int, ...]
    passing: int | None
    pile_size: int
    tokens: tuple[ShownToken, ...]
    wanted: Token | None
    play: ShownPlay | None
    moves: tuple[OpenSentenceMove, ...]
    events: tuple[SentenceEvent, ...]
    event_count: int
    seen: SeenInSentences
    manners: bool
    prize: int


def view(game: SentenceGame, seat: int) -> SentenceView:
    hand, pack, fresh = game.hands[seat], game.pack, set(game.fresh)
    return SentenceView(
        game="sentences",
        seat=seat,
        players=tuple(
            SentencePlayer(name, len(held), len(score))
            for name, held, score in zip(game.players, game.hands, game.scores, strict=True)
        ),
        turn=game.turn,
        phase=game.phase,
        waiting_for=game.waiting_for(),
        winner=game.winner,
        hand=tuple(_card(card, pack[card], None) for card in hand),
        new_cards=tuple(card for card in hand if card in fresh),
        passing=next((card for card in game.passing if card in hand), None),
        pile_size=len(game.pile),
        tokens=tuple(
            ShownToken(at, True, icon) if game.is_face_up(at) else ShownToken(at, False, None)
            for at, icon in enumerate(game.tokens)
        ),
        wanted=game.wanted,
        play=_play(game, game.play) if game.play else None,
        moves=tuple(_open_moves(game, seat)),
        events=tuple(game.recent),
        event_count=game.told,
        seen=SeenInSentences(tuple(SeenToken(at, game.tokens[at]) for at in game.turned)),
        manners=game.manners,
        prize=tokens.prize(game),
    )


def _card(number: int, card: DeckCard, made_up: str | None) -> ShownCard:
    text = made_up if card.type == "blank" else card.text
    return ShownCard(
        number, card.id, text, card.type, card.number, card.needs_object, card.action, card.token
    )


def _play(game: SentenceGame, play: Play) -> ShownPlay:
    laid = zip(play.cards, play.texts, strict=True)
    return ShownPlay(
        cards=tuple(_card(card, game.pack[card], text) for card, text in laid),
        verdict=play.verdict,
        sentence=play.sentence,
        points=len(play.cards) if play.verdict == "valid" else 0,
        commas=play.commas,
        problems=play.problems,
        suggestion=play.suggestion,
        overruled=play.overruled,
        corrected=play.corrected or play.sentence,
    )


def _open_moves(game: SentenceGame, seat: int) -> Iterator[OpenSentenceMove]:
    if seat in game.waiting_for():
        if game.phase == "turn":
            yield from _card_moves(game)
        if game.phase in ("turn", "played"):
            yield MayEndTurn()
        if game.phase == "passing":
            yield MayPassCard(tuple(game.hands[seat]))
        if game.phase in ("hunt", "race", "tiebreak"):
            places = range(len(game.tokens))
            yield MayTurnToken(tuple(at for at in places if not game.is_face_up(at)))
        if game.phase == "hunt":
            yield MayStopHunt()
    if verdicts := plays.open_verdicts(game):
        yield MayOverrule(verdicts)


def _card_moves(game: SentenceGame) -> Iterator[OpenSentenceMove]:
    hand, pack = game.hands[game.turn], game.pack
    words = tuple(card for card in hand if pack[card].action is None)
    if len(words) > 1:
        yield MayPlaySentence(words)
    if not game.acted:
        for card in hand:
            if action := pack[card].action:
                yield MayPlayAction(card, action, actions.targets(game, action))
        if hand:
            yield MaySwap(tuple(hand))
