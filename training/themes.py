"""Lists and pairs on everyday themes: "pizza| chips and cake", but "tuna pasta and peas".

Only the words themselves tell these apart, and published text has too few of them.
"""

import random
import tomllib
from collections.abc import Iterator
from pathlib import Path

from training.lists import Row

_LINES_A_THEME = 900


def lines(chance: random.Random) -> Iterator[str]:
    themes = tomllib.loads(Path(__file__).with_name("themes.toml").read_text("utf-8"))
    for theme in themes.values():
        items, firsts, seconds = (
            [item.replace("_", " ") for item in theme.get(key, "").split()]
            for key in ("items", "firsts", "seconds")
        )
        long = [item for item in items if " " in item]
        for _ in range(_LINES_A_THEME):
            chosen = chance.sample(items, chance.choice((2, 2, 2, 3, 3, 3, 4)))
            if chance.random() < (0.9 if len(chosen) == 2 else 0.12):
                is_made = firsts and chance.random() < 0.6
                made = f"{chance.choice(firsts)} {chance.choice(seconds)}" if is_made else None
                chosen[chance.randrange(len(chosen) - 1)] = made or chance.choice(long)
            before, after = chance.choice(theme["frames"]).split("{}")
            connector = "or" if chance.random() < 0.1 and before else "and"
            if len(set(chosen)) == len(chosen):
                yield Row(before.strip(), chosen, [], connector, after.strip(), "own").line(chosen)
