"""python -m training CORPORA WORK: train the encoder, or go on where the last run stopped."""

import argparse
import re
from pathlib import Path

from training import pools
from training.distilling import distil
from training.examples import Pools
from training.export import export
from training.lines import gather
from training.notation import CUT, FRAGMENT, JUMBLE
from training.pretrained import teacher_and_student, write_pieces
from training.sampling import sample
from training.steps import DEVICE
from training.teaching import fine_tune
from training.thresholds import set_thresholds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("corpora", type=Path, help="the corpora folder of NLTK's data")
    parser.add_argument("work", type=Path, help="a folder for the lines and the checkpoints")
    arguments = parser.parse_args()
    work = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    _write_lines(arguments.corpora, work)
    write_pieces()
    found = _pools(work / "training.tsv", work / "sampled.tsv")
    teacher, student = (model.to(DEVICE) for model in teacher_and_student())
    fine_tune(teacher, found, work)
    distil(teacher, student, found, work)
    export(student.cpu())
    set_thresholds(_pools(work / "validation.tsv"))


def _write_lines(corpora: Path, work: Path) -> None:
    """Each file is made only if it is missing."""
    lines = work / "lines.tsv"
    if not lines.exists():
        gather(corpora, work)
    for name in ("training", "validation"):
        if not (path := work / f"{name}.tsv").exists():
            pools.write_tagged(pools.labelled(lines, validation=name == "validation"), path)
    if not (work / "sampled.tsv").exists():
        rows = pools.labelled(lines, validation=False)
        right = (line for pool, line in rows if pool == "own" or pool.endswith("mended"))
        whole = (line for line in right if line[0] not in FRAGMENT + JUMBLE and CUT not in line)
        sample([re.sub("[|^]", ",", line) for line in whole], work / "passages.txt", DEVICE)
        (work / "sampled.tsv").write_text("".join(pools.sampled(work / "passages.txt")), "utf-8")


def _pools(*paths: Path) -> Pools:
    return Pools(row for path in paths for row in path.read_text("utf-8").splitlines())


if __name__ == "__main__":
    main()
