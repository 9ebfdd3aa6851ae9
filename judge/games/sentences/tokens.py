"""Looking for a token: the Treasure Hunt, the exclamation race and the tie-break."""

from typing import Literal

from judge.decks import Token
from judge.errors import IllegalMoveError
from judge.games.sentences.cards import counted
from judge.games.sentences.events import NotFound, PrizeWon, SearchStarted, TokensMixed, TokenTurned
from judge.games.sentences.state import SentenceGame

PRIZE = 4


def prize(game: SentenceGame) -> int:
    """What a hunt or a race is worth now. For nothing, neither is held."""
    return min(PRIZE, len(game.pile))


def start_search(
    game: SentenceGame, kind: Literal["hunt", "race", "tiebreak"], icon: Token | None
) -> None:
    game.phase, game.wanted = kind, icon
    message = {
        "hunt": f"{game.player} has two tries to find the {icon}.",
        "race": f"Race! Everyone, find the {icon}!",
        "tiebreak": "It's a tie! The first leader to find any picture wins.",
    }[kind]
    seats = game.waiting_for()
    game.recent.append(SearchStarted(game.next_number(), message, game.turn, kind, icon, seats))


def turn_over(game: SentenceGame, seat: int, token: int) -> bool:
    """Turn a token, and say whether it is the one."""
    if not 0 <= token < len(game.tokens):
        raise IllegalMoveError("There is no token there.")
    if game.is_face_up(token):
        raise IllegalMoveError("That token is already face up. Try another one!")
    icon = game.tokens[token]
    found = icon is not None and game.wanted in (icon, None)
    if token not in game.turned:
        game.turned.append(token)
    shown = f"the {icon}" if icon else "an empty token"
    message = f"{game.players[seat]} turns up {shown}{'!' if found else '.'}"
    game.recent.append(TokenTurned(game.next_number(), message, seat, token, icon, found))
    return found


def award(game: SentenceGame, seat: int) -> None:
    cards = game.take(PRIZE)
    game.scores[seat] += cards
    message = f"{game.players[seat]} wins {counted(len(cards))} from the pile."
    game.recent.append(PrizeWon(game.next_number(), message, seat, len(cards)))


def give_up_hunt(game: SentenceGame) -> None:
    message = f"Not found! The {game.wanted} stays hidden this time."
    game.recent.append(NotFound(game.next_number(), message, game.turn, game.wanted))
    mix(game)


def mix(game: SentenceGame) -> None:
    game.tokens = game.shuffled(game.tokens)
    game.phase, game.turned, game.wanted = "turn", [], None
    game.recent.append(TokensMixed(game.next_number(), "The tokens are mixed again.", game.turn))
