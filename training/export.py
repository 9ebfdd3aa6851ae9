"""Writing the trained encoder out in 8 bits, for onnxruntime."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from judge.english.labels import GAP_LABELS
from judge.english.pieces import FOLDER, sentence_pieces
from judge.english.tokens import tokenise
from training.examples import pools
from training.model import WIDTH, Encoder, pretrained
from training.notation import read

_OUTPUTS = ["words", "gaps", "sentences", "meanings"]
# Short of 127, since processors that lack VNNI add pairs of products in 16 bits.
_WEIGHT_STEPS = 100
_STORED = Path(__file__).parent.parent / "tests" / "data" / "encoder_outputs.json"


def export(work: Path) -> None:
    encoder, vectors, biases = pretrained(work)
    encoder.load_state_dict(torch.load(work / "checkpoint.pt", mmap=True)["encoder"])
    encoder.eval().requires_grad_(False)
    steps, scales = _in_steps(vectors, 127)
    arrays = {"steps": steps.numpy(), "scales": scales.numpy(), "biases": biases.numpy()}
    np.savez_compressed(FOLDER / "vectors.npz", **arrays)
    _store_outputs(encoder, vectors)
    lines = pools(work, validation=False)["own"][::400]
    for name, largest in _largest_inputs(encoder, vectors, lines).items():
        encoder.set_submodule(name, _EightBits(encoder.get_submodule(name), largest))
    _write_layers(encoder)


class _WholeProduct(torch.autograd.Function):
    """A product of matrices in 8-bit whole numbers."""

    @staticmethod
    def forward(_: Any, inputs: Tensor, steps: Tensor, scales: Tensor) -> Tensor:
        return inputs.round() @ steps.float() * scales

    @staticmethod
    def symbolic(graph: Any, inputs: Any, steps: Any, scales: Any) -> Any:
        one = graph.op("Constant", value_t=torch.tensor(1.0))
        zero = graph.op("Constant", value_t=torch.tensor(128, dtype=torch.uint8))
        whole = graph.op("QuantizeLinear", inputs, one, zero)
        product = graph.op("com.microsoft::MatMulIntegerToFloat", whole, steps, one, scales, zero)
        return product.setType(inputs.type().with_sizes([None, None, scales.type().sizes()[0]]))


class _EightBits(nn.Module):
    """A linear layer in which each word's input has a scale of its own.

    onnxruntime's own quantiser gives a whole batch one scale, so a sentence's verdict would depend
    on the sentences that came with it. A few of RoBERTa's inputs are far larger than the rest.
    Half of that unevenness is moved into the weights, as in SmoothQuant.
    """

    def __init__(self, linear: nn.Linear, largest: Tensor) -> None:
        super().__init__()
        unevenness = (largest / linear.weight.abs().amax(0)).sqrt()
        steps, scales = _in_steps(linear.weight * unevenness, _WEIGHT_STEPS)
        self.register_buffer("evening", 1 / unevenness)
        self.register_buffer("steps", steps.T.contiguous())
        self.register_buffer("scales", scales[:, 0])
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        even = inputs * self.evening
        scale = even.abs().amax(-1, keepdim=True) / 127 + 1e-9
        return _WholeProduct.apply(even / scale, self.steps, self.scales) * scale + self.bias


def _in_steps(rows: Tensor, most: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True) / most
    return (rows / scales).round().to(torch.int8), scales


def _largest_inputs(encoder: Encoder, vectors: Tensor, lines: Sequence[str]) -> dict[str, Tensor]:
    """The largest value that each input of each large linear layer takes on these lines."""
    largest: dict[str, Tensor] = {}

    def note(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        largest[name] = inputs[0][0].abs().amax(0).maximum(largest.get(name, torch.tensor(0.1)))

    hooks = [
        module.register_forward_pre_hook(partial(note, name))
        for name, module in encoder.named_modules()
        if isinstance(module, nn.Linear) and "head" not in name
    ]
    for line in lines:
        ids = sentence_pieces([word.text for word in read(line).words]).ids
        encoder(vectors[ids][None], torch.ones(1, len(ids)))
    for hook in hooks:
        hook.remove()
    return largest


def _write_layers(encoder: Encoder) -> None:
    encoder.places.data = encoder.places.half()
    axes = {name: {0: "sentences", 1: "pieces"} for name in ("vectors", "present")}
    torch.onnx.export(
        encoder,
        (torch.zeros(2, 5, WIDTH), torch.ones(2, 5)),
        FOLDER / "layers.onnx",
        input_names=list(axes),
        output_names=_OUTPUTS,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )


def _store_outputs(encoder: Encoder, vectors: Tensor) -> None:
    """Renew the trained model's probabilities, to which a test holds the exported one."""
    stored = json.loads(_STORED.read_text("utf-8"))
    for text in stored:
        ids, firsts = sentence_pieces([token.text for token in tokenise(text)])
        words, gaps, whole, _ = encoder(vectors[ids][None], torch.ones(1, len(ids)))
        chances = (words[0, firsts, :-1], gaps[0, firsts, : len(GAP_LABELS)], whole)
        stored[text] = [round(p, 3) for part in chances for p in part.softmax(1)[:, 0].tolist()]
    rows = (f"{json.dumps(text)}: {json.dumps(right)}" for text, right in stored.items())
    _STORED.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
