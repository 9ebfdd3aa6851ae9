import tracemalloc

import pytest

from judge.english import network, tokenise
from judge.writing.analysis.features import describe
from judge.writing.analysis.reader import parsed


def described(*texts):
    sentences = parsed([(text, tokenise(text)) for text in texts], ())
    return [describe(sentence.words, sentence.clauses) for sentence in sentences]


def test_a_sentence_gets_the_same_probabilities_in_any_company():
    sentences = described("Go.", "We saw lions tigers and zebras.", "When it rained we hid.", "Hi")
    for sentence, together in zip(sentences, network.weigh(sentences), strict=True):
        [alone] = network.weigh([sentence])
        assert together == [pytest.approx(probabilities, abs=1e-4) for probabilities in alone]


@pytest.mark.parametrize(
    ("text", "fault", "word"),
    [
        ("We saw lions tigers and zebras.", "series", 2),
        ("When it rained we hid.", "opening", 2),
        ("The bus was late we walked.", "run_on", 3),
        ("The dogs barks at night.", "clash", 2),
    ],
)
def test_each_score_points_at_its_own_fault(text, fault, word):
    [probabilities] = network.weigh(described(text))
    likely = [
        (i, name)
        for i, one in enumerate(probabilities)
        for name, p in one._asdict().items()
        if p > 0.5
    ]
    assert likely == [(word, fault)]


def test_memory_does_not_grow_with_the_batch():
    [sentence] = described("a b " * 100)
    network.weigh([sentence])
    tracemalloc.start()
    network.weigh([sentence] * 50)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40_000_000
