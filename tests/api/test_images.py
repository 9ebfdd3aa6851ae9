"""A picture deck's images, from a served folder and in a room."""

import pytest
from fastapi.testclient import TestClient

from api.app import create_app
from judge import limits

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>document.title="ran"</script></svg>'
NAMES = {"barn": "art/Barn.svg", "a/b?": "art/Barn.svg", "one": "a/1.png", "two": "b/1.png"}
DECK = {
    "format": 1,
    "name": "farm",
    "pictures": [{"id": key, "image": name, "words": ["cow"]} for key, name in NAMES.items()],
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "decks"
    folder.mkdir()
    for path in (folder / "barn.svg", folder.parent / "other.svg"):
        path.write_bytes(SVG)
    rows = "barn,cow,barn.svg\nshed,hen,\nout,pig,../other.svg\nlist,dog,farm.csv\n"
    (folder / "farm.csv").write_text(f"picture,word,image\n{rows}")
    with TestClient(create_app(folder)) as client:
        yield client


def assert_harmless(answer):
    assert (answer.content, answer.headers["content-type"]) == (SVG, "image/svg+xml")
    assert answer.headers["content-security-policy"].startswith("sandbox; default-src 'none'")
    assert answer.headers["x-content-type-options"] == "nosniff"


def room(client, deck):
    """A room's address, and the headers of its host and of a guest."""
    host = client.post("/v1/rooms", json={"game": "syllables", "name": "Al", "deck": deck}).json()
    path = f"/v1/rooms/{host['code']}"
    guest = client.post(f"{path}/seats", json={"name": "Bo"}).json()
    return path, *({"Authorization": f"Bearer {each['token']}"} for each in (host, guest))


def test_a_served_deck_is_played_by_name_with_its_images(served, refusal):
    step = served.post("/v1/games/syllables", json={"players": ["A", "B"], "deck": "farm"}).json()
    view = served.post("/v1/games/syllables/view", json={"state": step["state"], "seat": 0}).json()
    assert_harmless(served.get(f"/v1/decks/{view['deck']}/image?picture=barn"))
    for picture in ("shed", "out", "list", "nothing"):
        refusal(served.get(f"/v1/decks/farm/image?picture={picture}"), 404)
    refusal(served.get("/v1/decks/starter/image?picture=barn"), 404)


def test_a_room_shows_a_served_decks_images_but_not_for_its_namesake(served, refusal):
    path, _, guest = room(served, "farm")
    assert_harmless(served.get(f"{path}/image?picture=barn", headers=guest))
    path, _, guest = room(served, DECK)
    refusal(served.get(f"{path}/image?picture=barn", headers=guest), 404)


def test_the_host_sends_images_that_only_the_seats_see(served, refusal):
    path, host, guest = room(served, DECK)
    files = [("file", ("barn.SVG", SVG)), ("file", ("b/1.png", b"two"))]
    refusal(served.post(f"{path}/images/file", files=files, headers=guest), 403)
    assert served.post(f"{path}/images/file", files=files, headers=host).status_code == 204
    assert served.post(f"{path}/start", headers=host).json()["view"]["deck"] == "farm"
    assert_harmless(served.get(f"{path}/image", params={"picture": "a/b?"}, headers=guest))
    assert served.get(f"{path}/image?picture=two", headers=guest).content == b"two"
    refusal(served.get(f"{path}/image?picture=one", headers=guest), 404)
    refusal(served.get(f"{path}/image?picture=barn"), 401)


@pytest.mark.parametrize(
    ("deck", "name", "size", "why"),
    [
        (DECK, "page.html", 1, "is not a PNG"),
        (DECK, "1.png", 1, "that the deck's “image” column names"),
        (DECK, "barn.svg", limits.ROOM_IMAGE_BYTES // 2 + 1, "at most 4 MB"),
        ("pictures", "barn.svg", 1, "no picture deck"),
    ],
)
def test_images_that_do_not_fit_the_deck_are_refused(served, refusal, deck, name, size, why):
    path, host, _ = room(served, deck)
    answer = served.post(f"{path}/images/file", files={"file": (name, b"x" * size)}, headers=host)
    assert why in refusal(answer)["detail"]
