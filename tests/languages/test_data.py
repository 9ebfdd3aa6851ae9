import shutil
from pathlib import Path

import pytest

import judge.languages
from corpora import ROOT
from judge.languages import LANGUAGES, data, messages, speech_of, words_of
from judge.languages.lexicon import read_names


@pytest.mark.parametrize("home", [ROOT, Path(judge.languages.__file__).parent])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_files(home, language):
    def files(code):
        return {path.name for path in (home / code).iterdir() if path.is_file()}

    assert files(language) == files("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_loads(language):
    assert messages(language)["game"]["woods"]
    assert speech_of(language).read("mama").counts[0] == 2
    assert words_of(language).names["car"].words
    assert words_of(language).general


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    """Copy the German folder as the language "xx", with one change to one file."""

    def change(file, old, new):
        shutil.copytree(ROOT / "en", tmp_path / "en")
        path = shutil.copytree(ROOT / "de", tmp_path / "xx") / file
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        monkeypatch.setattr(data, "ROOT", tmp_path)

    return change


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("game_won =", "game_one =", "game.game_won is missing; game.game_one is unknown"),
        ("[words]", "[wrods]", "words is missing; wrods is unknown"),
        ("{limit}", "{limt}", "syllables.word_too_long should have {limit}, but has {limt}"),
        ("{limit}", "64", "should have {limit}, but has no placeholder"),
        ("{limit}", "{limit", "but has an unmatched brace"),
        ('"im Wald"', "3", "game.woods should be some text"),
        ('"im Wald"', '""', "game.woods should be some text"),
        ('"im Wald"', "im Wald", "at line"),
    ],
)
def test_a_fault_in_the_messages_is_named(spoil, old, new, complaint):
    spoil("messages.toml", old, new)
    with pytest.raises(data.DataError, match=f"corpora/xx/messages.toml: .*{complaint}"):
        messages("xx")


@pytest.mark.parametrize(
    ("new", "complaint"),
    [('\nkar = "', "car is missing; kar is unknown"), ('\ncar = "4x4 ', "car should be words")],
)
def test_a_fault_in_the_names_is_named(spoil, new, complaint):
    spoil("names.toml", '\ncar = "', new)
    with pytest.raises(data.DataError, match=f"corpora/xx/names.toml: {complaint}"):
        read_names("xx")


def test_a_fault_in_the_stems_is_named(spoil):
    spoil("stems.txt", "famili-e", "famili(e")
    with pytest.raises(data.DataError, match=r"corpora/xx/stems.txt: famili\(e is no stem"):
        type(speech_of("de"))("xx").read("familie")
