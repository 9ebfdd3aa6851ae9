import re
from html import escape

import pytest

from judge.authoring import PrintOptions, print_deck, print_files
from judge.errors import InputError
from judge.languages import LANGUAGES, messages

ROWS = b"picture,word,area,image\nbarn,cow,<i>farm,barn.png\nsea,fish,beach,\nbus,bus,city,\n"
FARM = [("farm.csv", ROWS), ("BARN.png", b"png")]


def test_cards_alone_are_headed_in_the_familys_language():
    html = print_files(FARM, PrintOptions(language="nl"))
    assert re.findall(r">([^>]*)</header>", html) == ["&lt;i&gt;farm", "Stad", "Strand"]
    assert "pagina 1 van 1" in html
    assert "data:image/png;base64,cG5n" in html


def test_each_back_follows_its_card_and_every_stack_has_one():
    pages = print_files(FARM, PrintOptions(whole_game=True)).split('<section class="page">')
    faces, backs = re.findall(r'"card (\w+)', pages[7]), re.findall(r'"back (\w+)', pages[8])
    assert faces == backs == ["woods", "city", "beach", "museum", "museum", "museum"]
    assert "Print pages 7 to 8 on both sides" in pages[1]


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_the_whole_game_has_no_english_in_another_language(language):
    html = print_deck("pictures", PrintOptions(language=language, whole_game=True))
    shown = " ".join(re.findall(r">([^<]+)<", html.partition("<body>")[2]))
    english = set(messages("en")["print"].values()) - {"Museum", "Die"}  # These are German too.
    assert [text for text in english if re.search(rf"\b{re.escape(escape(text))}\b", shown)] == []
    assert (html.count('class="back '), html.count('class="chip ')) == (80, 14)


def test_a_sentence_deck_has_no_board():
    with pytest.raises(InputError, match="Only a picture deck"):
        print_deck("starter", PrintOptions(whole_game=True))
