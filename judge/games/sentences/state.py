"""A sentence game as it is saved, and the checks that it could have come about."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from judge.decks import TOKENS, Token
from judge.games.saved import State, check_table, read_as, require, shape_of
from judge.games.sentences.events import SentenceEvent
from judge.games.sentences.pack import Pack, read_pack
from judge.games.table import MOST_PLAYERS, Index, Table
from judge.plays import PlayProblem
from judge.problems import Verdict

Phase = Literal["turn", "played", "unsure", "passing", "hunt", "race", "tiebreak", "over"]
BySeat = Annotated[list[list[int]], Field(max_length=MOST_PLAYERS)]

ALL_TOKENS: tuple[Token | None, ...] = (*TOKENS, *[None] * 6)
HUNT_TURNS = 2
PHASE_AFTER: dict[Verdict, Phase] = {"valid": "played", "invalid": "turn", "unsure": "unsure"}

_TOKEN_COUNTS = Counter(ALL_TOKENS)


@dataclass
class Play:
    """The last sentence of this turn. `texts` has each card's words, a blank's included."""

    cards: list[int]
    texts: list[str]
    verdict: Verdict
    sentence: str | None
    commas: tuple[Index, ...]
    problems: tuple[PlayProblem, ...]
    suggestion: str | None
    overruled: bool
    corrected: str | None = None
    commas_if_allowed: tuple[Index, ...] = ()


@dataclass(kw_only=True)
class SentenceGame(Table):
    """A card is its place in `deck`. The top of `pile` is its start.

    `fresh` has the cards that have reached a hand since its owner's last turn. `turned` has the
    tokens looked at since they were mixed, `wanted` the icon that is being looked for, and
    `passing` the cards chosen so far in a Pass Left. `barred` has a digest of each sentence that
    the table has refused in this turn.
    """

    game: Literal["sentences"] = "sentences"
    deck: str
    pile: list[int]
    hands: BySeat
    scores: BySeat
    fresh: list[int]
    tokens: list[Token | None]
    turned: list[int]
    wanted: Token | None = None
    phase: Phase
    acted: bool
    passing: list[int]
    play: Play | None = None
    barred: list[str] = field(default_factory=list)
    recent: list[SentenceEvent]

    @property
    def pack(self) -> Pack:
        return read_pack(self.deck)

    def waiting_for(self) -> tuple[int, ...]:
        match self.phase:
            case "over":
                return ()
            case "race":
                return tuple(self.seats)
            case "tiebreak":
                return self.leaders()
            case "passing":
                chosen = set(self.passing)
                hands = enumerate(self.hands)
                return tuple(seat for seat, hand in hands if hand and chosen.isdisjoint(hand))
        return (self.turn,)

    def leaders(self) -> tuple[int, ...]:
        best = max(map(len, self.scores))
        return tuple(seat for seat in self.seats if len(self.scores[seat]) == best)

    def is_face_up(self, token: int) -> bool:
        """In a race an empty token stays up, and one with the wrong icon is turned back."""
        return token in self.turned and (self.phase == "hunt" or self.tokens[token] is None)

    def take(self, count: int) -> list[int]:
        """Cards from the top of the pile, or what is there."""
        taken, self.pile = self.pile[:count], self.pile[count:]
        return taken

    def give(self, seat: int, cards: list[int]) -> None:
        self.hands[seat] += cards
        self.fresh += cards

    def remove(self, seat: int, cards: list[int]) -> None:
        gone = set(cards)
        self.hands[seat] = [card for card in self.hands[seat] if card not in gone]
        self.fresh = [card for card in self.fresh if card not in gone]


SHAPE: TypeAdapter[SentenceGame] = shape_of(SentenceGame)


def load(state: State) -> SentenceGame:
    game = read_as(SHAPE, state, "state")
    check_table(game, is_over=game.phase == "over")
    _check_cards(game)
    _check_tokens(game)
    _check_play(game)
    if game.phase in ("tiebreak", "over"):
        require(not game.pile, "pile", "the game has ended with cards left to draw")
        leaders = game.leaders()
        fits = len(leaders) > 1 if game.winner is None else game.winner in leaders
        require(fits, "scores", "the scores do not fit the end of the game")
    return game


def _check_cards(game: SentenceGame) -> None:
    size = len(game.players)
    require(len(game.hands) == len(game.scores) == size, "hands", "the piles do not fit the seats")
    cards = sorted(chain(game.pile, *game.hands, *game.scores))
    require(cards == list(range(len(game.pack))), "pile", "a card is lost or copied")
    held = set(chain(*game.hands))
    fresh = set(game.fresh)
    require(fresh <= held and len(fresh) == len(game.fresh), "fresh", "a new card is in no hand")
    if game.phase == "passing":
        chosen = set(game.passing)
        givers = sum(not chosen.isdisjoint(hand) for hand in game.hands)
        fits = givers == len(game.passing) and bool(game.waiting_for())
    else:
        fits = not game.passing
    require(fits, "passing", "the cards to pass do not fit the hands")


def _check_tokens(game: SentenceGame) -> None:
    # Counter's own comparison is several times slower than a dict's.
    require(Counter(game.tokens).items() == _TOKEN_COUNTS.items(), "tokens", "a token is wrong")
    wants = game.phase in ("hunt", "race")
    require(wants == (game.wanted is not None), "wanted", "the icon does not fit the stage")
    most = {"hunt": HUNT_TURNS - 1, "race": len(ALL_TOKENS), "tiebreak": len(ALL_TOKENS)}
    count = len(game.turned)
    require(len(set(game.turned)) == count <= most.get(game.phase, 0), "turned", "too many tokens")
    for token in game.turned:
        require(0 <= token < len(ALL_TOKENS), "turned", "there is no such token")
        icon = game.tokens[token]
        missed = icon != game.wanted if wants else icon is None
        require(missed, "turned", "the token was already found")


def _check_play(game: SentenceGame) -> None:
    play = game.play
    if play is None:
        require(game.phase not in ("played", "unsure"), "play", "the sentence is missing")
        return
    require(game.phase == PHASE_AFTER[play.verdict], "play", "the ruling does not fit the stage")
    home = (game.scores if play.verdict == "valid" else game.hands)[game.turn]
    cards = set(play.cards)
    fits = len(cards) == len(play.cards) == len(play.texts) and cards.issubset(home)
    require(fits, "play", "the sentence is not made of the player's cards")
    require(not (play.overruled and play.verdict == "unsure"), "play", "nothing was decided")
