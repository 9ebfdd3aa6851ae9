import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from api.app import create_app

PAGE = Path(__file__).parents[2] / "docs" / "game-client.md"


@pytest.mark.parametrize("game", ["sentences", "syllables"])
def test_the_manuals_client_plays_a_whole_game(game, capsys):
    example = {}
    exec(re.search(r"```python(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1], example)
    tries = [{"type": "end_turn"}, {"type": "overrule", "verdict": "valid"}]

    def idle(view):
        if len(tries) > 1:
            return tries.pop()
        match view["moves"][0]:
            case {"type": "draw", "areas": areas}:
                return {"type": "draw", "area": areas[0]}
            case {"type": "pass_card", "cards": cards}:
                return {"type": "pass_card", "card": cards[0]}
            case {"type": "turn_token", "tokens": tokens}:
                return {"type": "turn_token", "token": tokens[view["event_count"] % len(tokens)]}
        return tries[0]

    assert example["play"](TestClient(create_app()), game, ["Ann", "Ben"], {1: idle}) == 0
    assert "to decide on now" in capsys.readouterr().out
