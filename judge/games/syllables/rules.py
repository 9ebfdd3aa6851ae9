"""The course of a syllable game: who starts, who may do what and when, drawing and moving."""

from judge.decks import PictureDeck
from judge.games.chance import Chance
from judge.games.syllables import safe, words
from judge.games.syllables.board import AREAS, HEADQUARTERS, SPACES, Area, reachable
from judge.games.syllables.events import DieThrown, PictureDrawn, PieceMoved, StackShuffled
from judge.games.syllables.moves import (
    DrawPicture,
    LookAtChip,
    MovePiece,
    NameNumber,
    OverruleWord,
    SayWord,
    SyllableMove,
    ThrowDie,
    TrySafe,
)
from judge.games.syllables.pack import write_pack
from judge.games.syllables.state import NUMBERS, Phase, Piece, Said, Stack, SyllableGame
from judge.games.table import EndTurn, TurnStarted
from judge.languages import Language
from judge.pictures import all_scenes
from judge.syllables import count_word

DIE = (1, 2, 2, 3, 3, 4)

_OPEN: dict[Phase, tuple[str, ...]] = {
    "draw": ("draw",),
    "word": ("word", "end_turn"),
    "unsure": (),
    "refused": ("end_turn",),
    "move": ("move",),
    "throw": ("throw",),
    "look": ("look",),
    "looking": ("end_turn",),
    "safe": ("try_safe", "end_turn"),
    "naming": ("name_number",),
    "over": (),
}


def start(
    players: list[str], chance: Chance, language: Language, deck: PictureDeck | None
) -> SyllableGame:
    pack, pictures = write_pack(deck, language) if deck else (None, _built_in_stacks())
    # The chips come first, so that a seed keeps its numbers when pictures are added.
    chips = dict(zip(AREAS, chance.shuffled(NUMBERS), strict=False))
    safe_chips = chance.shuffled(AREAS)
    stacks = {area: Stack(chance.shuffled(pictures[area]), []) for area in AREAS}
    game = SyllableGame(
        players=players,
        chance=chance.key,
        told=0,
        turn=0,
        language=language,
        deck=pack,
        pieces=[Piece(HEADQUARTERS, may_throw=False, known=[]) for _ in players],
        stacks=stacks,
        chips=chips,
        safe=safe_chips,
        opened=0,
        phase="draw",
        recent=[],
    )
    counts = [_name_syllables(name, language) for name in players]
    _start_turn(game, counts.index(max(counts)))
    return game


def open_types(game: SyllableGame) -> tuple[str, ...]:
    """The moves of the player whose turn it is, apart from the table's."""
    if game.phase == "draw" and game.piece.may_throw:
        return ("draw", "throw")
    return _OPEN[game.phase] + (("word",) if game.said and game.said.may_retry else ())


def apply(game: SyllableGame, move: SyllableMove) -> None:
    _check_open(game, move)
    match move:
        case DrawPicture():
            _draw(game, move.area)
        case SayWord():
            words.say_word(game, move)
        case OverruleWord():
            words.overrule(game, move)
        case MovePiece() if game.said:
            _move(game, game.said, move.to)
        case ThrowDie():
            _throw(game)
        case LookAtChip() if game.area:
            safe.look(game, game.area)
        case TrySafe():
            safe.turn_safe_chip(game)
        case NameNumber():
            safe.name_number(game, move.number)
        case EndTurn():
            _start_turn(game, game.left_of(game.turn))


def _check_open(game: SyllableGame, move: SyllableMove) -> None:
    if game.phase == "over":
        raise game.illegal("game_over")
    if move.type == "overrule":
        return
    if move.seat != game.turn:
        raise game.illegal("not_your_turn")
    if move.type not in open_types(game):
        raise game.illegal(f"now_{game.phase}")


def _built_in_stacks() -> dict[Area, list[str]]:
    scenes = all_scenes().values()
    return {area: sorted(scene.id for scene in scenes if scene.area == area) for area in AREAS}


def _name_syllables(name: str, language: Language) -> int:
    """A first name is what comes before the first space. One that cannot be counted has none."""
    return count_word(name.split(maxsplit=1)[0], language).count or 0


def _start_turn(game: SyllableGame, seat: int) -> None:
    game.turn, game.phase = seat, "draw"
    game.picture = game.die = game.said = game.led_here = None
    game.recent.append(TurnStarted(game.next_number(), game.text("turn_started"), seat))


def _draw(game: SyllableGame, chosen: Area | None) -> None:
    area = game.area or chosen
    if area is None:
        raise game.illegal("choose_stack")
    if chosen not in (area, None):
        raise game.illegal("wrong_stack", area)
    stack = game.stacks[area]
    if not stack.pile:
        stack.pile, stack.discards = game.shuffled(stack.discards), []
        message = game.text("stack_shuffled", area)
        game.recent.append(StackShuffled(game.next_number(), message, game.turn, area))
    picture = stack.pile.pop(0)
    stack.discards.append(picture)
    game.phase, game.picture = "word", picture
    message = game.text("picture_drawn", area)
    game.recent.append(PictureDrawn(game.next_number(), message, game.turn, area, picture))


def _move(game: SyllableGame, said: Said, to: str) -> None:
    path = reachable(game.piece.space, words.earned(said)).get(to)
    if path is None:
        raise game.illegal("out_of_reach", spaces=said.count)
    space = SPACES[to]
    game.piece.space, game.piece.may_throw, game.said = to, space.kind == "clue", None
    message = game.text("moved" if space.kind == "path" else f"moved_{space.kind}", space.area)
    game.recent.append(PieceMoved(game.next_number(), message, game.turn, to, path))
    if space.kind == "clue":
        game.phase, game.led_here = "throw", words.base_word(game, said.word)
    elif space.kind == "headquarters":
        game.phase = "safe"
    else:
        _start_turn(game, game.left_of(game.turn))


def _throw(game: SyllableGame) -> None:
    if game.phase == "draw":
        _draw(game, None)
    die = game.shuffled(DIE)[0]
    game.phase, game.die = "word", die
    message = game.text("die_thrown", face="4+" if die == DIE[-1] else die)
    game.recent.append(DieThrown(game.next_number(), message, game.turn, die))
