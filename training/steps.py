"""The loop that trains the teacher and the student. A second run resumes from its checkpoint."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from training.batches import Batch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_WARMING = 0.04
_STEPS_A_REPORT, _SECONDS_A_CHECKPOINT = 200, 300

in_half_precision = partial(torch.autocast, DEVICE, torch.bfloat16)


def batches(make: Callable[[int], Batch], numbers: range) -> Iterator[Batch]:
    """Other processes make the batch of each number, while this one trains."""
    loader = DataLoader(
        numbers,
        batch_size=None,
        collate_fn=lambda number: torch.stack(list(map(torch.from_numpy, make(number)))),
        num_workers=max((torch.multiprocessing.cpu_count() or 1) - 2, 0),
        pin_memory=DEVICE == "cuda",
    )
    return (Batch(*arrays.to(DEVICE, non_blocking=True).long()) for arrays in loader)


def train(
    model: nn.Module,
    optimisers: Sequence[Any],
    losses: Callable[[range], Iterator[Tensor]],
    steps: int,
    checkpoint: Path,
) -> None:
    """`losses` gives the losses of each of the steps that are still to be taken."""
    parts, done = [model, *optimisers], 0
    rates = [(group, group["lr"]) for one in optimisers for group in one.param_groups]
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, DEVICE)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
        groups = (group for one in optimisers for group in one.param_groups)
        rates = [(group, rate) for group, (_, rate) in zip(groups, rates, strict=True)]
    saved, lately = time.monotonic(), []
    for step, found in enumerate(losses(range(done, steps)), done + 1):
        for group, rate in rates:
            group["lr"] = rate * _pace(step / steps)
        found.sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        for optimiser in optimisers:
            optimiser.step()
        model.zero_grad()
        lately.append(found.detach())
        if step % _STEPS_A_REPORT == 0:
            shown = " ".join(f"{loss:.4f}" for loss in torch.stack(lately).mean(0).tolist())
            print(f"{checkpoint.stem} {step}/{steps}: {shown}", flush=True)
            lately.clear()
        if step == steps or time.monotonic() - saved > _SECONDS_A_CHECKPOINT:
            torch.save(
                [step, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".new")
            )
            checkpoint.with_suffix(".new").replace(checkpoint)
            saved = time.monotonic()


def _pace(progress: float) -> float:
    """The share of the full learning rate: it rises, holds, and then falls to nothing."""
    return min(progress / _WARMING, 1, 1.5 * (1 - progress))
