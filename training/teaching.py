"""Fine-tuning the teacher on the lines that have labels."""

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from judge.english.labels import GAP_LABELS
from training.batches import Batch, packed
from training.examples import Pools, draw
from training.model import Reader
from training.steps import batches, in_half_precision, train

# As in GECToR: first faults made by rule, and then also those that were written as such.
BY_RULE = {
    "own": 28,
    "published": 34,
    "chain": 5,
    "short": 4,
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
WRITTEN = {"children": 22, "learners": 21, "plays": 8, "traps": 5}
WRITTEN |= {"children mended": 12, "learners mended": 11, "plays mended": 5}
FIRST_STEPS, STEPS, ROWS = 500, 1200, 48
_RATE, _HEADS_RATE = 3e-5, 5e-4
_MEANT_WEIGHT = 0.35


def fine_tune(teacher: Reader, found: Pools, work: Path) -> None:
    def make(step: int) -> Batch:
        return packed(draw(found, BY_RULE | (WRITTEN if step >= FIRST_STEPS else {}), step), ROWS)

    def losses(steps: range) -> Iterator[Tensor]:
        return (_losses(teacher, batch) for batch in batches(make, steps))

    learnt = {name: value for name, value in teacher.named_parameters() if value.requires_grad}
    groups = [
        {"params": [learnt[name] for name in learnt if ("head" in name) == is_head], "lr": rate}
        for is_head, rate in ((False, _RATE), (True, _HEADS_RATE))
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    train(teacher, [optimiser], losses, STEPS, work / "teacher.pt")


def _losses(teacher: Reader, batch: Batch) -> Tensor:
    is_wrong = batch.meant >= 0
    with in_half_precision():
        states = teacher.read(batch.ids, batch.places, batch.sentences)
        words, gaps, sentences, meanings = teacher.encoder.scores(states[-1])
        guesses = teacher.guesses(meanings[is_wrong])

    def summed(scores: Tensor, targets: Tensor) -> Tensor:
        flat = scores.flatten(0, -2).float()
        return functional.cross_entropy(flat, targets.flatten(), reduction="sum")

    losses = [
        summed(words[..., :-1], batch.label),
        summed(gaps[..., : len(GAP_LABELS)], batch.gap),
        summed(sentences, batch.whole),
        summed(guesses, batch.meant[is_wrong]) * _MEANT_WEIGHT,
        summed(gaps[..., len(GAP_LABELS) :], batch.missing) * _MEANT_WEIGHT,
        summed(functional.pad(words[..., -1:], (1, 0)), batch.capital),
    ]
    return torch.stack(losses) / batch.ids.numel()
