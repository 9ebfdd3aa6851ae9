"""A room as its players' devices see it, over HTTP."""

import json
from dataclasses import asdict
from uuid import uuid4

from pydantic import TypeAdapter

from judge.games.referee import choose_move
from judge.rooms.view import RoomView

NAMES = ["Ann", "Ben", "Cy", "Di"]
ROOM = TypeAdapter(RoomView)


class Table:
    def __init__(self, client, people=2, game="sentences", **options):
        self.client = client
        host = ok(client.post("/v1/rooms", json={"game": game, "name": "Ann", **options}), 201)
        self.code, self.tokens = host["code"], [host["token"]]
        for name in NAMES[1:people]:
            self.tokens.append(ok(self.join(name), 201)["token"])

    def join(self, name):
        return self.client.post(f"/v1/rooms/{self.code}/seats", json={"name": name})

    def headers(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    def post(self, seat, path, **body):
        url = f"/v1/rooms/{self.code}/{path}"
        return self.client.post(url, json=body, headers=self.headers(seat))

    def get(self, seat=0, path=""):
        return self.client.get(f"/v1/rooms/{self.code}{path}", headers=self.headers(seat))

    def room(self, seat=0):
        return ok(self.get(seat))

    def start(self):
        return ok(self.post(0, "start"))

    def move(self, by, **move):
        return self.post(by, "moves", id=uuid4().hex, move=move)

    def stream(self, seat, **headers):
        url = f"/v1/rooms/{self.code}/events"
        return self.client.stream("GET", url, headers=self.headers(seat) | headers)


def ok(answer, status=200):
    assert answer.status_code == status, answer.text
    return answer.json()


def good_move(room):
    """What a hard bot would do with this room's view."""
    return asdict(choose_move(ROOM.validate_python(room).view, "hard"))


def blocks(stream):
    """Each event of a stream as its fields, with the data parsed. Comments are left out."""
    assert stream.status_code == 200, stream.read()
    fields = {}
    for line in stream.iter_lines():
        name, _, value = line.partition(": ")
        if name:
            fields[name] = json.loads(value) if name == "data" else value
        elif fields:
            yield fields
            fields = {}
