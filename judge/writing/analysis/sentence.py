"""Analysing a batch of sentences: the encoder proofreads them, and spaCy parses what was meant."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from judge.english import NOTICED, Proof, Token, parse_words, proofread
from judge.writing.analysis.clauses import Clause, find_clauses
from judge.writing.analysis.finite import mark_finite
from judge.writing.analysis.words import Word, annotate, words_of

_QUOTED_WORDS = 7


@dataclass(slots=True)
class Sentence:
    """All that the checks know. One that raised no doubt is not parsed, and has no clauses."""

    proof: Proof
    words: Sequence[Word]
    clauses: Sequence[Clause] = ()

    @property
    def text(self) -> str:
        return self.proof.text

    @property
    def tokens(self) -> Sequence[Token]:
        return self.proof.tokens

    @property
    def main(self) -> Clause | None:
        return next((clause for clause in self.clauses if clause.stands_alone), None)

    def lacks(self, label: str, *, before: Word) -> float:
        """The probability that a comma, a full stop or a speech mark is missing before a word."""
        begins = before and before.token is not before.before.token and before.token.text
        return self.proof.opinion.of_gap(before.place, label) if begins else 0

    def quote(self, first: Word | Token, last: Word | Token | None = None) -> str:
        """The writer's own words in quotation marks, cut short if they are many."""
        start, end = (
            item.token if isinstance(item, Word) else item for item in (first, last or first)
        )
        words = self.text[start.start : end.end].split()
        shown = words if len(words) <= _QUOTED_WORDS else [*words[:3], "…", *words[-2:]]
        return f"“{' '.join(shown)}”"


def analyse(texts: Sequence[str], allowed: Collection[str]) -> list[Sentence]:
    """Each text has a word in it."""
    proofs = proofread(texts, allowed)
    sentences = [Sentence(proof, words_of(proof.tokens)) for proof in proofs]
    parsed = [sentence for sentence in sentences if _needs_parse(sentence)]
    parses = parse_words([[word.shown for word in sentence.words] for sentence in parsed])
    for sentence, parse in zip(parsed, parses, strict=True):
        annotate(sentence.words, parse)
        mark_finite(sentence.words)
        sentence.clauses = find_clauses(sentence.words)
    return sentences


def _needs_parse(sentence: Sentence) -> bool:
    """The parse weighs and explains doubts about a sentence's build, and tells a question."""
    proof = sentence.proof
    doubts = [proof.fragment, proof.run_on]
    doubts += (sentence.lacks("opening_comma", before=word) for word in sentence.words)
    return (
        max(doubts) >= NOTICED
        or any(edit.code == "agreement" for edit in (*proof.edits, *proof.doubts))
        or any(word.is_in("helpers", "modals", "wh_words") for word in sentence.words[:1])
    )
