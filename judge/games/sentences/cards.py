"""Drawing cards, and making sure that a player holds the ones that a move names."""

from collections.abc import Sequence

from judge.errors import IllegalMoveError
from judge.games.sentences.events import CardsDrawn
from judge.games.sentences.state import SentenceGame


def counted(count: int) -> str:
    return "1 card" if count == 1 else f"{count or 'no'} cards"


def draw(game: SentenceGame, count: int) -> None:
    cards = game.take(count)
    game.give(game.turn, cards)
    message = f"{game.player} draws {counted(len(cards))}."
    if not game.pile:
        message += " The pile is empty, so this is the last turn!"
    game.recent.append(CardsDrawn(game.next_number(), message, game.turn, len(cards)))


def check_held(game: SentenceGame, seat: int, cards: Sequence[int]) -> None:
    named = set(cards)
    if not named.issubset(game.hands[seat]):
        raise IllegalMoveError("You can only use cards that are in your hand.")
    if len(named) < len(cards):
        raise IllegalMoveError("You can only use each card once.")
