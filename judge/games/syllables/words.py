"""A word before the judge, and then before the table.

A ruling changes nothing by itself. It stands once the player moves, looks or ends the turn.
"""

import unicodedata

from judge import limits
from judge.errors import InputError, within
from judge.games.syllables.events import WordRuled
from judge.games.syllables.moves import OverruleWord, SayWord
from judge.games.syllables.state import Said, SyllableGame
from judge.games.table import Decision, Overruled
from judge.pictures import headword, rule_word
from judge.problems import Problem
from judge.syllables import split_as
from judge.text import clean_text

_FAULTS_OF_FORM = ("not_one_word", "unknown_word")


def letters(word: str) -> str:
    """A word without its capitals or the marks of a sounding-out."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).casefold()))


def base_word(game: SyllableGame, word: str) -> str:
    """The word that this is a form of, on the picture in play: "tree" for "trees"."""
    return headword(word, game.card, game.language)


def say_word(game: SyllableGame, move: SayWord) -> None:
    try:
        word = clean_text(move.word, "word", limits.WORD_CHARACTERS)
        ruling = rule_word(
            word,
            picture=game.card,
            language=game.language,
            sounded=move.sounded,
            die=game.die,
        )
    except InputError as error:
        raise within("move", error) from None
    if game.led_here and letters(base_word(game, word)) == letters(base_word(game, game.led_here)):
        raise game.illegal("same_word", word=game.led_here)
    if ruling.verdict == "valid":
        word = ruling.did_you_mean or word
    syllables = ruling.syllables
    count = ruling.spaces or (syllables and syllables.count) or None
    split = ruling.split
    problems = tuple(Problem(each.code, each.severity, each.message) for each in ruling.problems)
    may_retry = game.said is None and any(each.code in _FAULTS_OF_FORM for each in problems)
    game.said = Said(word, ruling.verdict, count, split, problems, False, may_retry)
    game.phase = game.phase_after(ruling.verdict)
    message = problems[0].message if problems else game.text("word_valid", word=word)
    spaces = earned(game.said)
    game.recent.append(
        WordRuled(
            game.next_number(), message, move.seat, word, ruling.verdict, spaces, split, problems
        )
    )


def earned(said: Said) -> int:
    return said.count or 0 if said.verdict == "valid" else 0


def open_verdicts(game: SyllableGame) -> tuple[Decision, ...]:
    """What the table may decide now."""
    said = game.said
    if said is None or said.overruled:
        return ()
    verdicts: tuple[Decision, ...] = ("valid", "invalid")
    return tuple(verdict for verdict in verdicts if verdict != said.verdict)


def overrule(game: SyllableGame, move: OverruleWord) -> None:
    said = game.said
    if said is None:
        raise game.illegal("no_ruling")
    if said.overruled:
        raise game.illegal("already_decided")
    count = move.spaces or said.count
    recounted = move.verdict == "valid" and count != said.count
    if move.verdict == said.verdict and not recounted:
        raise game.illegal("already_ruled")
    if count is None and game.phase_after(move.verdict) == "move":
        raise game.illegal("count_needed", word=said.word)
    split = said.split
    if recounted and count:
        split = split_as("".join(split), game.language, count)
        split = split if len(split) == count else ()
    game.said = Said(said.word, move.verdict, count, split, (), overruled=True)
    game.phase = game.phase_after(move.verdict)
    message = game.text(f"table_{move.verdict}", word=said.word)
    game.recent.append(Overruled(game.next_number(), message, game.turn, move.verdict))
