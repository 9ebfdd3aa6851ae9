import pytest


def test_a_listed_picture_has_art(client):
    assert {"id": "city-workshop", "area": "city"} in client.get("/v1/pictures").json()["pictures"]
    answer = client.get("/v1/pictures/city-workshop.svg")
    assert answer.headers["content-type"] == "image/svg+xml"
    assert answer.text.startswith("<svg")


@pytest.mark.parametrize(("language", "word"), [("en", "car"), ("de", "Auto"), ("fr", "voiture")])
def test_a_description_is_in_the_language_asked_for(client, language, word):
    answer = client.get("/v1/pictures/city-workshop/description", params={"language": language})
    assert word in answer.json()["description"]


def test_an_unknown_picture_or_language_is_refused(client, refusal):
    refusal(client.get("/v1/pictures/city-moon.svg"), 404)
    refusal(client.get("/v1/pictures/city-moon/description"), 404)
    refusal(client.get("/v1/pictures/city-workshop/description?language=es"))
