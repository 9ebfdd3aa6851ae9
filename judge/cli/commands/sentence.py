"""`judge sentence`"""

from typing import Annotated

import typer

import judge
from judge.cli.cards import CardsArgument, DeckOption, OxfordOption, typed_card
from judge.cli.output import (
    FormatOption,
    answer,
    say,
)


def sentence(
    cards: CardsArgument,
    deck: DeckOption = None,
    oxford_comma: OxfordOption = True,
    explain: Annotated[bool, typer.Option("--explain", help="Add spaCy's parse.")] = False,
    manners: Annotated[
        bool, typer.Option("--manners", help="Refuse rude words and web addresses.")
    ] = False,
    output: FormatOption = "text",
) -> None:
    """Rule on a play: do these cards, in this order, make a sentence?"""
    ruling = judge.rule_sentence(
        [typed_card(card) for card in cards],
        deck=judge.load_deck(deck) if deck else None,
        oxford_comma=oxford_comma,
        explain=explain,
        manners=manners,
    )
    answer(ruling, output, _show)


def _show(ruling: "judge.SentenceRuling") -> None:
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
