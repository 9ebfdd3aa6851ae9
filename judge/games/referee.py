"""The way in to both games: pure functions from a state and a move to a new state and events.

A state is plain JSON data. Each call reads it into a checked copy, and changes only that copy.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal, get_args

from judge import limits
from judge.decks import DEFAULT_DECK, DeckLike, PictureDeck, find_deck, find_game_deck
from judge.english import rudeness
from judge.errors import IllegalMoveError, InputError
from judge.games import saved
from judge.games.chance import Chance
from judge.games.saved import State
from judge.games.sentences import bot as sentence_bot
from judge.games.sentences import plays
from judge.games.sentences import rules as sentence_rules
from judge.games.sentences import state as sentence_state
from judge.games.sentences import view as sentence_view
from judge.games.sentences.moves import SENTENCE_MOVE, PlaySentence, SentenceMove
from judge.games.sentences.state import SentenceGame
from judge.games.sentences.view import SentenceView
from judge.games.syllables import bot as syllable_bot
from judge.games.syllables import rules as syllable_rules
from judge.games.syllables import state as syllable_state
from judge.games.syllables import view as syllable_view
from judge.games.syllables.moves import SYLLABLE_MOVE, SayWord, SyllableMove
from judge.games.syllables.state import SyllableGame
from judge.games.syllables.view import SyllableView
from judge.games.table import FEWEST_PLAYERS, MOST_PLAYERS, Event, Level, Move, Table
from judge.languages import LANGUAGES
from judge.text import check_choice, check_text, clean_text, quoted

GameName = Literal["sentences", "syllables"]
Game = SentenceGame | SyllableGame

GAMES: tuple[GameName, ...] = get_args(GameName)
LEVELS: tuple[Level, ...] = get_args(Level)

# A longer deck may take more than a moment to open.
_SMALL_DECK_CHARACTERS = 20_000


@dataclass(frozen=True)
class GameStep:
    """A game after its start or a move. `state` has every secret; `events` has none."""

    state: State
    events: tuple[Event, ...]
    waiting_for: tuple[int, ...]
    winner: int | None


def start_game(
    game: GameName,
    players: Sequence[str],
    *,
    seed: int | str | None = None,
    deck: DeckLike | PictureDeck | None = None,
    language: str = "en",
    manners: bool = False,
) -> GameStep:
    """Start a game of `sentences` or `syllables`. The same seed and moves give the same game.

    With `manners`, rude words and web addresses are refused, in plays and in players' names.
    """
    names, chance = _names(players), _chance(seed)
    for seat, name in enumerate(names if manners else ()):
        if rude := rudeness(name):
            raise InputError(f"Should be a name, without a {rude}.", f"players[{seat}]")
    table = _deal(game, names, chance, deck, language)
    table.manners = bool(manners)
    return _step(table, 0)


def _deal(
    game: GameName,
    names: list[str],
    chance: Chance,
    deck: DeckLike | PictureDeck | None,
    language: str,
) -> Game:
    if check_choice(game, "game", GAMES) == "sentences":
        check_choice(language, "language", ["en"])
        cards = find_deck(DEFAULT_DECK if deck is None else deck)
        return sentence_rules.start(names, chance, cards)
    own = find_game_deck("syllables", deck)
    language = check_choice(language, "language", LANGUAGES)
    return syllable_rules.start(names, chance, language, own)


def make_move(state: State, move: Move | Mapping[str, object]) -> GameStep:
    """Make a move. One that the rules do not allow raises IllegalMoveError, which says why."""
    return play_move(open_game(state), move)


def play_move(game: Game, move: Move | Mapping[str, object]) -> GameStep:
    """The same for a game that is already open, which it changes."""
    if isinstance(game, SentenceGame):
        return play_sentences(game, saved.read_as(SENTENCE_MOVE, move, "move"))
    return play_syllables(game, saved.read_as(SYLLABLE_MOVE, move, "move"))


def view_game(state: State, seat: int) -> SentenceView | SyllableView:
    """What a seat may see, and the moves open to it."""
    return view_of(open_game(state), seat)


def bot_move(state: State, seat: int, *, level: Level = "easy") -> Move:
    """A bot's move for a seat that the game is waiting for, chosen from its view alone."""
    return choose_move(view_game(state, seat), check_choice(level, "level", LEVELS))


