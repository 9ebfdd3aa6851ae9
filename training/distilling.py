"""Distillation: the student learns to give the teacher's probabilities, on lines with no label.

Those say far more than a label does, and a fault that happens to leave right English is no longer
taught as a fault. Some of the student's layers also learn to foretell the teacher's.
"""

import random
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from judge.english.labels import GAP_LABELS
from training.batches import Batch, packed
from training.examples import Pools, draw
from training.model import Reader, Scores, Student
from training.steps import DEVICE, batches, in_half_precision, train
from training.teaching import BY_RULE, WRITTEN

_SHARES = BY_RULE | {name: share * 0.6 for name, share in WRITTEN.items()}
_SHARES |= {"sampled": 260, "sampled join": 36, "sampled stretch": 16, "sampled jumble": 12}
STEPS, ROWS = 12_200, 128
# The teacher costs more than the student, so each of its readings is learnt from several times.
_USES, REMEMBERED = 3, 240
_MATRICES_RATE, _RATE = 1.2e-3, 8e-4
# Softening the probabilities brings out what the teacher thinks of words that are plainly right.
_TEMPERATURE = 2
_GUESSED = 0.14
# Each of these layers of the student foretells one of the teacher's.
_TWINS = {3: 11, 5: 17, 7: 21}
_WEIGHTS = {"words": 1, "gaps": 1, "whole": 1, "meant": 0.15, "missing": 0.1, "capital": 1}
_STATES_WEIGHT = 0.25


class _Lesson(NamedTuple):
    """A batch, what the teacher made of it, and the pieces at which a meant word matters most."""

    batch: Batch
    scores: Scores
    states: list[Tensor]
    doubted: Tensor


def distil(teacher: Reader, student: Student, found: Pools, work: Path) -> None:
    teacher.eval().requires_grad_(False).bfloat16()
    widths = student.vectors.shape[1], teacher.vectors.shape[1]
    bridges = nn.ModuleList(nn.Linear(*widths) for _ in _TWINS).to(DEVICE)
    model = nn.ModuleDict({"student": student, "bridges": bridges})

    def make(number: int) -> Batch:
        return packed(draw(found, _SHARES, -1 - number, loosely=True), ROWS)

    def losses(steps: range) -> Iterator[Tensor]:
        fresh, chance = batches(make, steps[::_USES]), random.Random(steps.start)
        lessons: deque[_Lesson] = deque(maxlen=REMEMBERED)
        for step in steps:
            if is_new := (step - steps.start) % _USES == 0:
                lessons.append(_lesson(teacher, next(fresh)))
            lesson = lessons[-1] if is_new else chance.choice(lessons)
            # By the end, all that the student can hold should go to the labels.
            yield _losses(teacher, student, bridges, lesson, _STATES_WEIGHT * (1 - step / STEPS))

    matrices = {value for value in student.encoder.layers.parameters() if value.ndim == 2}
    others = [value for value in model.parameters() if value not in matrices]
    optimisers = [
        torch.optim.Muon(
            [value for value in model.parameters() if value in matrices],
            _MATRICES_RATE,
            weight_decay=0.05,
            adjust_lr_fn="match_rms_adamw",
        ),
        torch.optim.AdamW(others, _RATE, (0.9, 0.98), weight_decay=0.01, fused=True),
    ]
    train(model, optimisers, losses, STEPS, work / "student.pt")


@torch.no_grad()
def _lesson(teacher: Reader, batch: Batch) -> _Lesson:
    states = teacher.read(batch.ids, batch.places, batch.sentences)
    scores = teacher.encoder.scores(states[-1])
    doubt = -scores.words[..., :-1].float().log_softmax(-1)[..., 0] * batch.is_word
    doubted = doubt.flatten().topk(int(_GUESSED * doubt.numel())).indices
    # A few of RoBERTa's dimensions are far larger than the rest, and would take all the effort.
    twins = (states[at].flatten(0, 1).float() for at in _TWINS.values())
    even = [((twin - twin.mean(0)) / twin.std(0)).bfloat16() for twin in twins]
    meanings = scores.meanings.flatten(0, 1)[doubted]
    return _Lesson(batch, scores._replace(meanings=meanings), even, doubted)


def _losses(
    teacher: Reader, student: Student, bridges: nn.ModuleList, lesson: _Lesson, weight: float
) -> Tensor:
    batch, theirs, twins, doubted = lesson
    with in_half_precision():
        states = student.read(batch.ids, batch.places, batch.sentences)
        ours = student.encoder.scores(states[-1])
        guesses = student.guesses(ours.meanings.flatten(0, 1)[doubted])
        foretold = [one(states[at]).flatten(0, 1) for one, at in zip(bridges, _TWINS, strict=True)]
    gaps = len(GAP_LABELS)
    is_start = (batch.places == 0) & (batch.sentences > 0)
    is_gap = theirs.gaps[..., :gaps].float().softmax(-1)[..., GAP_LABELS.index("missing_word")]
    capitals = (functional.pad(one.words[..., -1:], (1, 0)) for one in (ours, theirs))
    apart = {
        "words": _apart(ours.words[..., :-1], theirs.words[..., :-1]) * batch.is_word,
        "gaps": _apart(ours.gaps[..., :gaps], theirs.gaps[..., :gaps]) * batch.is_word,
        "whole": _apart(ours.sentences, theirs.sentences) * is_start,
        "meant": _apart(guesses, teacher.guesses(theirs.meanings), temperature=1),
        "missing": _apart(ours.gaps[..., gaps:], theirs.gaps[..., gaps:]) * is_gap.sqrt(),
        "capital": _apart(*capitals) * batch.is_word,
    }
    losses = [apart[name].sum() * _WEIGHTS[name] / batch.ids.numel() for name in apart]
    errors = [functional.mse_loss(*pair).float() for pair in zip(foretold, twins, strict=True)]
    return torch.stack([*losses, weight * sum(errors) / len(errors)])


def _apart(ours: Tensor, theirs: Tensor, temperature: float = _TEMPERATURE) -> Tensor:
    """The Kullback-Leibler divergence of two rows of scores."""
    if temperature != 1:
        ours, theirs = ours / temperature, theirs / temperature
    ours, theirs = ours.log_softmax(-1, torch.float32), theirs.log_softmax(-1, torch.float32)
    return (theirs.exp() * (theirs - ours)).sum(-1) * temperature**2
