from itertools import islice, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.codes import all_codes
from judge.errors import InputError, LimitError
from judge.writing.checking import check_all, check_sentences, check_text
from judge.writing.options import Options


def codes(text, **options):
    result = check_sentences([text], **options).results[0]
    return result.verdict, [problem.code for problem in result.problems]


@pytest.mark.parametrize(
    "code", [code for code in all_codes() if code.job == "writing" and code.code != "too_long"]
)
def test_each_codes_example_draws_it(code):
    problem = check_sentences([code.example]).results[0].problems[0]
    assert (problem.code, problem.severity) == (code.code, code.severity)


def test_ignore_require_and_words():
    assert codes("the dogs barks.", ignore=["agreement"]) == ("valid", ["capital"])
    assert codes("the dogs bark.", require=["capital"]) == ("invalid", ["capital"])
    assert codes("Once I saw a fox.", ignore=["incomplete"]) == ("valid", [])
    assert codes("I met a gruffalo.") == ("valid", ["spelling"])
    assert codes("I met a gruffalo.", words=["gruffalo"]) == ("valid", [])


@pytest.mark.parametrize(("offsets", "start"), [("codepoints", 18), ("utf16", 20)])
def test_offsets_hold_after_emoji_and_curly_quotes(offsets, start):
    [problem] = check_sentences(["Pip’s pal 👩‍🚀 ate a egg."], offsets=offsets).results[0].problems
    assert (problem.start, problem.end, problem.fix) == (start, start + 1, "an")


def test_two_fixes_of_one_word_are_both_kept():
    assert check_sentences(["a apple fell"]).results[0].corrected == "An apple fell."


@pytest.mark.parametrize(
    "text",
    [
        "Die Katze schläft.",
        "Le chat est noir.",
        "Ik heb een hond.",
        "Me gusta el helado.",
        "Я люблю кошек.",
        "我喜欢猫。",
        "Mam małego psa.",
    ],
)
def test_another_language_is_unsure_and_says_so(text):
    assert codes(text) == ("unsure", ["not_english"])


@pytest.mark.parametrize(
    "text", ["wun day a prinsess livd in a carsel", "ther wos a jiant hoo livd up a beenstork"]
)
def test_a_beginners_spelling_is_english(text):
    assert "spelling" in codes(text)[1]


@pytest.mark.parametrize("text", ["We builded a den.", "We plad in a den.", "We goed in a van."])
def test_an_english_noun_that_is_also_a_foreign_word_is_english(text):
    assert "not_english" not in codes(text)[1]


def test_a_past_that_looks_like_a_present_sets_no_tense():
    assert codes("I put on my coat and go outside.") == ("valid", [])


def test_a_misspelling_is_not_fixed_to_a_word_when_another_is_far_nearer():
    (result,) = check_text("We was playing in the gardin wen it started raning.").results
    assert "running" not in result.corrected


def test_an_overlong_sentence_in_a_text_spares_the_rest():
    results = check_text("I ran. " + "We ran and " * 100 + "fell. The dogs barks.").results
    assert [result.verdict for result in results] == ["valid", "unsure", "invalid"]
    assert results[1].problems[0].code == "too_long"


def test_sentences_are_read_as_they_are_needed():
    first = islice(check_all(repeat("I ran."), Options()), 2)
    assert [result.verdict for result in first] == ["valid", "valid"]


@pytest.mark.parametrize(
    ("sentences", "options", "error", "field"),
    [
        ("I ran.", {}, InputError, "sentences"),
        (["I ran."] * 1001, {}, LimitError, "sentences"),
        (["a" * 1001], {}, LimitError, r"sentences\[0\]"),
        ([{"id": 1}], {}, InputError, r"sentences\[0\].text"),
        ([], {"ignore": ["comas"]}, InputError, r"ignore\[0\]"),
        ([], {"ignore": ["capital"], "require": ["capital"]}, InputError, "require"),
        ([], {"offsets": "bytes"}, InputError, "offsets"),
    ],
)
def test_bad_input_names_its_field(sentences, options, error, field):
    with pytest.raises(error, match=f"^{field}: "):
        check_sentences(sentences, **options)


PIECES = "one I it the dog dogs is ran and that when to not 's n't , . ? \" ( ) 🐶 İ frend 7"


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join), min_size=20))
def test_any_words_get_a_verdict_and_spans_inside_the_text(texts):
    for text, result in zip(texts, check_all(texts, Options()), strict=True):
        assert result.text == text
        assert all(0 <= problem.start <= problem.end <= len(text) for problem in result.problems)
        has_error = any(problem.severity == "error" for problem in result.problems)
        assert has_error == (result.verdict == "invalid")
