import json
import subprocess
import sys

import numpy as np
import pytest

from evaluation.sets import DATA
from judge.english import tokenise
from judge.english.encoder import opinions
from judge.english.pieces import FOLDER

TRAINED = json.loads((DATA / "encoder_outputs.json").read_text("utf-8"))


def probabilities(texts):
    """For each text: that each word is right, that each gap is, and that the sentence is whole."""
    read = opinions([[token.text for token in tokenise(text)] for text in texts])
    return [np.r_[one.words[:, 0], one.gaps[:, 0], one.sentence[0]] for one in read]


def test_the_exported_model_says_what_the_trained_one_said():
    errors = np.abs(np.concatenate(probabilities(TRAINED)) - np.concatenate(list(TRAINED.values())))
    assert errors.mean() < 0.003
    assert errors.max() < 0.05


def test_a_sentence_is_read_alike_whatever_comes_with_it():
    alone, *_ = probabilities(["The dog bark loudly."])
    together, *_ = probabilities(["The dog bark loudly.", "A cat sat down.", *TRAINED])
    assert together == pytest.approx(alone, abs=1e-6)


def test_a_sentence_past_its_reach_is_read_to_the_end():
    words = [*["we", "went", "to", "the", "park", "and"] * 100, "", "it", "was", "lovley"]
    [opinion] = opinions([words])
    assert len(opinion.words) == len(words)
    assert opinion.of_word(words.index("lovley"), "spelling") > 0.9
    assert opinion.of_word(words.index(""), "right") == pytest.approx(1)


def test_the_weights_fit_in_the_package():
    sizes = [path.stat().st_size for path in FOLDER.iterdir()]
    assert sum(sizes) <= 60_000_000
    assert max(sizes) <= 50_000_000


def test_known_cards_help_and_syllables_never_load_it():
    program = """
import sys, judge
from judge.cli.app import app
cards = {card.type: card for card in reversed(judge.load_deck("starter").cards)}
noun, verb = ({"text": cards[kind].text, "type": kind} for kind in ("noun", "verb"))
assert judge.rule_sentence([noun, verb]).verdict == "valid"
assert judge.rule_sentence([verb, noun, noun]).verdict == "invalid"
app(["--help"], standalone_mode=False)
app(["syllables", "banana"], standalone_mode=False)
assert "onnxruntime" not in sys.modules
judge.check_sentences(["The dog barks."])
assert "onnxruntime" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
