import pytest

from judge.errors import InputError
from judge.writing.classfiles.checking import check_file
from judge.writing.classfiles.skills import SKILL_OF
from judge.writing.options import ERRORS, WARNINGS

CLASS = b"""Name;Sentence
Ava;the dogs barks. The kittens is very small.
Ben;We went to the park.
Cy;
ava;We saw a elephant.
"""


def skills(checks):
    return {s.skill: (s.sentences, s.pupils) for s in checks.totals.skills if s.sentences}


def test_every_check_belongs_to_a_skill():
    assert set(ERRORS + WARNINGS) <= set(SKILL_OF)


def test_grammar_is_totalled_apart_from_spelling_and_punctuation():
    checks = check_file(CLASS)
    totals = checks.totals
    assert [(r.id, r.pupil, r.line) for r in checks.results] == [
        (1, "Ava", 2),
        (2, "Ava", 2),
        (3, "Ben", 3),
        (4, "Ava", 5),
    ]
    assert (totals.grammar, totals.mechanics, totals.faultless) == (2, 2, 1)
    assert skills(checks) == {"agreement": (2, 1), "capitals": (1, 1), "articles": (1, 1)}
    assert totals.teach_next[0] == "agreement"
    assert [(p.name, p.sentences, p.grammar, p.mechanics) for p in totals.pupils] == [
        ("Ava", 3, 2, 2),
        ("Ben", 1, 0, 0),
        ("Cy", 0, 0, 0),
    ]


def test_the_totals_follow_the_teacher():
    checks = check_file(CLASS, overrule={1: "valid", 3: "invalid", 4: ["article"]})
    assert [(r.verdict, r.overruled) for r in checks.results] == [
        ("valid", True),
        ("invalid", False),
        ("invalid", True),
        ("valid", True),
    ]
    assert checks.results[0].corrected == "The dogs barks."
    assert checks.results[3].corrected == "We saw a elephant."
    assert skills(checks) == {"agreement": (1, 1), "teacher": (1, 1), "capitals": (1, 1)}


def test_a_check_that_is_off_says_so():
    totals = check_file(CLASS, ignore=["agreement"]).totals
    assert totals.grammar == 0
    assert [skill.skill for skill in totals.skills if not skill.checked] == ["agreement"]


def test_a_required_warning_is_still_not_grammar():
    checks = check_file(CLASS, require=["article"], overrule={4: "spelling"})
    assert (checks.results[3].verdict, checks.totals.grammar) == ("invalid", 2)


@pytest.mark.parametrize(
    "overrule", [{0: "valid"}, {5: "valid"}, {1: "fine"}, {1: ["valid", "invalid"]}]
)
def test_a_wrong_overrule(overrule):
    with pytest.raises(InputError, match=r"^overrule: "):
        check_file(CLASS, overrule=overrule)


def test_one_overlong_sentence_does_not_stop_the_rest():
    checks = check_file(f"Name,Text\nAva,{'very ' * 40_000}\nBen,We ran home.".encode())
    assert [result.verdict for result in checks.results] == ["unsure", "valid"]


def test_offsets_in_both_units():
    text = "We saw 🐘 and a elephant.".encode()
    points, units = (check_file(text, offsets=unit).results[0] for unit in ("codepoints", "utf16"))
    assert (points.problems[0].start, units.problems[0].start) == (13, 14)
