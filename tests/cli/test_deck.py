import json
import shutil
from pathlib import Path

import pytest

from judge.codes import all_codes

DECKS = Path(__file__).parent.parent / "data" / "decks"
QUICK = ("--hands", 100)


@pytest.fixture
def deck(tmp_path):
    """A good deck with one warning, on line 41."""
    path = tmp_path / "a,b.csv"
    path.write_text((DECKS / "clean.csv").read_text() + "a egg,noun,1\n")
    return path


@pytest.mark.parametrize(
    ("name", "code"), [("clean.csv", 0), ("faulty.csv", 1), ("unplayable.csv", 1), ("no.csv", 2)]
)
def test_exit_codes(judge, name, code):
    assert judge("deck", "check", DECKS / name, *QUICK).exit_code == code


def test_a_warning_fails_only_when_strict_and_not_ignored(judge, deck):
    run = judge("deck", "check", deck, *QUICK)
    assert run.exit_code == 0
    assert f"{deck}:41: warning[article]" in run.stdout
    assert "Playable hands" in run.stdout
    assert judge("deck", "check", deck, "--strict", *QUICK).exit_code == 1
    assert judge("deck", "check", deck, "--strict", "--ignore", "article", *QUICK).exit_code == 0


def test_an_unreadable_file_does_not_hide_the_others(judge, deck):
    run = judge("deck", "check", "nothing", deck, "starter", "--format", "json", *QUICK)
    answer = json.loads(run.stdout)
    assert (run.exit_code, list(answer["decks"])) == (2, [str(deck), "starter"])
    assert [(p["file"], p["line"]) for p in answer["problems"]] == [(str(deck), 41)]
    assert "starter, pictures" in run.stderr


def test_annotations_escape_what_github_would_misread(judge, deck):
    (line,) = judge("deck", "check", deck, "--format", "github", *QUICK).stdout.splitlines()
    assert line.startswith(f"::warning file={deck.parent}/a%2Cb.csv,line=41,title=article::")


def test_diff_previews_what_fix_then_does(judge, deck):
    before = deck.read_text()
    preview = judge("deck", "check", deck, "--diff")
    assert (preview.exit_code, deck.read_text()) == (1, before)
    assert preview.stdout.endswith("@@ -41 +41 @@\n-a egg,noun,1\n+an egg,noun,1\n")
    assert judge("deck", "check", deck, "--fix", "--strict", *QUICK).exit_code == 0
    assert deck.read_text() == before.replace("a egg", "an egg")


@pytest.mark.parametrize("game", ["sentences", "syllables"])
@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json"])
def test_a_new_deck_passes_and_is_never_overwritten(judge, tmp_path, game, suffix):
    path = tmp_path / f"mine.{suffix}"
    assert judge("deck", "new", path, "--game", game).exit_code == 0
    written = path.read_bytes()
    assert judge("deck", "check", path, "--strict", "--fix", *QUICK).exit_code == 0
    assert judge("deck", "new", path).exit_code == 2
    assert path.read_bytes() == written


def test_printing_gives_every_copy_and_keeps_text_as_text(judge, tmp_path):
    (tmp_path / "d.csv").write_text("text,type,count\n<b>Pip,noun,10\n")
    page = tmp_path / "cards.html"
    assert (
        judge("deck", "print", tmp_path / "d.csv", "-o", page, "--paper", "Letter").exit_code == 0
    )
    html = page.read_text(encoding="utf-8")
    assert (html.count("&lt;b&gt;Pip"), html.count('class="page"')) == (10, 2)
    assert "size: letter" in html


def test_a_deck_with_word_cards_is_printed_as_tiles(judge, tmp_path):
    (tmp_path / "d.csv").write_text("text,type,count\nthe,determiner,20\ncat,noun,5\n")
    judge("deck", "print", tmp_path / "d.csv", "-o", tmp_path / "cards.html")
    html = (tmp_path / "cards.html").read_text(encoding="utf-8")
    assert (html.count('class="cards tiles"'), html.count('class="card determiner"')) == (2, 20)


def test_printing_refuses_a_faulty_deck_and_art_from_outside_its_folder(judge, tmp_path):
    page = tmp_path / "cards.html"
    assert "line 32" in judge("deck", "print", DECKS / "faulty.csv", "-o", page).stderr
    (tmp_path / "deck").mkdir()
    (tmp_path / "cow.svg").write_text("<svg/>")
    deck = tmp_path / "deck" / "d.csv"
    deck.write_text("picture,word,image\nbarn,cow,../cow.svg\n")
    assert (judge("deck", "print", deck, "-o", page).exit_code, page.exists()) == (2, False)
    shutil.copy(tmp_path / "cow.svg", deck.parent)
    deck.write_text("picture,word,image\nbarn,cow,cow.svg\n")
    judge("deck", "print", deck, "-o", page)
    assert "data:image/svg+xml;base64,PHN2Zy8+" in page.read_text(encoding="utf-8")


def test_explain_knows_every_jobs_codes(judge):
    listing = judge("explain").stdout
    assert all(code.code in listing for code in all_codes())
    shared = judge("explain", "article", "--format", "json").stdout
    assert {code["job"] for code in json.loads(shared)["codes"]} >= {"deck"}
    assert "jumped over a" in judge("explain", "unfinished").stdout
    wrong = judge("explain", "unfinishd")
    assert (wrong.exit_code, "Did you mean unfinished" in wrong.stderr) == (2, True)


def test_a_huge_seed_is_cut_to_what_json_can_hold(judge):
    done = judge("deck", "check", "starter", "--hands=100", f"--seed={2**64 + 7}", "--format=json")
    assert done.exit_code == 0
    assert '"seed": 7,' in done.stdout
