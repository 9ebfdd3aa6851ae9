"""Train one member of the network, and write it to corpora/english/network/. Needs PyTorch.

python -m training.fit WORK MEMBER [more]

With `more`, it goes on briefly from the present weights.
"""

import pickle
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from judge.english import network
from training.examples import Example

_FEATURE_WIDTH = 48
_HIDDEN = 160
_BATCH = 64


class Plan(NamedTuple):
    epochs: int
    rate: float


_AFRESH, _MORE = Plan(7, 3e-3), Plan(2, 1e-3)


class Network(nn.Module):
    """`judge.english.network` does the same sums without PyTorch."""

    def __init__(self) -> None:
        super().__init__()
        _, steps, scale = network.vectors()
        self.vectors = torch.tensor(steps * scale)
        width = self.vectors.shape[1] + _FEATURE_WIDTH + network.NEIGHBOURS
        self.features = nn.Embedding(network.BUCKETS, _FEATURE_WIDTH)
        nn.init.normal_(self.features.weight, std=0.03)
        self.lstm = nn.LSTM(width, _HIDDEN, 2, batch_first=True, bidirectional=True, dropout=0.15)
        self.gap = nn.Linear(4 * _HIDDEN, 128)
        self.word = nn.Linear(128, 4)
        self.sentence = nn.Linear(2 * _HIDDEN, 1)
        self.drop = nn.Dropout(0.15)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        rows, features = words[..., 0], words[..., 1:]
        if self.training:
            # So that it copes with words that it does not know, and parses that are wrong.
            rows = rows * (torch.rand(rows.shape) > 0.04 * (rows > 300))
            features = features * (torch.rand(features.shape) > 0.05)
        vectors = self.vectors[rows]
        unit = functional.normalize(vectors, dim=-1)
        likeness = [(unit * _ahead(unit, n + 1)).sum(-1) for n in range(network.NEIGHBOURS)]
        known = self.drop(torch.cat([vectors, self.features(features).sum(2)], -1))
        states = self.drop(self.lstm(torch.cat([known, 4 * torch.stack(likeness, -1)], -1))[0])
        gaps = self.gap(torch.cat([states, _ahead(states, 1)], -1)).relu()
        return self.word(gaps), self.sentence(states.amax(1))[:, 0]


def _ahead(values: Tensor, words: int) -> Tensor:
    return functional.pad(values, (0, 0, 0, words))[:, words:]


def _batches(examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
    """Each is of sentences of one length, so none needs padding."""
    alike = defaultdict(list)
    for example in chance.sample(examples, len(examples)):
        alike[len(example.words)].append(example)
    batches = [some[i : i + _BATCH] for some in alike.values() for i in range(0, len(some), _BATCH)]
    return chance.sample(batches, len(batches))


def _loss(model: Network, batch: Sequence[Example]) -> Tensor:
    scores = model(torch.tensor(np.array([example.words for example in batch])).long())
    labels = ([e.labels for e in batch], [e.is_fragment for e in batch])
    words, sentences = (
        functional.binary_cross_entropy_with_logits(
            score, torch.tensor(np.array(label)).float(), reduction="sum"
        )
        for score, label in zip(scores, labels, strict=True)
    )
    return (words + sentences) / _BATCH


def train(model: Network, examples: Sequence[Example], seed: int, plan: Plan) -> Iterator[float]:
    """Yields each epoch's mean loss. An epoch has half of the published examples."""
    chance = random.Random(seed)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    for epoch in range(plan.epochs):
        model.train()
        chosen = [e for n, e in enumerate(examples) if e.pool.startswith("own") or (n + epoch) % 2]
        batches, total = _batches(chosen, chance), 0.0
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / plan.epochs
            optimiser.param_groups[0]["lr"] = plan.rate * (1 - done)
            optimiser.zero_grad()
            loss = _loss(model, batch)
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            total += loss.item()
        yield total / len(batches)


def save(model: Network, path: Path) -> None:
    """A weight is kept in a byte, with a scale for each row."""
    weights = {}
    for name, value in model.state_dict().items():
        scale = value.abs().amax(-1, keepdim=True) / 127
        weights[name] = (value / scale).round().to(torch.int8).numpy()
        weights[f"{name}.scale"] = scale.numpy()
    np.savez_compressed(path, **weights)


def main(work: str, member: str, more: str = "") -> None:
    torch.manual_seed(int(member))
    model = Network()
    if more:
        present = network.learnt(int(member))
        model.load_state_dict({name: torch.tensor(value) for name, value in present.items()})
    examples = [Example(*one) for one in pickle.loads(Path(work, "examples.pickle").read_bytes())]
    for epoch, loss in enumerate(
        train(model, examples, int(member), _MORE if more else _AFRESH), 1
    ):
        print(f"epoch {epoch}: loss {loss:.3f}")
    save(model, network.FOLDER / f"weights{member}.npz")


if __name__ == "__main__":
    main(*sys.argv[1:])
