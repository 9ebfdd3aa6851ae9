"""Requests that pass validation, and ways to vary them, so that fuzzing reaches the rules."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

DATA = Path(__file__).parents[1] / "data"
GAMES = ("sentences", "syllables")
PICTURE_DECK = {
    "format": 1,
    "game": "syllables",
    "pictures": [
        {"id": "farm", "area": "woods", "words": ["cow", {"word": "tractor", "split": "trac-tor"}]},
        {"id": "shop", "area": "city", "words": ["apple", {"word": "Apfel", "language": "de"}]},
    ],
}


def rows(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


@cache
def turns(client, game):
    """Each state of a game between bots, with the move that was made in it."""
    route = f"/v1/games/{game}"
    step = client.post(route, json={"players": ["Ada", "Ben", "Cy"], "seed": 1}).json()
    found = []
    while step["waiting_for"] and len(found) < 200:
        asked = {"state": step["state"], "seat": step["waiting_for"][0], "level": "hard"}
        move = client.post(f"{route}/bot", json=asked).json()["move"]
        found.append({"state": step["state"], "move": move})
        step = client.post(f"{route}/moves", json=found[-1]).json()
    return found


@cache
def bodies(client):
    """Valid bodies for each route that applies rules."""
    cards = client.get("/v1/decks/starter").json()["cards"]
    decks = [{"format": 1, "cards": cards[start::4]} for start in range(4)]
    plays = [{"cards": row["cards"]} for row in rows("plays.jsonl") + rows("real_plays.jsonl")]
    plays += [
        {"deck": deck, "cards": [{"id": card["id"]} for card in deck["cards"][at::7]]}
        for deck in decks
        for at in range(7)
    ]
    words = [
        {key: row[key] for key in ("word", "picture", "language")} for row in rows("words.jsonl")
    ]
    own = [{"picture": "farm", "deck": PICTURE_DECK}, {"picture": {"words": ["cow", "barn"]}}]
    said = words + [picture | {"word": "cows", "sounded": 1, "die": 1} for picture in own] * 30
    texts = [row["text"] for row in rows("children.jsonl")]
    start = {"players": ["Ada", "Ben"], "seed": 1}
    found = {
        "/v1/rulings/sentence": plays,
        "/v1/rulings/sentence/batch": [{"plays": plays[at::100]} for at in range(100)],
        "/v1/hints/sentence": plays,
        "/v1/rulings/word": said,
        "/v1/rulings/word/batch": [{"words": said[at::50]} for at in range(50)],
        "/v1/hints/word": [*own, {"picture": "city-workshop", "die": 2, "language": "de"}],
        "/v1/syllables": [{"words": [w["word"]], "language": w["language"]} for w in words],
        "/v1/checks": [
            body
            for at in range(50)
            for body in ({"sentences": texts[at::50]}, {"text": " ".join(texts[at::50])})
        ],
        "/v1/decks/check": [{"deck": deck, "hands": 100} for deck in (*decks, PICTURE_DECK)],
        "/v1/games/sentences": [start, *(start | {"deck": deck} for deck in decks)],
        "/v1/games/syllables": [start, start | {"language": "fr"}],
    }
    for game in GAMES:
        moves = turns(client, game)
        seats = [{"state": turn["state"], "seat": turn["move"]["seat"]} for turn in moves]
        route = f"/v1/games/{game}"
        found |= {f"{route}/moves": moves, f"{route}/view": seats, f"{route}/bot": seats}
    return found


def places(value):
    """Each list or object within a value, with each of its keys."""
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@st.composite
def varied(draw, valid, made_up):
    """One of the valid bodies with a change or two. `made_up` is a body drawn from the schema."""
    chance = draw(st.randoms(use_true_random=True))
    body, other = deepcopy(chance.choice(valid)), deepcopy(chance.choice(valid))
    for _ in range(chance.choice([1, 1, 2])):
        if not body:
            break
        # A field first, or else a large state would take nearly every change from a small move.
        field = chance.choice(sorted(body))
        holder, key = chance.choice([(body, field), *places(body[field])])
        old = holder[key]
        match chance.choice(["borrow", "borrow", "borrow", "option", "invent", "drop"]):
            case "borrow":
                alike = (h[k] for h, k in places(other) if k == key and type(h[k]) is type(old))
                holder[key] = deepcopy(chance.choice([*alike] or [old]))
            case "option" if made_up:
                name = chance.choice(sorted(made_up))
                body[name] = deepcopy(made_up[name])
            case "invent" if isinstance(old, str):
                at = chance.randint(0, len(old))
                holder[key] = old[:at] + draw(st.text(max_size=8)) + old[at + 1 :]
            case "invent" if isinstance(old, bool):
                holder[key] = not old
            case "invent" if isinstance(old, int):
                holder[key] = draw(st.integers(-1, 5) | st.integers())
            case "invent" if isinstance(old, list):
                holder[key] = chance.sample(old + old[:1], len(old))
            case "drop":
                del holder[key]
    return body
