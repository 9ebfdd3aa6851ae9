"""Plain prose from a small language model, which goes on from the start of one of our own lines.

The student needs far more text than we have. None of this needs a label, nor even to be right,
since the teacher says what it thinks of every line.
"""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from training.sources import WRITER

_LAYERS, _WIDTH, _GROUPS, _HEAD_WIDTH, _ROTARY_BASE = 30, 576, 3, 64, 100_000
_END = 0
_OPENING, _LENGTH = 9, 84
_CHOICES, _TEMPERATURE = 40, 0.9
PASSAGES, AT_ONCE = 208_000, 16_000


class _Writer:
    """SmolLM2, a piece at a time. `transformers` cannot be installed beside our `tokenizers`."""

    def __init__(self, device: str) -> None:
        stored = load_file(WRITER.file("model.safetensors"), device)
        self.weights = {
            name.removeprefix("model.").removesuffix(".weight"): value.bfloat16()
            for name, value in stored.items()
        }
        self.vectors = self.weights["embed_tokens"]
        self.memory = self.vectors.new_zeros(_LAYERS, 2, AT_ONCE, _GROUPS, _LENGTH, _HEAD_WIDTH)
        paces = _ROTARY_BASE ** (-torch.arange(0, _HEAD_WIDTH, 2) / _HEAD_WIDTH)
        angles = torch.arange(_LENGTH)[:, None] * paces.repeat(2)
        self.cos, self.sin = angles.cos().to(self.vectors), angles.sin().to(self.vectors)

    def next_scores(self, ids: Tensor, place: int) -> Tensor:
        states = self.vectors[ids]
        for at, (keys, values) in enumerate(self.memory):
            inputs = self._norm(states, f"layers.{at}.input_layernorm")
            query, key, value = (
                self._linear(inputs, at, f"self_attn.{part}").view(AT_ONCE, -1, _HEAD_WIDTH)
                for part in "qkv"
            )
            keys[:, :, place], values[:, :, place] = self._turned(key, place), value
            seen = functional.scaled_dot_product_attention(
                self._turned(query, place).unflatten(1, (_GROUPS, -1)),
                keys[:, :, : place + 1],
                values[:, :, : place + 1],
            )
            states = states + self._linear(seen.flatten(1), at, "self_attn.o")
            inputs = self._norm(states, f"layers.{at}.post_attention_layernorm")
            gate, wide = (self._linear(inputs, at, f"mlp.{part}") for part in ("gate", "up"))
            states = states + self._linear(functional.silu(gate) * wide, at, "mlp.down")
        return self._norm(states, "norm") @ self.vectors.T

    def _linear(self, inputs: Tensor, layer: int, name: str) -> Tensor:
        return inputs @ self.weights[f"layers.{layer}.{name}_proj"].T

    def _norm(self, states: Tensor, name: str) -> Tensor:
        return functional.rms_norm(states, (_WIDTH,), self.weights[name], 1e-5)

    def _turned(self, heads: Tensor, place: int) -> Tensor:
        first, second = heads.chunk(2, -1)
        return heads * self.cos[place] + torch.cat([-second, first], -1) * self.sin[place]


def sample(lines: Sequence[str], path: Path, device: str) -> None:
    """Write a passage to each line of the file. A second run adds those that are still due."""
    tokenizer = Tokenizer.from_file(WRITER.file("tokenizer.json")).compile()
    cut = (tokenizer.encode(line, add_special_tokens=False).ids for line in lines)
    openings = [ids[:_OPENING] for ids in cut if len(ids) >= _OPENING]
    writer = _Writer(device)
    path.touch()
    for done in range(path.read_bytes().count(b"\n"), PASSAGES, AT_ONCE):
        torch.manual_seed(done)
        written = list(torch.tensor(random.Random(done).choices(openings, k=AT_ONCE)).to(device).T)
        for place in range(_LENGTH):
            scores = writer.next_scores(written[place], place)
            if place + 1 == len(written):
                best, choices = scores.topk(_CHOICES)
                chosen = (best.float() / _TEMPERATURE).softmax(1).multinomial(1)
                written.append(choices.gather(1, chosen)[:, 0])
        rows = ([*ids, _END] for ids in torch.stack(written, 1).tolist())
        passages = (tokenizer.decode(ids[: ids.index(_END)]) for ids in rows)
        with path.open("a", encoding="utf-8") as file:
            file.writelines("\t".join(text.splitlines()) + "\n" for text in passages)
