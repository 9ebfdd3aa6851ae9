"""Pruning the pretrained model's 50,000 pieces, whose vectors would not fit in the package.

A word that loses its piece is still read, as several smaller ones.
"""

import json
from collections import Counter
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from judge.english.pieces import FOLDER, MASK

BASE = "distilbert/distilroberta-base"
REVISION = "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b"
_PIECES = 19_000


def prune(work: Path) -> None:
    """Write the pruned tokenizer, and the old id of each piece that it keeps."""
    path = hf_hub_download(BASE, "tokenizer.json", revision=REVISION)
    whole = Tokenizer.from_file(path).compile()
    spec = json.loads(Path(path).read_text("utf-8"))
    ids: dict[str, int] = spec["model"]["vocab"]
    merges = [merge.split(" ") for merge in spec["model"]["merges"]]
    parts = {left + right: (left, right) for left, right in merges}
    words: Counter[str] = Counter()
    for row in (work / "lines.tsv").read_text("utf-8").splitlines():
        pool, line = row.split("\t")
        words.update(line.split() * {"own": 6, "published": 1}.get(pool, 0))
    uses: Counter[int] = Counter()
    for word, count in words.items():
        for id_ in whole.encode(" " + word, add_special_tokens=False).ids:
            uses[id_] += count
    kept = {piece for piece, id_ in ids.items() if len(piece) == 1 or id_ < 4}

    def keep(piece: str) -> None:
        if piece not in kept:
            kept.add(piece)
            for part in parts[piece]:
                keep(part)

    # The old ids are in order of frequency, which speaks for pieces that our lines lack.
    for piece in sorted(parts, key=lambda piece: -uses[ids[piece]] - 20_000 / ids[piece]):
        if len(kept) < _PIECES:
            keep(piece)
    order = sorted(kept, key=ids.__getitem__)
    spec["added_tokens"], spec["post_processor"] = [], None
    spec["model"]["vocab"] = {piece: id_ for id_, piece in enumerate(order)}
    spec["model"]["merges"] = [merge for merge in merges if "".join(merge) in kept]
    spec["model"]["type"] = "BPE"
    FOLDER.mkdir(exist_ok=True)
    text = json.dumps(spec, ensure_ascii=False, separators=(",", ":"))
    (FOLDER / "pieces.json").write_text(text, "utf-8")
    # Every byte has a piece, so "<unk>" is never needed, and the mask can have its place.
    order[MASK] = "<mask>"
    (work / "kept.json").write_text(json.dumps([ids[piece] for piece in order]))
