"""The teacher and the student as they stand before training."""

import json
from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from judge.english.pieces import END, FOLDER, MASK, REACH, START
from training.model import Reader, Shape, Student
from training.sources import STUDENT, TEACHER

_TEACHER = Shape(layers=24, width=1024, heads=16, inner=4096, dropout=0.1)
# As large as the benchmarks allow on a processor without VNNI instructions.
_STUDENT = Shape(layers=8, width=384, heads=12, inner=1024)
# RoBERTa numbers its places from 2.
_FIRST_PLACE = 2
_VECTORS = "embeddings.word_embeddings.weight"

Weights = Mapping[str, Tensor]


def write_pieces() -> None:
    """The judge cuts words as the teacher does, and adds the start and the end itself."""
    spec = json.loads(Path(TEACHER.file("tokenizer.json")).read_text("utf-8"))
    spec["added_tokens"], spec["post_processor"] = [], None
    spec["model"] |= {
        "type": "BPE",
        "merges": [pair.split(" ") for pair in spec["model"]["merges"]],
    }
    text = json.dumps(spec, ensure_ascii=False, separators=(",", ":"))
    (FOLDER / "pieces.json").write_text(text, "utf-8")


def teacher_and_student() -> tuple[Reader, Student]:
    torch.manual_seed(0)
    large = load_file(TEACHER.file("model.safetensors"))
    large = {name.removeprefix("roberta."): value for name, value in large.items()}
    teacher = Reader(_TEACHER, large[_VECTORS], large["lm_head.bias"])
    teacher.vectors.requires_grad_(False)
    _take(teacher, large, _FIRST_PLACE)
    for kind in ("weight", "bias"):
        getattr(teacher.encoder.meaning[0], kind).data = large[f"lm_head.dense.{kind}"]
        getattr(teacher.encoder.meaning[2], kind).data = large[f"lm_head.layer_norm.{kind}"]
    small = load_file(STUDENT.file("model.safetensors"))
    vectors = _translated(small[_VECTORS])
    student = Student(_STUDENT, vectors, large["lm_head.bias"].clone(), large[_VECTORS])
    _take(student, small, 0)
    return teacher, student


def _take(reader: Reader, old: Weights, first_place: int) -> None:
    """Copy the lowest layers. One that is too wide inside keeps its strongest units."""
    places = old["embeddings.position_embeddings.weight"][first_place : first_place + REACH]
    new = {"places": places + old["embeddings.token_type_embeddings.weight"][0]}
    names = {"norm": "embeddings.LayerNorm"}
    for at, layer in enumerate(reader.encoder.layers):
        ours, theirs = f"layers.{at}", f"encoder.layer.{at}"
        names[f"{ours}.mix"] = f"{theirs}.attention.output.dense"
        names[f"{ours}.first_norm"] = f"{theirs}.attention.output.LayerNorm"
        names[f"{ours}.second_norm"] = f"{theirs}.output.LayerNorm"
        widen, narrow = f"{theirs}.intermediate.dense", f"{theirs}.output.dense"
        strengths = old[f"{widen}.weight"].norm(dim=1) * old[f"{narrow}.weight"].norm(dim=0)
        kept = strengths.topk(layer.widen.out_features).indices
        new[f"{ours}.narrow.weight"] = old[f"{narrow}.weight"][:, kept]
        new[f"{ours}.narrow.bias"] = old[f"{narrow}.bias"]
        for kind in ("weight", "bias"):
            parts = (f"{theirs}.attention.self.{part}.{kind}" for part in ("query", "key", "value"))
            new[f"{ours}.attend.{kind}"] = torch.cat([old[part] for part in parts])
            new[f"{ours}.widen.{kind}"] = old[f"{widen}.{kind}"][kept]
    for ours, theirs in names.items():
        new |= {f"{ours}.{kind}": old[f"{theirs}.{kind}"] for kind in ("weight", "bias")}
    reader.encoder.load_state_dict(reader.encoder.state_dict() | new)


def _translated(vectors: Tensor) -> Tensor:
    """A vector for each of our pieces, from those of the student's own, which are cut otherwise."""
    ours, theirs = (
        json.loads(Path(path).read_text("utf-8"))["model"]["vocab"]
        for path in (FOLDER / "pieces.json", STUDENT.file("tokenizer.json"))
    )
    tokenizer = Tokenizer.from_file(STUDENT.file("tokenizer.json")).compile()
    marks = {START: "[CLS]", END: "[SEP]", MASK: "[MASK]"}
    found = torch.zeros(len(ours), vectors.shape[1])
    for piece, id_ in ours.items():
        # "Ġ" is the space before a word, and "##" says that there is none.
        same = marks.get(id_, f"##{piece}" if piece.isalpha() else piece)
        cut = tokenizer.encode(piece.removeprefix("Ġ"), add_special_tokens=False).ids
        ids = [theirs[same]] if same in theirs else [each for each in cut if each]
        found[id_] = vectors[ids or [theirs["[UNK]"]]].mean(0)
    return found
