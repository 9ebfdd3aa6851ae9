"""The course of a sentence game: the deal, who may do what and when, and the end."""

from judge.decks import Deck
from judge.errors import IllegalMoveError
from judge.games.chance import Chance
from judge.games.sentences import actions, plays, tokens
from judge.games.sentences.cards import check_held, counted, draw
from judge.games.sentences.events import CardsSwapped
from judge.games.sentences.moves import (
    PassCard,
    PlayAction,
    PlaySentence,
    SentenceMove,
    StopHunt,
    SwapCards,
    TurnToken,
)
from judge.games.sentences.pack import write_pack
from judge.games.sentences.state import ALL_TOKENS, HUNT_TURNS, Phase, SentenceGame
from judge.games.table import EndTurn, GameWon, Overrule, TurnStarted

DEALT = 5
DRAWN = 2

# The moves of each phase, and what a player who tries another is told.
_OPEN: dict[Phase, tuple[tuple[str, ...], str]] = {
    "turn": (
        ("sentence", "action", "swap", "end_turn"),
        "You can't do that now. Play some cards, swap some, or end your turn.",
    ),
    "played": (("end_turn",), "You have played your sentence, so it's time to end your turn."),
    "unsure": ((), "First the table must decide whether the sentence counts."),
    "passing": (("pass_card",), "First everyone chooses a card to pass to the left."),
    "hunt": (("turn_token", "stop_hunt"), "First finish your treasure hunt."),
    "race": (("turn_token",), "The race is on! Turn over a token."),
    "tiebreak": (("turn_token",), "The race is on! Turn over a token."),
}
_NOT_YOU: dict[Phase, str] = {
    "passing": "You have no more cards to pass. Wait for the others to choose.",
    "tiebreak": "Only the players with the most points are in this race.",
}


def start(players: list[str], chance: Chance, deck: Deck) -> SentenceGame:
    """The last seat deals, so the first seat begins."""
    cards = chance.shuffled(range(deck.size))
    mixed = chance.shuffled(ALL_TOKENS)
    dealt = DEALT * len(players)
    game = SentenceGame(
        players=players,
        chance=chance.key,
        told=0,
        turn=0,
        deck=write_pack(deck),
        pile=cards[dealt:],
        hands=[cards[seat : dealt : len(players)] for seat in range(len(players))],
        scores=[[] for _ in players],
        fresh=[],
        tokens=mixed,
        turned=[],
        phase="turn",
        acted=False,
        passing=[],
        recent=[],
    )
    _start_turn(game, 0)
    return game


def apply(game: SentenceGame, move: SentenceMove) -> None:
    _check_open(game, move)
    match move:
        case PlaySentence():
            plays.play_sentence(game, move)
        case Overrule():
            plays.overrule(game, move)
        case PlayAction():
            actions.play_action(game, move)
        case PassCard():
            actions.choose_card(game, move)
        case SwapCards():
            _swap(game, move)
        case TurnToken():
            _turn_token(game, move)
        case StopHunt():
            tokens.give_up_hunt(game)
        case EndTurn():
            _end_turn(game)


def _check_open(game: SentenceGame, move: SentenceMove) -> None:
    if game.winner is not None:
        raise IllegalMoveError(f"The game is over, and {game.players[game.winner]} has won.")
    if move.type == "overrule":
        return
    open_types, otherwise = _OPEN[game.phase]
    if move.seat not in game.waiting_for():
        raise IllegalMoveError(
            _NOT_YOU.get(game.phase, f"Wait a moment: it's {game.player}'s turn.")
        )
    if move.type not in open_types:
        raise IllegalMoveError(otherwise)


def _start_turn(game: SentenceGame, seat: int) -> None:
    game.turn, game.phase, game.acted = seat, "turn", False
    game.recent.append(TurnStarted(game.next_number(), f"It's {game.player}'s turn.", seat))
    draw(game, DRAWN)


def _swap(game: SentenceGame, move: SwapCards) -> None:
    if game.acted:
        raise IllegalMoveError("You can't swap cards after playing an action card.")
    cards = list(move.cards)
    check_held(game, move.seat, cards)
    _forget_turn(game)
    game.remove(move.seat, cards)
    game.pile += cards
    game.give(move.seat, game.take(len(cards)))
    message = f"{game.player} swaps {counted(len(cards))}."
    game.recent.append(CardsSwapped(game.next_number(), message, move.seat, len(cards)))
    _move_on(game)


def _end_turn(game: SentenceGame) -> None:
    scored = game.play.cards if game.play and game.phase == "played" else []
    _forget_turn(game)
    if scored and tokens.prize(game) and (last := game.pack[scored[-1]]).type == "exclamation":
        tokens.start_search(game, "race", last.token)
    else:
        _move_on(game)


def _forget_turn(game: SentenceGame) -> None:
    held = set(game.hands[game.turn])
    game.play, game.fresh = None, [card for card in game.fresh if card not in held]
    game.barred = []


def _move_on(game: SentenceGame) -> None:
    if game.pile:
        _start_turn(game, game.left_of(game.turn))
    elif len(leaders := game.leaders()) == 1:
        _win(game, leaders[0])
    else:
        tokens.start_search(game, "tiebreak", None)


def _turn_token(game: SentenceGame, move: TurnToken) -> None:
    phase = game.phase
    found = tokens.turn_over(game, move.seat, move.token)
    if found and phase == "tiebreak":
        _win(game, move.seat)
    elif found:
        tokens.award(game, move.seat)
        tokens.mix(game)
        if phase == "race":
            _move_on(game)
    elif phase == "hunt" and len(game.turned) == HUNT_TURNS:
        tokens.give_up_hunt(game)


def _win(game: SentenceGame, seat: int) -> None:
    game.phase, game.winner, game.turned = "over", seat, []
    message = f"{game.players[seat]} wins with {counted(len(game.scores[seat]))}!"
    game.recent.append(GameWon(game.next_number(), message, seat))
