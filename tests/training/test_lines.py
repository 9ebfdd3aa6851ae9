import random

import pytest

from judge.english import nlp
from training import faults, lists, published
from training.notation import written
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


def test_faults_are_made_from_a_right_sentence():
    parse, root, words = read("The dog barks, and we ran away.")
    assert faults.run_on(parse, root, words) == "The dog barks/ we ran away."
    assert faults.clash(parse, words, random.Random(0)) == "The dog bark~, and we ran away."


def test_a_past_tense_is_not_called_a_clash():
    parse, _, words = read("The ticket costs a lot.")
    assert faults.clash(parse, words, random.Random(0)) is None


def test_a_list_is_shuffled_and_cut_to_a_pair():
    parse, _, words = read("She bought apples, pears, and plums today.")
    made = lists.rearranged(list(lists.rows(parse, words)), random.Random(0))
    lines = [line for _, line in made]
    assert [line.count("|") for line in lines] == [1, 1, 0]
    assert all(line.startswith("She bought ") and line.endswith(" today.") for line in lines)


def test_each_mark_follows_its_word_however_the_line_is_written():
    line = "If so^ we get tea| jam| and ham / he eat~ it."
    before = {"^": "so", "|": "tea", "/": "ham", "~": "eat"}
    seen = set()
    for seed in range(200):
        text, marks, _ = written(line, random.Random(seed))
        assert not set(text) & set(before)
        assert all(text[:offset].endswith(before[mark]) for offset, mark in marks)
        seen.update(mark for _, mark in marks)
    assert seen == set(before)
