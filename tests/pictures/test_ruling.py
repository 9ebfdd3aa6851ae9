import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.errors import InputError, LimitError
from judge.languages import LANGUAGES
from judge.pictures.hints import hint_word
from judge.pictures.picture import Picture
from judge.pictures.ruling import rule_word

WORKSHOP = "city-workshop"
DATA = Path(__file__).parents[1] / "data"


def rule(word, shows=None, **options):
    return rule_word(word, picture={"words": shows.split(",")} if shows else WORKSHOP, **options)


def codes(ruling):
    return [problem.code for problem in ruling.problems]


def labelled():
    for name in ("words_fresh.txt", "words_second.txt"):
        for line in (DATA / name).read_text(encoding="utf-8").splitlines()[1:]:
            (language,), shown, fitting, others = (cell.split() for cell in line.split("|"))
            others = [word.replace("_", " ") for word in others]
            yield pytest.param(language, shown, fitting, others, id=f"{language}-{shown[0]}")


@pytest.mark.parametrize(("language", "shown", "fitting", "others"), list(labelled()))
def test_labelled_words(language, shown, fitting, others):
    picture, listed = (WORKSHOP, []) if shown == [WORKSHOP] else (Picture(shown), shown)

    def is_valid(word):
        return rule_word(word, picture=picture, language=language).verdict == "valid"

    assert [word for word in listed + fitting if not is_valid(word)] == []
    assert [word for word in others if is_valid(word)] == []


@pytest.mark.parametrize(
    ("word", "shows", "language"),
    [("peu", "feu", "fr"), ("paix", "pain", "fr"), ("klei", "klein", "nl"), ("kou", "koe", "nl")],
)
def test_a_word_with_one_form_is_no_typo(word, shows, language):
    ruling = rule_word(word, picture=Picture([shows]), language=language)
    assert (ruling.verdict, codes(ruling)) == ("invalid", ["not_in_picture"])


def test_the_printed_example():
    allowed = "car work-shop man me-chan-ic lift head-light tool sus-pen-ders o-ver-alls pants blue"
    for word in [*allowed.split(), "yel-low", "win-dow"]:
        ruling = rule(word)
        assert (ruling.spaces, ruling.problems) == (word.count("-") + 1, ()), word
    for word in ["green", "bus", "air-plane", "bread", "cheese-cake", "can-dy", "egg"]:
        assert codes(rule(word)) == ["not_in_picture"], word


@pytest.mark.parametrize(
    ("word", "match", "relation"),
    [
        ("Car", "car", "same"),
        ("cars", "car", "form"),
        ("trousers", "pants", "synonym"),
        ("vehicles", "car", "broader"),
        ("wheel", "car", "part"),
        ("shining", "sun", "action"),
    ],
)
def test_the_match_is_named(word, match, relation):
    found = rule(word, "car,pants,sun").match
    assert (found.word, found.relation) == (match, relation)


@pytest.mark.parametrize(
    ("language", "listed", "word"),
    [
        ("en", "geese", "goose"),
        ("en", "swimming", "swim"),
        ("en", "fire truck", "vehicle"),
        ("en", "red car", "red"),
        ("de", "Bäume", "Baum"),
        ("de", "Straße", "STRASSE"),
        ("de", "Auto", "Autoreifen"),
        ("nl", "paard", "paardenhoef"),
        ("de", "Gummiboot", "Boot"),
        ("fr", "pomme de terre", "légume"),
        ("fr", "œuf", "oeufs"),
        ("fr", "fenêtre", unicodedata.normalize("NFD", " Fenêtre ")),
        ("nl", "vissen", "vis"),
        ("nl", "auto", "auto’s"),
    ],
)
def test_words_as_people_write_them(language, listed, word):
    assert rule(word, listed, language=language).verdict == "valid"


@pytest.mark.parametrize(
    ("listed", "word"),
    [
        ("bear", "bore"),
        ("train", "training"),
        ("sea lion", "lion"),
        ("girl", "woman"),
        ("chicken", "meat"),
        ("tractor", "container"),
    ],
)
def test_other_senses_are_refused(listed, word):
    assert codes(rule(word, listed)) == ["not_in_picture"]


@pytest.mark.parametrize("word", ["red car", "laugh-ing man", "blue-car", "car,man", "the car"])
def test_one_word_only(word):
    assert codes(rule(word)) == ["not_one_word"]


@pytest.mark.parametrize(
    ("language", "listed", "word", "spaces"),
    [
        ("fr", "arc-en-ciel", "arc-en-ciel", 3),
        ("fr", "grand-mère", "grand-mère", 2),
        ("fr", "grand-mère", "grand-mè-re", 3),
        ("fr", "école", "é-co-le", 3),
        ("en", "T-shirt", "t-shirts", 2),
        ("en", "merry-go-round", "merry-go-round", 4),
    ],
)
def test_a_dictionary_hyphen_is_no_clap(language, listed, word, spaces):
    ruling = rule(word, listed, language=language)
    assert (ruling.spaces, ruling.problems) == (spaces, ())


