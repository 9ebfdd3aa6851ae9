import pytest


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("I runned home.", "I ran home."),
        ("She has runned home.", "She has run home."),
        ("They have ran away.", "They have run away."),
        ("He has went home.", "He has gone home."),
        ("She has went.", "She has gone."),
        ("Did you went home?", "Did you go home?"),
        ("I seen a rainbow.", "I saw a rainbow."),
        ("I should of won.", "I should have won."),
        ("It was ate by a fox.", "It was eaten by a fox."),
    ],
)
def test_it_is_corrected_to_a_sentence_that_raises_nothing(checked, text, right):
    result = checked(text)
    assert result.problems[0].code == "verb_form"
    assert result.corrected == right
    assert checked(right).problems == ()
