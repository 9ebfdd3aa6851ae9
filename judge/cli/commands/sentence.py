"""`judge sentence`"""

from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.cards import CardsArgument, DeckOption, OxfordOption, typed_card
from judge.cli.output import INVALID, Format, FormatOption, print_json, say

if TYPE_CHECKING:
    from judge.plays import SentenceRuling


def sentence(
    cards: CardsArgument,
    deck: DeckOption = None,
    oxford_comma: OxfordOption = True,
    explain: Annotated[bool, typer.Option("--explain", help="Add spaCy's parse.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Rule on a play: do these cards, in this order, make a sentence?"""
    from judge.decks import load_deck
    from judge.plays import rule_sentence

    ruling = rule_sentence(
        [typed_card(card) for card in cards],
        deck=load_deck(deck) if deck else None,
        oxford_comma=oxford_comma,
        explain=explain,
    )
    if output is Format.JSON:
        print_json(ruling)
    else:
        _show(ruling)
    if ruling.verdict == "invalid":
        raise typer.Exit(INVALID)


def _show(ruling: "SentenceRuling") -> None:
    if ruling.sentence:
        say(ruling.sentence, "bold green")
        say(f"{ruling.verdict.capitalize()}: {ruling.points} points.")
    else:
        say("Not a sentence yet.", "bold red")
    for place, card in enumerate(ruling.cards, start=1):
        if card.stands_for:
            say(f"Card {place}, a blank, stands for a {' or a '.join(card.stands_for)}.")
    for problem in ruling.problems:
        say(f"{problem.message} ({problem.code})")
    if ruling.suggestion:
        say(f"Try this: {ruling.suggestion.message}", "yellow")
        say(f"  {ruling.suggestion.sentence}")
    words = ruling.explain or ()
    for word in words:
        say(f"  {word.text:<16} {word.pos:<6} {word.tag:<5} {word.dep:<10} {words[word.head].text}")
