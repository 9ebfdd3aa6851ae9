"""Points out rude words and web addresses on cards. No message repeats them."""

from collections.abc import Sequence

from judge.plays.classifier import ReadCard
from judge.plays.results import PlayProblem


def rude_cards(play: Sequence[ReadCard], *, manners: bool) -> tuple[PlayProblem, ...]:
    """A warning for each such card, or an error where `manners` is on."""
    advice = "Choose other words for it." if manners else "Can you think of other words?"
    return tuple(
        PlayProblem(
            "rude_word",
            "error" if manners else "warning",
            f"Card {at + 1} has a {card.rudeness} on it. {advice}",
            (at,),
        )
        for at, card in enumerate(play)
        if card.rudeness
    )
