"""Proofreading a sentence with the encoder, for pupils' writing and for cards alike.

The encoder reads a sentence up to three times.

1. As it was written, to find and mend its spelling.
2. With the spelling mended, to judge its grammar. A misspelling would be taken for bad grammar.
   A doubtful word is hidden, and is chosen again from the gap that it leaves.
3. With the grammar mended too. An edit gets a `fix` only if the mended words are judged right.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from judge.english.corrections import NOTICED, Correction, corrections, likeliest_label
from judge.english.edits import Edit, thresholds
from judge.english.encoder import Opinion, opinions
from judge.english.inventions import is_invented_past
from judge.english.labels import GAP_LABELS, WORD_LABELS
from judge.english.lexicon import can_be
from judge.english.pieces import HIDDEN
from judge.english.respelling import Slip, find_slips, think_again
from judge.english.spelling import is_common, is_lower_case_word
from judge.english.tokens import Token, tokenise

_TITLE_CASE_WORDS = 4
_OF_A_CLAUSE = ("agreement", "tense", "word_order", "missing_word", "extra_word")
_SEVERAL, _INVENTED = 0.5, 0.3
_CERTAIN, _IN_COMPANY = 0.8, 0.35
_GRAMMAR = WORD_LABELS.index("agreement")
# A fix needs this probability for its word, and leaves no more than this doubt where it stands.
_CLEAR_CHOICE, _SETTLED = 0.8, 0.15


@dataclass(slots=True)
class Proof:
    """`edits` are in order of place. `doubts` are edits that need more evidence.

    `opinion` has a row for each token, and is of the sentence with its spelling mended.
    """

    text: str
    tokens: Sequence[Token]
    opinion: Opinion
    edits: Sequence[Edit] = ()
    doubts: Sequence[Edit] = ()

    @property
    def fragment(self) -> float:
        return self.opinion.of_sentence("fragment")

    @property
    def jumble(self) -> float:
        return self.opinion.of_sentence("jumble")

    @property
    def run_on(self) -> float:
        return min(float(self.opinion.gaps[:, GAP_LABELS.index("run_on")].sum()), 1)

    @property
    def speech(self) -> float:
        """The probability that it holds speech with no speech marks."""
        return float(self.opinion.gaps[:, GAP_LABELS.index("speech_marks")].max())

    @property
    def doubt(self) -> float:
        """The probability of the likeliest fault in the grammar of a word, or of a missing word."""
        words = self.opinion.words[:, _GRAMMAR:].sum(axis=1)
        gaps = self.opinion.gaps[:, GAP_LABELS.index("missing_word")]
        certain = (edit.probability for edit in self.edits if edit.code in WORD_LABELS[_GRAMMAR:])
        return max(float(np.maximum(words, gaps).max(initial=0)), *certain, 0)


def proofread(
    texts: Sequence[str], allowed: Collection[str] = (), *, fixes: bool = True
) -> list[Proof]:
    """Each text is taken as one sentence. The `allowed` spellings are in lower case.

    Without `fixes`, the third reading is saved, and no edit of grammar has a `fix`.
    """
    tokenised = [_evened(tokenise(text), allowed) for text in texts]
    first = opinions([_meant(tokens) for tokens in tokenised])
    proofs = [Proof(*parts) for parts in zip(texts, tokenised, first, strict=True)]
    _mend_spelling(proofs, allowed)
    found = [(proof, _grammar(proof, allowed)) for proof in proofs]
    tried = [(proof, ones) for proof, ones in found if fixes and any(map(_may_be_fix, ones))]
    mended = opinions([_mended(proof.tokens, ones) for proof, ones in tried])
    for (_, ones), third in zip(tried, mended, strict=True):
        ones[:] = (_tested(one, third) for one in ones)
    for proof, ones in found:
        _settle(proof, [one.edit for one in ones])
    return proofs


def _mend_spelling(proofs: Sequence[Proof], allowed: Collection[str]) -> None:
    again: list[tuple[Proof, list[Slip], list[str]]] = []
    for proof in proofs:
        slips = list(find_slips(proof.text, proof.tokens, proof.opinion, allowed))
        proof.edits = tuple(slip.edit for slip in slips)
        words = _meant(proof.tokens)
        for slip in slips:
            words[slip.at] = words[slip.at] if slip.is_settled else HIDDEN
        # "Dont" may hide a fault of agreement.
        is_verb = any(words[slip.at].endswith("n't") for slip in slips)
        if HIDDEN in words or is_verb or (slips and _leaves_doubt(proof)):
            again.append((proof, slips, words))
    second = opinions([words for _, _, words in again])
    for (proof, slips, _), opinion in zip(again, second, strict=True):
        proof.edits = tuple(slip.edit for slip in think_again(slips, proof.tokens, opinion))
        proof.opinion = opinion if proof.edits else proof.opinion


def _meant(tokens: Sequence[Token]) -> list[str]:
    return [token.meant for token in tokens]


def _evened(tokens: list[Token], allowed: Collection[str]) -> list[Token]:
    """Hide the emoji, take the capitals off SHOUTING and Title Case, and give allowed names one."""
    words = [token for token in tokens if token.is_word]
    is_title = len(words) >= _TITLE_CASE_WORDS and all(word.text[0].isupper() for word in words)
    for token in tokens:
        lower = token.text.lower()
        if token.kind == "picture":
            token.meant = ""
        elif lower in allowed and not is_lower_case_word(lower):
            token.meant = token.text[0].upper() + token.text[1:]
        elif token.is_word and len(lower) + is_title > 1 and (is_title or token.text.isupper()):
            is_plain = is_common(lower) and token is not words[0] and lower != "i"
            token.meant = lower if is_plain else lower.capitalize() if is_title else token.text
    return tokens


def _leaves_doubt(proof: Proof) -> bool:
    """Whether a second reading could change anything. Most misspelt sentences are plainly sound."""
    opinion = proof.opinion
    faults = opinion.words[:, WORD_LABELS.index("wrong_word") :].sum(axis=1)
    doubts = (faults.max(), 1 - opinion.gaps[:, 0].min(), 1 - opinion.of_sentence("whole"))
    return bool(max(doubts) >= NOTICED)


def _grammar(proof: Proof, allowed: Collection[str]) -> list[Correction]:
    """No fault is found in a guessed word, nor beside an emoji, which may be a word."""
    tokens = proof.tokens
    return [
        one
        for one in corrections(proof.text, tokens, proof.opinion)
        if not any(token.guessed for token in tokens[one.first : one.last + 1])
        and not any(
            token.kind == "picture" for token in tokens[max(one.first - 1, 0) : one.last + 2]
        )
        and one.edit.words.lower() not in allowed
    ]


def _may_be_fix(correction: Correction) -> bool:
    edit = correction.edit
    is_wanted = edit.code == "agreement" or edit.probability >= _threshold(edit)
    return bool(edit.suggestions) and correction.share >= _CLEAR_CHOICE and is_wanted


def _mended(tokens: Sequence[Token], found: Sequence[Correction]) -> list[str]:
    words = _meant(tokens)
    for edit, first, last, _ in filter(_may_be_fix, reversed(found)):
        new = edit.suggestions[0].replace("’", "'")
        if last < first:
            words[first] = new + words[first]
        else:
            words[first : last + 1] = [new, *[""] * (last - first)]
    return words


def _tested(correction: Correction, mended: Opinion) -> Correction:
    edit, first, last, _ = correction
    if not _may_be_fix(correction):
        return correction
    near = range(max(first - 1, 0), min(last + 3, len(mended.words)))
    left = (max(likeliest_label(mended, at)[1], mended.of_gap(at, "missing_word")) for at in near)
    is_better = max(left) <= min(_SETTLED, edit.probability / 2)
    is_safe = is_better and mended.of_word(first, "right") >= 1 - 2 * _SETTLED
    return (
        correction._replace(edit=replace(edit, fix=edit.suggestions[0])) if is_safe else correction
    )


def _threshold(edit: Edit) -> float:
    word, meant = edit.words.lower(), "".join(edit.suggestions[:1]).lower()
    # Children muddle the irregular pasts above all ("hided", "has went"), and write "could of".
    is_past_for_participle = (
        can_be(word, "VBD") and can_be(meant, "VBN") and not can_be(meant, "VBD")
    )
    is_habit = is_invented_past(word) or is_past_for_participle or word == "of"
    if edit.code == "verb_form" and is_habit:
        return _INVENTED
    return thresholds()["extra_word" if edit.code == "repeated_word" else edit.code]


def _believed(proof: Proof, found: Sequence[Edit]) -> list[Edit]:
    believed = [edit for edit in found if edit.probability >= _threshold(edit)]
    if max(proof.run_on, proof.speech) >= _SEVERAL:
        # Until the sentences are parted, only a fault within a word or two can be told.
        return [edit for edit in believed if edit.code not in _OF_A_CLAUSE]
    if any(edit.probability >= _CERTAIN for edit in believed):
        # Faults come in company, and one more mark cannot make this sentence a false alarm.
        return [edit for edit in found if edit in believed or _is_another_fault(edit, believed)]
    return believed


def _is_another_fault(edit: Edit, believed: Sequence[Edit]) -> bool:
    """A doubt right beside a fault is only another way to mend the same one."""
    return edit.probability >= _IN_COMPANY and not any(_touch(edit, other) for other in believed)


def _touch(one: Edit, other: Edit) -> bool:
    return one.start <= other.end + 1 and other.start <= one.end + 1


def _has_better_rival(edit: Edit, believed: Sequence[Edit]) -> bool:
    """To mend "was broke", either "was" goes or "broke" changes, but not both."""
    return any(
        _touch(edit, other)
        and other.probability > edit.probability
        and {edit.code, other.code} == {"extra_word", "verb_form"}
        for other in believed
    )


def _settle(proof: Proof, found: Sequence[Edit]) -> None:
    """One span gets one edit. "He dont" needs "doesn't", and no word about its apostrophe."""
    believed = _believed(proof, found)
    believed = [edit for edit in believed if not _has_better_rival(edit, believed)]
    proof.doubts = tuple(edit for edit in found if edit not in believed)
    kept: list[Edit] = []
    for edit in (*believed, *proof.edits):
        if not any(other.start < edit.end and edit.start < other.end for other in kept):
            kept.append(edit)
    proof.edits = tuple(sorted(kept, key=lambda edit: (edit.start, edit.end)))
