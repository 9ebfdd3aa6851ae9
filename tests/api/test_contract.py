import pytest

from tests.api.contract import breaks, committed, current


def test_no_change_breaks_a_client():
    assert breaks(committed(), current()) == []


def test_the_committed_file_is_up_to_date():
    assert committed() == current(), "Run `make openapi`."


def changed(schema, edit):
    document = committed()
    edit(document["components"]["schemas"][schema] if schema else document["paths"])
    return breaks(committed(), document)


@pytest.mark.parametrize(
    ("schema", "edit", "fault"),
    [
        (None, lambda paths: paths.pop("/healthz"), "GET /healthz is gone"),
        ("SentenceRuling", lambda s: s["properties"].pop("points"), "answer.points is gone"),
        ("HintedPlay", lambda s: s["properties"]["points"].update(type="string"), "another type"),
        ("SentenceRuling", lambda s: s["properties"]["verdict"]["enum"].append("?"), "values"),
        ("PlayRequest", lambda s: s["required"].append("deck"), "deck is now required"),
        ("PlayRequest", lambda s: s["properties"]["cards"].update(maxItems=9), "tighter limit"),
        ("PlayRequest", lambda s: s["properties"]["explain"].update(default=True), "default"),
    ],
)
def test_a_breaking_change_is_found(schema, edit, fault):
    assert fault in changed(schema, edit)[0]


@pytest.mark.parametrize("schema", ["PlayRequest", "SentenceRuling"])
def test_a_new_field_is_no_break(schema):
    assert changed(schema, lambda s: s["properties"].update(new={"type": "string"})) == []
