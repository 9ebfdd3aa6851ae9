"""The one door to spaCy. It is imported on first use, and its objects stay in here."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from judge.english import model
from judge.english.words import ParsedWord

if TYPE_CHECKING:
    from spacy.language import Language

_BATCH = 256
# A memory zone belongs to the whole pipeline, so threads take turns.
_turn = threading.RLock()


def pipeline() -> "Language":
    """The loaded model."""
    with _turn:
        return _load()


@cache
def _load() -> "Language":
    location = model.locate()
    import spacy

    return spacy.load(location, exclude=["ner", "senter"])


@contextmanager
def _borrowed() -> Iterator["Language"]:
    """The pipeline, which afterwards forgets every new word that it met."""
    with _turn, pipeline().memory_zone():
        yield pipeline()


def tag(sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    """The Penn tag of each word, for sentences that are already split into words."""
    tags: list[list[str]] = []
    for start in range(0, len(sentences), _BATCH):
        with _borrowed() as nlp:
            from spacy.tokens import Doc

            docs = (Doc(nlp.vocab, list(words)) for words in sentences[start : start + _BATCH])
            unused = [name for name in nlp.pipe_names if name not in ("tok2vec", "tagger")]
            tags += ([word.tag_ for word in doc] for doc in nlp.pipe(docs, disable=unused))
    return tags


def parse(text: str) -> tuple[ParsedWord, ...]:
    """The dependency parse of a text, word by word."""
    with _borrowed() as nlp:
        return tuple(
            ParsedWord(word.text, word.lemma_, word.pos_, word.tag_, word.dep_, word.head.i)
            for word in nlp(text)
        )
