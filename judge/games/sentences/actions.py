"""The six action cards."""

from judge.decks import Action
from judge.errors import IllegalMoveError
from judge.games.sentences import tokens
from judge.games.sentences.cards import check_held, counted, draw
from judge.games.sentences.events import (
    ActionPlayed,
    CardChosen,
    CardsPassed,
    CardsStolen,
    HandsTraded,
)
from judge.games.sentences.moves import PassCard, PlayAction
from judge.games.sentences.state import SentenceGame

_STOLEN = 2


def targets(game: SentenceGame, action: Action) -> tuple[int, ...]:
    aimed = action in ("steal_2", "trade_all")
    return tuple(seat for seat in game.seats if aimed and seat != game.turn)


def play_action(game: SentenceGame, move: PlayAction) -> None:
    if game.acted:
        raise IllegalMoveError("You can only play one action card in a turn.")
    check_held(game, move.seat, [move.card])
    card = game.pack[move.card]
    if card.action is None:
        raise IllegalMoveError("That is not an action card.")
    choices = targets(game, card.action)
    if choices and move.target not in choices:
        raise IllegalMoveError(f"Choose another player for “{card.text}”.")
    if not choices and move.target is not None:
        raise IllegalMoveError(f"You don't choose a player for “{card.text}”.")
    game.remove(move.seat, [move.card])
    game.scores[move.seat].append(move.card)
    game.acted, game.play = True, None
    message = f"{game.player} plays “{card.text}”."
    game.recent.append(
        ActionPlayed(game.next_number(), message, move.seat, card.action, move.target)
    )
    if move.target is not None:
        (_steal if card.action == "steal_2" else _trade)(game, move.target)
    elif card.action == "treasure_hunt":
        if tokens.prize(game):
            tokens.start_search(game, "hunt", card.token)
    elif card.action == "pass_left":
        game.phase = "passing"
        _pass_when_ready(game)
    else:
        draw(game, 2 if card.action == "take_2" else 3)


def choose_card(game: SentenceGame, move: PassCard) -> None:
    check_held(game, move.seat, [move.card])
    game.passing.append(move.card)
    message = f"{game.players[move.seat]} has chosen a card to pass."
    game.recent.append(CardChosen(game.next_number(), message, move.seat))
    _pass_when_ready(game)


def _pass_when_ready(game: SentenceGame) -> None:
    if game.waiting_for():
        return
    gifts = [[card for card in hand if card in game.passing] for hand in game.hands]
    for seat, gift in enumerate(gifts):
        game.remove(seat, gift)
        game.give(game.left_of(seat), gift)
    game.phase, game.passing = "turn", []
    game.recent.append(CardsPassed(game.next_number(), "The cards go to the left.", game.turn))


def _steal(game: SentenceGame, target: int) -> None:
    cards = game.shuffled(game.hands[target])[:_STOLEN]
    game.remove(target, cards)
    game.give(game.turn, cards)
    message = f"{game.player} takes {counted(len(cards))} from {game.players[target]}."
    game.recent.append(CardsStolen(game.next_number(), message, game.turn, target, len(cards)))


def _trade(game: SentenceGame, target: int) -> None:
    # Sorted, since the order of a hand tells when each card was drawn.
    mine, theirs = sorted(game.hands[game.turn]), sorted(game.hands[target])
    game.remove(game.turn, mine)
    game.remove(target, theirs)
    game.give(game.turn, theirs)
    game.give(target, mine)
    message = f"{game.player} and {game.players[target]} trade hands."
    game.recent.append(HandsTraded(game.next_number(), message, game.turn, target))
