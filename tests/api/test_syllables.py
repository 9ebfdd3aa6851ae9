def test_a_bad_word_does_not_stop_the_batch(client):
    good, bad = client.post("/v1/syllables", json={"words": ["mechanic", "42"]}).json()["results"]
    assert (good["count"], good["split"], good["source"]) == (3, ["me", "chan", "ic"], "lexicon")
    assert (bad["count"], bad["problems"][0]["code"]) == (None, "has_digits")


def test_an_unknown_language_lists_the_four(client):
    answer = client.post("/v1/syllables", json={"words": ["gato"], "language": "es"})
    assert answer.status_code == 422
    assert all(language in answer.text for language in ("en", "de", "fr", "nl"))
