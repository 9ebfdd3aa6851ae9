"""The one door to spaCy. It is imported on first use, and its objects stay in here."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from judge.english import model
from judge.english.batches import batches
from judge.english.words import ParsedWord, TaggedWord

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_BATCH = 256
# Few enough that a card which waits for its turn is kept only some tens of milliseconds.
_WORDS_A_TURN = 500
_VERB_TAGS = ("VB", "VBD", "VBP", "VBZ", "MD")
# As spaCy's tokenizer would leave them, for that is how the model met them.
_NORMS = {"n't": "not", "'m": "am", "'re": "are", "'ll": "will", "'ve": "have", "ca": "can"}
_NORMS |= {"wo": "will", "sha": "shall"}
_NO_SPACE_BEFORE = {*",.!?;:", "n't", "'", "'s", "'m", "'re", "'ll", "'ve", "'d"}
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

    try:
        return spacy.load(location, exclude=["ner", "senter"])
    except Exception as error:  # each of a model's files has a reader with errors of its own
        raise model.damaged(location) from error


@contextmanager
def _borrowed() -> Iterator["Language"]:
    """The pipeline, which afterwards forgets every new word that it met."""
    with _turn, pipeline().memory_zone():
        yield pipeline()


def tag_words(sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    """The Penn tag of each word, for sentences that are already split into words."""
    tags: list[list[str]] = []
    for start in range(0, len(sentences), _BATCH):
        with _borrowed() as nlp:
            from spacy.tokens import Doc

            docs = (Doc(nlp.vocab, list(words)) for words in sentences[start : start + _BATCH])
            unused = [name for name in nlp.pipe_names if name not in ("tok2vec", "tagger")]
            tags += ([word.tag_ for word in doc] for doc in nlp.pipe(docs, disable=unused))
    return tags


def parse_text(text: str) -> tuple[ParsedWord, ...]:
    """The dependency parse of a text, word by word."""
    with _borrowed() as nlp:
        doc = nlp(text)
        # A memory zone does not reach the lemmatizer's cache, which has no limit.
        getattr(dict(nlp.pipeline).get("lemmatizer"), "cache", {}).clear()
        return tuple(
            ParsedWord(word.text, word.lemma_, word.pos_, word.tag_, word.dep_, word.head.i)
            for word in doc
        )


def parse_words(sentences: Sequence[Sequence[str]]) -> list[list[TaggedWord]]:
    """Tag and parse lists of words. Each is parsed as one sentence, whatever it looks like."""
    tagged: list[list[TaggedWord]] = []
    for batch in batches(sentences, _WORDS_A_TURN):
        with _borrowed() as nlp:
            tagged += _parse_batch(nlp, batch)
    return tagged


def _parse_batch(nlp: "Language", sentences: Sequence[Sequence[str]]) -> Iterator[list[TaggedWord]]:
    import numpy

    encoder: Any = nlp.get_pipe("tok2vec")
    tagger: Any = nlp.get_pipe("tagger")
    parser: Any = nlp.get_pipe("parser")
    docs = list(encoder.pipe(_doc(nlp, words) for words in sentences))
    labels = tagger.labels
    verbs = [labels.index(tag) for tag in _VERB_TAGS]
    for doc, scores in zip(parser.pipe(docs), tagger.model.predict(docs), strict=True):
        weights = numpy.exp(scores - scores.max(axis=1, keepdims=True))
        probabilities = weights[:, verbs].sum(axis=1) / weights.sum(axis=1)
        yield [
            TaggedWord(labels[best], word.dep_, word.head.i, probability)
            for word, best, probability in zip(
                doc, scores.argmax(axis=1).tolist(), probabilities.tolist(), strict=True
            )
        ]


def _doc(nlp: "Language", words: Sequence[str]) -> "Doc":
    from spacy.tokens import Doc

    spaces = [word not in _NO_SPACE_BEFORE for word in words[1:]] + [False]
    starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
    doc = Doc(nlp.vocab, list(words), spaces, sent_starts=starts)
    for index, word in enumerate(words):
        if word in _NORMS:
            doc[index].norm_ = _NORMS[word]
    return doc
