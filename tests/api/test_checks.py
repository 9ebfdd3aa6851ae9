import pytest


def test_a_sentence_comes_back_with_its_id_its_problems_and_a_summary(client):
    body = {"sentences": [{"id": 7, "text": "After lunch the dogs barks."}]}
    answer = client.post("/v1/checks", json=body).json()
    [result] = answer["results"]
    assert (result["id"], result["corrected"]) == (7, "After lunch, the dogs bark.")
    found = [(p["code"], p["start"], p["end"], p["fix"]) for p in result["problems"]]
    assert found == [("agreement", 21, 26, "bark"), ("opening_comma", 11, 11, ",")]
    counts = {"sentences": 1, "valid": 0, "invalid": 1, "unsure": 0}
    assert answer["summary"] == counts | {"codes": {"agreement": 1, "opening_comma": 1}}


def test_a_text_is_split_and_takes_options(client):
    body = {"text": "Dr. Owl slept. we left.", "require": ["capital"]}
    results = client.post("/v1/checks", json=body).json()["results"]
    assert [result["verdict"] for result in results] == ["valid", "invalid"]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "sentences or text"),
        ({"sentences": [], "text": ""}, "sentences or text"),
        ({"sentences": ["a" * 1001]}, "sentences[0]"),
        ({"sentences": [{"id": 2**70, "text": "Hi."}]}, "sentences[0].id"),
        ({"text": "Hi.", "ignore": ["comas"]}, "series_comma"),
        ({"text": "a\u0000"}, "U+0000"),
    ],
)
def test_a_bad_request_says_what_would_be_right(client, refusal, body, named):
    assert named in str(refusal(client.post("/v1/checks", json=body)))


def test_the_skills_name_codes_that_can_be_switched_off(client):
    skills = client.get("/v1/skills").json()["skills"]
    codes = [code for skill in skills for code in skill["codes"]]
    answer = client.post("/v1/checks", json={"text": "the dogs barks", "ignore": codes})
    assert answer.json()["results"][0]["problems"] == []
