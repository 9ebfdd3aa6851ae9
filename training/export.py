"""Writing the trained encoder out in 8 bits, for onnxruntime."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from judge.english.labels import GAP_LABELS
from judge.english.pieces import FOLDER, sentence_pieces
from judge.english.tokens import tokenise
from training.model import Encoder, Scores, Student

# Processors that lack VNNI add pairs of products in 16 bits, which larger weights would overflow.
_WEIGHT_STEPS, _INPUT_STEPS = 64, 127
_STORED = Path(__file__).parent.parent / "tests" / "data" / "encoder_outputs.json"


def export(student: Student) -> None:
    student.eval().requires_grad_(False)
    encoder, vectors = student.encoder, student.table()
    steps, scales = _in_steps(vectors, 127)
    arrays = {"steps": steps.numpy(), "scales": scales.numpy(), "biases": student.biases.numpy()}
    np.savez_compressed(FOLDER / "vectors.npz", **arrays)
    _store_outputs(encoder, vectors)
    for name, module in list(encoder.named_modules()):
        if isinstance(module, nn.Linear) and "head" not in name:
            encoder.set_submodule(name, _EightBits(module))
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
    on the sentences that came with it.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        steps, scales = _in_steps(linear.weight, _WEIGHT_STEPS)
        self.register_buffer("steps", steps.T.contiguous())
        self.register_buffer("scales", scales[:, 0] / _INPUT_STEPS)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        largest = inputs.abs().amax(-1, keepdim=True) + 1e-7
        product = _WholeProduct.apply(inputs * (_INPUT_STEPS / largest), self.steps, self.scales)
        return product * largest + self.bias


def _in_steps(rows: Tensor, most: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True) / most
    return (rows / scales).round().to(torch.int8), scales


def _write_layers(encoder: Encoder) -> None:
    axes = {"vectors": {0: "sentences", 1: "pieces"}}
    torch.onnx.export(
        encoder,
        (torch.zeros(2, 5, encoder.places.shape[1]),),
        FOLDER / "layers.onnx",
        input_names=list(axes),
        output_names=list(Scores._fields),
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )


def _store_outputs(encoder: Encoder, vectors: Tensor) -> None:
    """Renew the trained model's probabilities, to which a test holds the exported one."""
    stored = json.loads(_STORED.read_text("utf-8"))
    for text in stored:
        ids, firsts = sentence_pieces([token.text for token in tokenise(text)])
        words, gaps, whole, _ = encoder(vectors[ids][None])
        chances = (words[0, firsts, :-1], gaps[0, firsts, : len(GAP_LABELS)], whole[:, 0])
        stored[text] = [round(p, 3) for part in chances for p in part.softmax(1)[:, 0].tolist()]
    rows = (f"{json.dumps(text)}: {json.dumps(right)}" for text, right in stored.items())
    _STORED.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
