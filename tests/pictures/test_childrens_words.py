"""Words as a family says and spells them. The cases are model-labelled."""

import pytest

from evaluation.sets import DATA
from evaluation.words import seen_words
from judge.languages import LANGUAGES, concepts, words_of
from judge.languages.lexicon import easy_concepts
from judge.pictures import Picture, all_scenes, hint_word, rule_word
from judge.syllables import count_word

# Where the judge differs from the label. "Il lit" is what the boy in the library does.
DISPUTED = {
    "en": [],
    "de": ["museum-gallery Farbe"],
    "fr": ["city-library lit", "city-winter bonhomme", "museum-treasure Joconde"],
    "nl": [],
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_seen_is_accepted_and_what_is_absent_is_refused(language):
    rows = [row for row in seen_words() if row["language"] == language]
    assert {row["picture"] for row in rows} == set(all_scenes())
    wrong = [
        f"{row['picture']} {row['word']}"
        for row in rows
        if rule_word(row["word"], picture=row["picture"], language=language).verdict
        != ("valid" if row["valid"] else "invalid")
    ]
    assert wrong == DISPUTED[language]


@pytest.mark.parametrize(
    "line",
    (DATA / "misspelt_words.txt").read_text(encoding="utf-8").splitlines()[1:],
    ids=lambda line: line[:2],
)
def test_a_word_spelt_by_ear_earns_the_count_of_the_word_that_was_meant(line):
    language, *pairs = line.split()
    for typed, meant in (pair.split("=") for pair in pairs):
        ruling = rule_word(typed, picture=Picture([meant]), language=language)
        assert (ruling.did_you_mean, ruling.spaces) == (meant, count_word(meant, language).count)


@pytest.mark.parametrize(
    ("language", "shown", "word"),
    [("en", "boat", "boot"), ("de", "Rad", "rot"), ("fr", "mer", "mère"), ("nl", "boom", "bom")],
)
def test_another_word_that_sounds_much_the_same_is_refused(language, shown, word):
    assert rule_word(word, picture=Picture([shown]), language=language).verdict == "invalid"


def test_a_likeness_holds_only_for_our_own_drawing():
    assert rule_word("puppy", picture="city-pet-shop").match.relation == "likeness"
    assert rule_word("puppy", picture=Picture(["dog"])).verdict == "invalid"


def test_a_compound_of_two_things_that_are_shown_fits():
    def verdict(word, *shown):
        return rule_word(word, picture=Picture(shown), language="de").verdict

    assert verdict("Parkbank", "Park", "Bank") == "valid"
    assert verdict("Sandmann", "Sand", "Mann") == "invalid"
    assert verdict("Sonnenblume", "Sonne", "Blume") == "invalid"


@pytest.mark.parametrize(
    ("language", "picture", "word", "verdict"),
    [
        ("nl", "beach-whale-watching", "walvisstaart", "valid"),
        ("de", "woods-fairy-tale", "Prinzessinnenkleid", "valid"),
        ("de", "museum-treasure", "Museumswärter", "valid"),
        ("de", "beach-clean-up", "Wolkentraktor", "invalid"),
        ("nl", "beach-whale-watching", "walvishelikopter", "invalid"),
        ("de", "woods-picnic", "Fingerhut", "invalid"),
    ],
)
def test_the_halves_of_a_compound_must_belong_together(language, picture, word, verdict):
    assert rule_word(word, picture=picture, language=language).verdict == verdict


def test_a_shade_counts_where_it_is_painted():
    assert rule_word("dunkelblau", picture="beach-whale-watching", language="de").spaces == 3
    assert rule_word("dunkelblau", picture="woods-bears", language="de").spaces == 0


@pytest.mark.parametrize(
    ("language", "shown", "word", "split"),
    [
        ("en", "crab", "crabby", "crab-by"),
        ("de", "Hase", "Häsli", "Häs-li"),
        ("de", "Wagen", "Wagerl", "Wa-gerl"),
        ("nl", "regenlaars", "regenlaarzen", "re-gen-laar-zen"),
    ],
)
def test_pet_forms_and_plurals_are_split_as_they_are_typed(language, shown, word, split):
    assert "-".join(rule_word(word, picture=Picture([shown]), language=language).split) == split


def test_a_parent_needs_a_child_on_the_card():
    assert rule_word("daddy", picture="woods-campfire").verdict == "valid"
    assert rule_word("daddy", picture="woods-woodcutter").verdict == "invalid"


def test_picture_counts_only_where_one_is_shown():
    assert rule_word("picture", picture="museum-gallery").verdict == "valid"
    assert rule_word("picture", picture="woods-pond").problems[0].code == "too_general"


def test_the_easy_concepts_are_in_the_lexicon():
    assert set(easy_concepts()) <= concepts().keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_hints_are_easy_words_and_every_throw_has_one(language):
    for picture in all_scenes():
        words = hint_word(picture, language=language, limit=1000).words
        assert len(words) >= 15
        assert set(words) <= words_of(language).easy
        assert all(hint_word(picture, language=language, die=die).words for die in (1, 2, 3, 4))


def test_hints_for_an_authors_picture_are_its_own_words_and_easy_ones():
    words = hint_word(Picture(["axolotl", "dog"]), limit=100).words
    assert {"axolotl", "dog", "tail"} <= set(words)
    assert not {"canine", "mammal", "hound"} & set(words)
