"""Fine-tuning the encoder. A checkpoint follows each round, and a second run resumes from it."""

import copy
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from judge.english.labels import GAP_LABELS, SENTENCE_LABELS, SMALL_WORDS, WORD_LABELS
from judge.english.pieces import Pieces, first_piece, sentence_pieces
from training.examples import draw, pools
from training.model import Encoder, pretrained
from training.notation import Example

_EXAMPLES_A_ROUND = 4_000
_PIECES_A_STEP = 600
# As in GECToR: first faults made by rule, and then more and more that were written as such.
_BY_RULE = {
    "own": 30,
    "published": 28,
    "chain": 5,
    "short": 5,
    "jumble": 4,
    "own join": 3,
    "own run_on": 0.3,
    "published join": 1.5,
    "published run_on": 1.5,
    "own fragment": 4,
    "published fragment": 6,
    "own list": 4,
    "own theme": 3,
    "published list": 3.5,
}
_WRITTEN = {"children": 20, "learners": 11, "plays": 13, "traps": 4.5}
_WRITTEN |= {"children mended": 12, "learners mended": 5, "plays mended": 8}
FIRST_ROUNDS, ROUNDS = 7, 60
_RATE, _HEADS_RATE = 1e-4, 6e-4
_WARMING = 0.02
_UNLABELLED = -100


class _Batch(NamedTuple):
    ids: Tensor
    present: Tensor
    # For each piece: its word's label, capital, gap, missing word and the piece that was meant.
    targets: Tensor
    sentences: Tensor


def fit(work: Path) -> None:
    torch.manual_seed(0)
    encoder, vectors, biases = pretrained(work)
    learnt = {name: value for name, value in encoder.named_parameters() if value.requires_grad}
    groups = [
        {"params": [value for name, value in learnt.items() if ("head" in name) == is_head]}
        for is_head in (False, True)
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        encoder.load_state_dict(saved["encoder"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["rounds"]
    # The sums run in bfloat16, which is twice as quick. The updates keep their full precision.
    quick, vectors = copy.deepcopy(encoder).bfloat16(), vectors.bfloat16()
    twins = [(learnt[name], value) for name, value in quick.named_parameters() if name in learnt]
    for round_ in range(done, ROUNDS):
        start = time.perf_counter()
        shares = _BY_RULE | (_WRITTEN if round_ >= FIRST_ROUNDS else {})
        examples = draw(pools(work, validation=False), shares, _EXAMPLES_A_ROUND, round_)
        batches, total = list(_batches(examples, random.Random(round_))), torch.zeros(6)
        for step, batch in enumerate(batches):
            pace = _pace((round_ + (step + 1) / len(batches)) / ROUNDS)
            for group, rate in zip(optimiser.param_groups, (_RATE, _HEADS_RATE), strict=True):
                group["lr"] = rate * pace
            losses = _losses(quick, batch, vectors, biases)
            losses.sum().backward()
            total += losses.detach() / len(batches)
            _update(optimiser, twins)
        state = {"encoder": encoder.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state | {"rounds": round_ + 1}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        shown = " ".join(f"{loss:.3f}" for loss in total)
        print(f"{round_ + 1}/{ROUNDS} {time.perf_counter() - start:.0f} s: {shown}", flush=True)


def _pace(progress: float) -> float:
    """The share of the full learning rate: it rises, holds, and falls through the second half."""
    return min(progress / _WARMING, 1, 2 * (1 - progress))


@torch.no_grad()
def _update(optimiser: torch.optim.Optimizer, twins: Sequence[tuple[Tensor, Tensor]]) -> None:
    for exact, quick in twins:
        if exact.grad is None:
            exact.grad = torch.empty_like(exact)
        exact.grad.copy_(quick.grad)
        quick.grad = None
    torch.nn.utils.clip_grad_norm_([exact for exact, _ in twins], 1, foreach=True)
    optimiser.step()
    for exact, quick in twins:
        quick.copy_(exact)


def _losses(encoder: Encoder, batch: _Batch, vectors: Tensor, biases: Tensor) -> Tensor:
    words, gaps, sentences, meanings = encoder(vectors[batch.ids], batch.present)
    words, gaps = words.flatten(0, 1).float(), gaps.flatten(0, 1).float()
    label, capital, gap, missing, meant = batch.targets.flatten(0, 1).T
    is_word, is_wrong = capital >= 0, meant >= 0
    guesses = (meanings.flatten(0, 1)[is_wrong] @ vectors.T).float() + biases

    def summed(scores: Tensor, targets: Tensor) -> Tensor:
        return functional.cross_entropy(scores, targets, reduction="sum")

    losses = [
        summed(words[:, :-1], label),
        summed(gaps[:, : len(GAP_LABELS)], gap),
        summed(sentences.float(), batch.sentences),
        summed(guesses, meant[is_wrong]) * 0.35,
        summed(gaps[:, len(GAP_LABELS) :], missing) * 0.35,
        functional.binary_cross_entropy_with_logits(
            words[is_word, -1], capital[is_word].float(), reduction="sum"
        ),
    ]
    return torch.stack(losses) / _PIECES_A_STEP


def _batches(examples: Sequence[Example], chance: random.Random) -> Iterator[_Batch]:
    """Sentences of nearly one length go together, so little time is spent on padding."""
    cut = [(sentence_pieces([word.text for word in one.words]), one) for one in examples]
    groups: list[list[tuple[Pieces, Example]]] = [[]]
    for pair in sorted(cut, key=lambda pair: len(pair[0].ids)):
        if len(groups[-1]) * len(pair[0].ids) >= _PIECES_A_STEP:
            groups.append([])
        groups[-1].append(pair)
    chance.shuffle(groups)
    for group in groups:
        length = len(group[-1][0].ids)
        ids = torch.tensor([pieces.ids + [1] * (length - len(pieces.ids)) for pieces, _ in group])
        targets = torch.tensor([_targets(*pair, length) for pair in group])
        labels = torch.tensor([_place(one.label, SENTENCE_LABELS) for _, one in group])
        yield _Batch(ids, (ids != 1).bfloat16(), targets, labels)


def _targets(pieces: Pieces, example: Example, length: int) -> list[tuple[int, ...]]:
    targets: list[tuple[int, ...]] = [(_UNLABELLED,) * 5] * length
    # Nobody can say which word of a jumble is the wrong one.
    for at, word in zip(pieces.firsts, example.words * (example.label != "jumble"), strict=False):
        targets[at] = (
            WORD_LABELS.index(word.label),
            word.needs_capital,
            GAP_LABELS.index(word.gap),
            _place(word.missing, SMALL_WORDS),
            first_piece(word.meant)[0] if word.meant else _UNLABELLED,
        )
    return targets


def _place(label: str | None, labels: Sequence[str]) -> int:
    return labels.index(label) if label in labels else _UNLABELLED
