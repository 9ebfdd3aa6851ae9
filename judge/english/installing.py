"""Seeing that the models work, which only loading them can show."""

from pathlib import Path

from judge.english import model
from judge.english.encoder import opinions
from judge.english.nlp import pipeline
from judge.errors import ModelError


def install() -> str | Path:
    """Fetch spaCy's model unless a sound one is at hand, and say where it is."""
    try:
        pipeline()
    except ModelError:
        if model.is_chosen():
            raise
        model.fetch()
        pipeline()
    opinions([["Dogs", "bark", "."]])
    return model.locate()
