import pytest

from judge.errors import InputError
from judge.writing.classfiles.checking import check_file
from judge.writing.classfiles.overruling import check_overrules, overruled
from judge.writing.classfiles.results import PupilSentence
from judge.writing.classfiles.totals import total_class
from judge.writing.results import TextProblem

ERROR = TextProblem("agreement", "error", "Use “bark”.", 9, 14, "bark", ("bark",), "One or more?")
DOUBT = TextProblem("unclear", "note", "Ask your teacher.", 15, 17)


def doubted(*rulings):
    (sentence,) = check_file(b"The dogs barks we ran.").results
    fields = {**vars(sentence), "verdict": "invalid", "problems": (ERROR, DOUBT)}
    return overruled(PupilSentence(**fields), rulings)


def test_one_hint_goes_and_others_of_its_kind_stay():
    (result,) = check_file(b"My freind saw a dinosor.", overrule={1: "spelling@3"}).results
    assert [result.text[one.start : one.end] for one in result.problems] == ["dinosor"]
    assert result.corrected.startswith("My freind")


def test_a_doubt_beside_an_error_is_still_to_be_decided():
    assert total_class([doubted()], [None], ()).unsure == 1
    assert total_class([doubted("valid@15")], [None], ()).unsure == 0


@pytest.mark.parametrize(
    ("rulings", "verdict", "left"),
    [
        (["valid@15"], "invalid", [("agreement", 9)]),
        (["invalid@15"], "invalid", [("teacher_marked", 15), ("agreement", 9)]),
        (["agreement@9"], "unsure", [("unclear", 15)]),
        (["agreement@9", "valid@15"], "valid", []),
        (["agreement@9", "invalid@15"], "invalid", [("teacher_marked", 15)]),
        (["invalid@15", "valid"], "valid", []),
        (["agreement@3", "valid@9"], "invalid", [("agreement", 9), ("unclear", 15)]),
    ],
)
def test_a_ruling_on_one_problem(rulings, verdict, left):
    result = doubted(*rulings)
    assert (result.verdict, [(one.code, one.start) for one in result.problems]) == (verdict, left)


def test_what_stands_keeps_its_suggestions_and_clue():
    assert doubted("valid@15").problems == (ERROR,)


@pytest.mark.parametrize("ruling", ["spelling@", "spelling@-1", "fine@3", "@3", 3])
def test_a_wrong_place(ruling):
    with pytest.raises(InputError, match=r"^overrule: "):
        check_overrules({1: [ruling]}, 1)
