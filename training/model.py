"""The teacher and the student in PyTorch: one design in two sizes, with heads that give labels."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from judge.english.labels import GAP_LABELS, SENTENCE_LABELS, SMALL_WORDS, WORD_LABELS
from judge.english.pieces import REACH


class Shape(NamedTuple):
    layers: int
    width: int
    heads: int
    inner: int
    dropout: float = 0


class Scores(NamedTuple):
    """A row for each piece. A word's capital comes last, and so do a gap's missing words."""

    words: Tensor
    gaps: Tensor
    sentences: Tensor
    meanings: Tensor


class _Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width, self.heads, self.drop = shape.width, shape.heads, nn.Dropout(shape.dropout)
        self.attend, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, shape.inner), nn.Linear(shape.inner, width)
        self.first_norm, self.second_norm = nn.LayerNorm(width), nn.LayerNorm(width)

    def forward(self, states: Tensor, visible: Tensor | None) -> Tensor:
        rows, length, width = states.shape
        parts = self.attend(states).view(rows, length, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(*parts.unbind(), visible)
        mixed = self.mix(seen.transpose(1, 2).reshape(rows, length, width))
        states = self.first_norm(states + self.drop(mixed))
        thought = self.narrow(functional.gelu(self.widen(states)))
        return self.second_norm(states + self.drop(thought))


class Encoder(nn.Module):
    """It takes the pieces' vectors, as the judge keeps those in a table of their own."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.places = nn.Parameter(torch.zeros(REACH, width))
        self.norm = nn.LayerNorm(width)
        self.layers = nn.ModuleList(_Layer(shape) for _ in range(shape.layers))
        self.meaning = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width))
        self.word_head = nn.Linear(width, len(WORD_LABELS) + 1)
        self.gap_head = nn.Linear(2 * width, len(GAP_LABELS) + len(SMALL_WORDS))
        self.sentence_head = nn.Linear(width, len(SENTENCE_LABELS))

    def forward(self, vectors: Tensor) -> Scores:
        """The scores of sentences of one length, as the judge asks for them."""
        return self.scores(self.states(vectors + self.places[: vectors.shape[1]])[-1])

    def states(self, placed: Tensor, visible: Tensor | None = None) -> list[Tensor]:
        """What each layer makes of each piece."""
        found = [self.norm(placed)]
        for layer in self.layers:
            found.append(layer(found[-1], visible))
        return found[1:]

    def scores(self, states: Tensor) -> Scores:
        gaps = torch.cat([torch.cat([states[:, :1], states[:, :-1]], 1), states], 2)
        heads = self.word_head(states), self.gap_head(gaps), self.sentence_head(states)
        return Scores(*heads, self.meaning(states))


class Reader(nn.Module):
    """An encoder with its table of pieces, which also scores them as the word that was meant."""

    def __init__(self, shape: Shape, vectors: Tensor, biases: Tensor) -> None:
        super().__init__()
        self.encoder = Encoder(shape)
        self.vectors, self.biases = nn.Parameter(vectors), nn.Parameter(biases)

    def table(self) -> Tensor:
        return self.vectors

    def read(self, ids: Tensor, places: Tensor, sentences: Tensor) -> list[Tensor]:
        """Each layer's states for rows that hold several sentences, which cannot see each other."""
        visible = sentences[:, None, :, None] == sentences[:, None, None, :]
        placed = functional.embedding(ids, self.table())
        placed = placed + functional.embedding(places, self.encoder.places)
        states: list[Tensor] = self.encoder.states(placed.to(self.vectors.dtype), visible)
        return states

    def guesses(self, meanings: Tensor) -> Tensor:
        return functional.linear(meanings, self.table(), self.biases)


class Student(Reader):
    """Its table draws on the teacher's, so it learns something of pieces that it never meets."""

    def __init__(self, shape: Shape, vectors: Tensor, biases: Tensor, lent: Tensor) -> None:
        super().__init__(shape, vectors, biases)
        # Small, so that a step in `borrowing` moves a vector about as far as a step in itself.
        self.register_buffer("lent", (lent - lent.mean(0)) / 8, persistent=False)
        self.borrowing = nn.Parameter(torch.zeros(lent.shape[1], shape.width))

    def table(self) -> Tensor:
        return self.vectors + self.lent @ self.borrowing
