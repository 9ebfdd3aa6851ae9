"""The expected splits are model-labelled."""

import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.codes import all_codes
from judge.errors import InputError, LimitError
from judge.languages import LANGUAGES
from judge.syllables.counting import count_syllables, count_word, split_as

SPLITS = {
    "en": "me-chan-ic ba-nan-a a-corn splashed grapes fox-es sand-cas-tles snow-plough ti-ger "
    "ste-go-sau-rus-es Zo-ë ca-fé skate-board squir-rel the-a-tre zib-bled "
    "grass-hop-per grass-hop-pers pine-ap-ple sea-gulls cy-clists a-nem-o-ne wild-life",
    "de": "be-dient Pa-ti-ent "
    "be-ach-ten i-de-al Sy-ri-en er-schien Code "
    "I-gel Lö-we Stra-ße Ei-er Mu-se-um Skate-board So-phie See-i-gel Fe-ri-en stu-die-ren "
    "Ma-ri-en-kä-fer Ba-guette Mee-res-säu-ger See-ster-ne Gum-mi-stie-fel Aus-stel-lun-gen",
    "fr": "con-firment boy poêle ar-gent tu-yau po-ney as-seoir douce-ment pa-ys "
    "é-cole é-lé-phant es-car-got hi-bou œuf nu-age cra-yon No-ël cli-ent jouent ma-ïs "
    "hé-li-cop-tère bâil-ler skate-board",
    "nl": "knaap se-ri-eus vi-si-te i-de-a-le "
    "o-li-fant knie-ën ijs-je leeuw koei-en cake-je douche pin-guïn pa-pe-gaai au-to's "
    "fau-teuil a-li-en ba-guette race-au-to pa-ra-chute",
}


@pytest.mark.parametrize(
    ("language", "split"), [(key, split) for key, text in SPLITS.items() for split in text.split()]
)
def test_a_word_splits_as_it_is_clapped_however_it_is_typed(language, split):
    word = split.replace("-", "")
    assert "-".join(count_word(word, language).split) == split
    for typed in (word.upper(), f" {word}\u00a0", unicodedata.normalize("NFD", word)):
        assert count_word(typed, language).counts == count_word(word, language).counts


def test_each_accepted_count_has_a_split():
    assert count_word("fire", "en").counts == (1, 2)
    assert count_word("chocolate", "en").counts == (2, 3)
    assert split_as("école", "fr", 3) == ("é", "co", "le")
    assert split_as("Radio", "de", 2) == ("Ra", "dio")
    assert split_as("arc-en-ciel", "fr", 3) == ("arc-", "en-", "ciel")


def test_the_source_says_when_rules_counted():
    results = count_syllables(["cat", "zibbled"]).results
    assert [result.source for result in results] == ["lexicon", "rules"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_code_is_drawn_by_its_example(language):
    codes = [code for code in all_codes() if code.job == "syllables"]
    drawn = [count_word(code.example, language).problems[0].code for code in codes]
    assert drawn == [code.code for code in codes] != []


def test_bad_requests_name_their_cause():
    with pytest.raises(InputError, match="en, de, fr, nl"):
        count_syllables(["gato"], language="es")
    with pytest.raises(InputError, match="list of words"):
        count_syllables("cat")
    for words in (["a" * 65], ["a"] * 1001):
        with pytest.raises(LimitError):
            count_syllables(words)


@settings(derandomize=True, max_examples=1500, deadline=None, database=None)
@given(st.text("aeiouyqglrstnmchéëßœİÿ'- ", max_size=14) | st.text(), st.sampled_from(LANGUAGES))
def test_every_split_agrees_with_its_count(word, language):
    result = count_word(word, language)
    assert (result.count is None) == bool(result.problems)
    for count in result.counts:
        split = split_as(word, language, count)
        assert ("".join(split), len(split), all(split)) == (result.word, count, True)


def test_counting_does_not_load_spacy():
    code = "import sys, judge.syllables.counting as c; c.count_word('zibbles', 'en'); "
    subprocess.run([sys.executable, "-c", code + "assert 'spacy' not in sys.modules"], check=True)
