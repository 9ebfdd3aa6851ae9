import random

import pytest

from judge.english import nlp
from training import clauses, lists, published
from training.trees import joined, only_root


def read(text):
    parse = nlp.parse_text(text)
    root = only_root(parse)
    return parse, root, published.marked(parse, root)


@pytest.mark.parametrize(
    "line",
    [
        "When it rained^ we didn't go out.",
        "She bought apples| pears| and plums.",
        "My sister, who is tall, won the race.",
    ],
)
def test_published_commas_are_told_apart(line):
    *_, words = read(line.replace("^", ",").replace("|", ","))
    assert joined(words) == line


def test_a_sentence_that_left_its_opening_comma_out_is_dropped():
    assert read("When it rained we went inside.")[2] is None


def test_a_run_on_is_made_from_two_joined_clauses():
    parse, root, words = read("The dog barks, and we ran away.")
    assert clauses.run_on(parse, root, words) == "The dog barks/ we ran away."


def test_a_list_is_shuffled_and_cut_to_a_pair():
    parse, _, words = read("She bought apples, pears, and plums today.")
    made = lists.rearranged(list(lists.rows(parse, words, "own")), random.Random(0))
    lines = [line for _, line in made]
    assert [line.count("|") for line in lines] == [1, 1, 0]
    assert all(line.startswith("She bought ") and line.endswith(" today.") for line in lines)
