"""The encoder in PyTorch: distilroberta's six layers, under heads that label words and gaps."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from judge.english.labels import GAP_LABELS, SENTENCE_LABELS, SMALL_WORDS, WORD_LABELS
from training.vocabulary import BASE, REVISION

WIDTH, _HEADS, _LAYERS = 768, 12, 6
# The lowest layers change least in fine-tuning, and leaving them alone saves a quarter of the time.
_FROZEN = 2
# RoBERTa numbers its places from 2.
_FIRST_PLACE = 2


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        sentences, length, _ = states.shape
        parts = self.attend(states).view(sentences, length, 3, _HEADS, -1).permute(2, 0, 3, 1, 4)
        queries, keys, values = parts.float().unbind()
        weights = (queries @ keys.transpose(2, 3) / 8 + mask).softmax(-1)
        seen = (weights @ values).transpose(1, 2).reshape(sentences, length, WIDTH)
        states = self.first_norm(states + self.mix(seen.to(states.dtype)))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Encoder(nn.Module):
    """It takes the pieces' vectors, as the judge keeps those in a table of their own."""

    def __init__(self) -> None:
        super().__init__()
        self.places = nn.Parameter(torch.zeros(512, WIDTH), requires_grad=False)
        self.norm = nn.LayerNorm(WIDTH).requires_grad_(False)
        self.layers = nn.ModuleList(_Layer() for _ in range(_LAYERS))
        self.layers[:_FROZEN].requires_grad_(False)
        self.meaning = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH))
        self.word_head = nn.Linear(WIDTH, len(WORD_LABELS) + 1)
        self.gap_head = nn.Linear(2 * WIDTH, len(GAP_LABELS) + len(SMALL_WORDS))
        self.sentence_head = nn.Linear(WIDTH, len(SENTENCE_LABELS))

    def forward(self, vectors: Tensor, present: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Scores for each word (its capital last), gap and sentence, and each word's meaning."""
        states = self.norm(vectors + self.places[: vectors.shape[1]])
        mask = (present[:, None, None, :].float() - 1) * 1e4
        for layer in self.layers:
            states = layer(states, mask) * present[:, :, None]
        gaps = torch.cat([torch.cat([states[:, :1], states[:, :-1]], 1), states], 2)
        whole = self.sentence_head(states[:, 0] + states.sum(1) / present.sum(1, keepdim=True))
        return self.word_head(states), self.gap_head(gaps), whole, self.meaning(states)


def pretrained(work: Path) -> tuple[Encoder, Tensor, Tensor]:
    """The encoder before training, and the vector and the bias of each piece that was kept."""
    old = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
    old = {name.removeprefix("roberta."): value for name, value in old.items()}
    places = old["embeddings.position_embeddings.weight"][_FIRST_PLACE:]
    new = {"places": places + old["embeddings.token_type_embeddings.weight"]}
    names = {"norm": "embeddings.LayerNorm"}
    names |= {"meaning.0": "lm_head.dense", "meaning.2": "lm_head.layer_norm"}
    for at in range(_LAYERS):
        ours, theirs = f"layers.{at}", f"encoder.layer.{at}"
        names[f"{ours}.mix"] = f"{theirs}.attention.output.dense"
        names[f"{ours}.first_norm"] = f"{theirs}.attention.output.LayerNorm"
        names[f"{ours}.widen"] = f"{theirs}.intermediate.dense"
        names[f"{ours}.narrow"] = f"{theirs}.output.dense"
        names[f"{ours}.second_norm"] = f"{theirs}.output.LayerNorm"
        for kind in ("weight", "bias"):
            parts = (f"{theirs}.attention.self.{part}.{kind}" for part in ("query", "key", "value"))
            new[f"{ours}.attend.{kind}"] = torch.cat([old[part] for part in parts])
    for ours, theirs in names.items():
        new |= {f"{ours}.{kind}": old[f"{theirs}.{kind}"] for kind in ("weight", "bias")}
    encoder = Encoder()
    encoder.load_state_dict(encoder.state_dict() | new)
    kept = json.loads((work / "kept.json").read_text())
    return encoder, old["embeddings.word_embeddings.weight"][kept], old["lm_head.bias"][kept]
