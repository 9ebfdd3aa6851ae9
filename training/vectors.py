"""Build corpora/english/network/vectors.npz from the vectors of spaCy's `en_core_web_lg` 3.8.0.

python -m training.vectors MODEL_FOLDER WORK
"""

import gzip
import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from corpora import ROOT
from judge.english.network import FOLDER

_WIDTH = 128
_LEAST_USES = 4
_SCOWL_SIZE = 35
# Coarse steps keep the file small, and the network is trained on them as they are.
_STEPS = 15
_CLITICS = ("'s", "'m", "'re", "'ll", "'ve", "'d")


def _words(work: Path) -> list[str]:
    """The words of the training lines, commonest first, then other everyday words."""
    rows = (line.split("\t") for line in (work / "lines.tsv").read_text("utf-8").splitlines())
    uses: Counter[str] = Counter()
    for pool, line in rows:
        if weight := {"own": _LEAST_USES, "published": 1}.get(pool):
            for word in re.findall(r"[a-z]+(?:-[a-z]+)*|[,.?!]", line.lower()):
                uses[word] += weight
    spellings = gzip.decompress((ROOT / "english" / "spellings.tsv.gz").read_bytes()).decode()
    everyday = [
        row.split("\t")[0] for row in spellings.splitlines() if int(row[-2:]) <= _SCOWL_SIZE
    ]
    met = [word for word, count in uses.most_common() if count >= _LEAST_USES]
    return list(dict.fromkeys([*_CLITICS, *met, *map(str.lower, everyday)]))


def main(model: str, work: str) -> None:
    vocab = Vocab().from_disk(Path(model, "vocab"))
    spelt = {
        word: known
        for word in _words(Path(work))
        if (known := next(filter(vocab.has_vector, (word, word.title())), None))
    }
    wide = np.array([vocab.get_vector(known) for known in spelt.values()])
    wide /= np.linalg.norm(wide, axis=1, keepdims=True).clip(1e-6)
    wide -= wide.mean(axis=0)
    narrow = wide @ np.linalg.svd(wide[:20_000], full_matrices=False)[2][:_WIDTH].T
    narrow /= narrow.std()
    scale = narrow.std(axis=0) * 3.5 / _STEPS
    steps = (narrow / scale).round().clip(-_STEPS, _STEPS)
    np.savez_compressed(
        FOLDER / "vectors.npz",
        words=np.frombuffer("\n".join(["", *spelt]).encode(), np.uint8),
        steps=np.vstack([np.zeros(_WIDTH), steps]).astype(np.int8),
        scale=scale.astype(np.float32),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
