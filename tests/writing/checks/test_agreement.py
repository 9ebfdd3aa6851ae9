import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("The box of toys are heavy.", "The box of toys is heavy."),
        ("One of the dogs are barking.", "One of the dogs is barking."),
        ("Does the dogs bark?", "Do the dogs bark?"),
        ("There was three pigs.", "There were three pigs."),
        ("He don’t like peas.", "He doesn’t like peas."),
        ("I is late.", "I am late."),
        ("My brother, who is ten, play football.", "My brother, who is ten, plays football."),
        ("On the table is three books.", "On the table are three books."),
        ("The baby cry all night.", "The baby cries all night."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "agreement"
    assert result.corrected == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "Grace, Tendai, and I are going to the library.",
        "Wanjiru, Otieno, and little Baraka were late again.",
        "Lily and Ava are my best friends.",
        "Before the invention of the printing press books were copied by hand.",
        "If a stranger offers you a lift say no.",
    ],
)
def test_a_subject_is_read_neither_too_short_nor_too_long(checked, text):
    assert checked(text).verdict != "invalid"


@pytest.mark.parametrize(
    ("text", "verb"),
    [("The dog bark at every bicycle.", "bark"), ("The river flow past our village.", "flow")],
)
def test_a_verb_that_passes_for_a_noun_is_no_missing_verb(marked, text, verb):
    assert marked(text) == [("agreement", verb)]