def open_game(state: State) -> Game:
    if check_choice(saved.game_of(state), "state.game", GAMES) == "sentences":
        return sentence_state.load(state)
    return syllable_state.load(state)


def open_sentences(state: State) -> SentenceGame:
    check_choice(saved.game_of(state), "state.game", ["sentences"])
    return sentence_state.load(state)


def open_syllables(state: State) -> SyllableGame:
    check_choice(saved.game_of(state), "state.game", ["syllables"])
    return syllable_state.load(state)


def is_slow_to_open(state: State) -> bool:
    deck = state.get("deck")
    return isinstance(deck, str) and len(deck) > _SMALL_DECK_CHARACTERS


def is_slow_move(game: SentenceGame, move: SentenceMove) -> bool:
    """Whether the move plays a card that is new to the judge."""
    if not isinstance(move, PlaySentence) or move.seat != game.turn:
        return False
    return plays.needs_reading(game, move)


def play_sentences(game: SentenceGame, move: SentenceMove) -> GameStep:
    _check_seat(game, move.seat, "move.seat")
    old = len(game.recent)
    sentence_rules.apply(game, move)
    return _step(game, old)


def play_syllables(game: SyllableGame, move: SyllableMove) -> GameStep:
    _check_seat(game, move.seat, "move.seat")
    # The list of rude words is English, and some of them are harmless in other languages.
    minds = game.manners and game.language == "en"
    if (
        minds
        and isinstance(move, SayWord)
        and (rude := rudeness(f"{move.word[:200]} {move.sounded}"[:400]))
    ):
        raise IllegalMoveError(f"That is a {rude}. Choose another word.")
    old = len(game.recent)
    syllable_rules.apply(game, move)
    return _step(game, old)


def view_of(game: Game, seat: int) -> SentenceView | SyllableView:
    _check_seat(game, seat, "seat")
    if isinstance(game, SentenceGame):
        return sentence_view.view(game, seat)
    return syllable_view.view(game, seat)


def choose_move(view: SentenceView | SyllableView, level: Level) -> Move:
    # A bot's whims come from what it sees, never from the game's own luck.
    whim = Chance.seeded((view.seat, view.event_count, *(event.message for event in view.events)))
    if isinstance(view, SentenceView):
        return sentence_bot.choose(view, level, whim)
    return syllable_bot.choose(view, level, whim)


def _step(game: Game, old_events: int) -> GameStep:
    events = tuple(game.recent[old_events:])
    saved.forget_old(game.recent)
    return GameStep(saved.write(game), events, game.waiting_for(), game.winner)


def _names(players: Sequence[str]) -> list[str]:
    if not isinstance(players, list | tuple) or not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise InputError(f"Should be {FEWEST_PLAYERS} to {MOST_PLAYERS} names.", "players")
    names = [
        clean_text(name, f"players[{seat}]", limits.WORD_CHARACTERS)
        for seat, name in enumerate(players)
    ]
    for seat, name in enumerate(names):
        # Cleaning can lengthen a name, by taking a letter apart.
        if not check_text(name, f"players[{seat}]", limits.WORD_CHARACTERS):
            raise InputError("Should be a name, not empty.", f"players[{seat}]")
    return _told_apart(names)


def _told_apart(names: list[str]) -> list[str]:
    """A second Sam becomes "Sam 2", since every message calls a player by name."""
    taken = {name.casefold() for name in names}
    apart: list[str] = []
    for name in names:
        if name.casefold() in map(str.casefold, apart):
            stem = name[: limits.WORD_CHARACTERS - 2].rstrip()
            numbered = (f"{stem} {number}" for number in count(2))
            apart.append(next(each for each in numbered if each.casefold() not in taken))
            taken.add(apart[-1].casefold())
        else:
            apart.append(name)
    return apart


def _chance(seed: object) -> Chance:
    if seed is None:
        return Chance.seeded(secrets.token_hex())
    return Chance.seeded(
        seed if type(seed) is int else check_text(seed, "seed", limits.CARD_CHARACTERS)
    )


def _check_seat(table: Table, seat: object, field: str) -> None:
    if type(seat) is not int or seat not in table.seats:
        raise InputError(f"Should be from 0 to {table.seats[-1]}, not {quoted(seat)}.", field)
