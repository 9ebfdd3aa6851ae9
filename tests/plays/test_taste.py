import pytest

from judge import hint_sentence, rule_sentence


def hand(first, second):
    texts = {"Pip": "noun", "wobbled": "verb", first: "fragment", "and": "connector"}
    return [{"text": text, "type": kind} for text, kind in (texts | {second: "fragment"}).items()]


@pytest.mark.parametrize(
    ("first", "second", "is_offered"),
    [
        ("on the moon", "on the playground", True),
        ("before breakfast", "on Mondays", True),
        ("by accident", "inside a whale", False),
        ("on the moon", "on Mondays", False),
    ],
)
def test_a_hint_joins_only_like_fragments_though_a_player_may_join_any(first, second, is_offered):
    cards = hand(first, second)
    assert rule_sentence(cards).verdict == "valid"
    assert any(" and " in play.sentence for play in hint_sentence(cards).plays) == is_offered
