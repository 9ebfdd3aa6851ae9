"""The secret numbers: looking at a clue's chip, and naming them all at the safe."""

from judge.games.syllables.board import AREAS, CLUES, Area
from judge.games.syllables.events import ChipLookedAt, NumberNamed, SafeChipTurned, SentToClue
from judge.games.syllables.state import NUMBERS, Piece, SyllableGame
from judge.games.table import GameWon


def look(game: SyllableGame, area: Area) -> None:
    game.phase, game.said, game.die, game.led_here = "looking", None, None, None
    game.piece.may_throw = False
    _learn(game.piece, area)
    message = game.text("chip_looked_at", area)
    game.recent.append(ChipLookedAt(game.next_number(), message, game.turn, area))


def turn_safe_chip(game: SyllableGame) -> None:
    game.phase, area = "naming", game.safe[game.opened]
    message = game.text("safe_chip_turned", area)
    game.recent.append(SafeChipTurned(game.next_number(), message, game.turn, area))


def name_number(game: SyllableGame, number: int) -> None:
    if number not in NUMBERS:
        raise game.illegal("no_such_number")
    area = game.safe[game.opened]
    right = number == game.chips[area]
    message = game.text("number_right" if right else "number_wrong", number=number)
    game.recent.append(NumberNamed(game.next_number(), message, game.turn, area, number, right))
    if not right:
        _send_to_clue(game, area)
        return
    for piece in game.pieces:
        _learn(piece, area)
    game.opened += 1
    if game.opened < len(AREAS):
        turn_safe_chip(game)
    else:
        game.phase, game.winner = "over", game.turn
        game.recent.append(GameWon(game.next_number(), game.text("game_won"), game.turn))


def _send_to_clue(game: SyllableGame, area: Area) -> None:
    """The player has checked the chip, so they alone now see its number."""
    _learn(game.piece, area)
    game.piece.space, game.piece.may_throw = CLUES[area], True
    game.phase, game.opened, game.safe = "looking", 0, game.shuffled(game.safe)
    message = game.text("sent_to_clue", area)
    game.recent.append(SentToClue(game.next_number(), message, game.turn, area, CLUES[area]))


def _learn(piece: Piece, area: Area) -> None:
    if area not in piece.known:
        piece.known.append(area)