def test_a_typo_is_unsure_but_a_real_word_is_no_typo():
    ruling = rule("wndow")
    assert (ruling.verdict, ruling.spaces, ruling.did_you_mean) == ("unsure", 0, "window")
    assert "did you mean “window”" in ruling.problems[0].message
    assert ruling.split == ("win", "dow")
    assert rule("wimdows").did_you_mean == "window"
    assert codes(rule("widow")) == ["not_in_picture"]
    assert (rule("zzkrt").verdict, codes(rule("zzkrt"))) == ("invalid", ["unknown_word"])


@pytest.mark.parametrize(
    ("language", "word"), [("en", "thing"), ("de", "Ding"), ("fr", "truc"), ("nl", "iets")]
)
def test_words_that_fit_anything(language, word):
    assert codes(rule(word, language=language)) == ["too_general"]


@pytest.mark.parametrize(
    ("word", "options", "spaces", "problems"),
    [
        ("trousers", {"sounded": 3}, 2, ["miscounted"]),
        ("trousers", {"sounded": "trou-sers"}, 2, []),
        ("mech-anic", {}, 3, ["miscounted"]),
        ("trousers", {"sounded": 3, "die": 2}, 0, ["miscounted"]),
        ("trousers", {"die": 3}, 0, ["wrong_count"]),
        ("hippopotamus", {"die": 4}, 5, []),
        ("fire", {"die": 1}, 1, []),
        ("fire", {"die": 2}, 2, []),
        ("fire", {"sounded": 2}, 2, []),
        ("fire", {"sounded": 2, "die": 1}, 0, ["wrong_count"]),
    ],
)
def test_sounding_out_and_the_die(word, options, spaces, problems):
    ruling = rule(word, "trousers,mechanic,hippopotamus,fire", **options)
    assert (ruling.spaces, codes(ruling)) == (spaces, problems)
    assert ruling.verdict == ("valid" if spaces else "invalid")


def test_messages_are_in_the_language_of_the_game():
    problem = rule("Auto", language="de", sounded=3).problems[0]
    assert problem.message == "Klatsch noch einmal: Au-to hat 2 Silben."


def test_a_card_may_fix_a_split():
    picture = Picture(["fire"], {"Fire": "fi-re"})
    assert rule_word("FIRE", picture=picture).spaces == 2
    assert codes(rule_word("fire", picture=picture, die=1)) == ["wrong_count"]
    assert "fire" in hint_word(picture, die=2).words


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"picture": "nowhere"}, "picture"),
        ({"picture": ["car"]}, "picture"),
        ({"picture": {"words": [" "]}}, "picture.words"),
        ({"picture": {"words": ["car", 5]}}, "picture.words[1]"),
        ({"picture": {"words": ["car"], "splits": {"car": "b-us"}}}, "picture.splits"),
        ({"language": "es"}, "language"),
        ({"die": 5}, "die"),
        ({"die": True}, "die"),
        ({"sounded": 0}, "sounded"),
        ({"sounded": "--"}, "sounded"),
    ],
)
def test_bad_input_names_its_field(options, field):
    with pytest.raises(InputError) as raised:
        rule_word("car", **{"picture": WORKSHOP, **options})
    assert raised.value.field == field


def test_limits():
    assert rule("a" * 64).verdict == "invalid"
    assert rule_word("car", picture=Picture(["car"] * 1000)).verdict == "valid"
    with pytest.raises(LimitError):
        rule("a" * 65)
    with pytest.raises(LimitError):
        Picture(["car"] * 1001)


TEXT = st.text("aenrsché-' ß7🚗я", max_size=9)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(TEXT, TEXT, st.sampled_from(LANGUAGES))
def test_any_text_gets_a_ruling_and_every_hint_is_valid(word, listed, language):
    picture = Picture(["x", listed])
    ruling = rule_word(word, picture=picture, language=language)
    assert (ruling.verdict == "valid") == (ruling.spaces > 0) == (not ruling.problems) or (
        codes(ruling) == ["miscounted"]
    )
    for hint in hint_word(picture, language=language).words:
        assert rule_word(hint, picture=picture, language=language).verdict == "valid"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_hints_meet_the_die(language, die):
    words = hint_word(WORKSHOP, language=language, die=die, limit=100).words
    assert words
    assert {min(rule(word, language=language).spaces, 4) for word in words} == {die}


def test_a_ruling_does_not_load_spacy():
    code = (
        "import sys; from judge.pictures.ruling import rule_word;"
        "rule_word('bird', picture={'words': ['toucan']}); sys.exit('spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
