"""python -m training CORPORA WORK: train the encoder, or go on where the last run stopped."""

import argparse
from pathlib import Path

from training.export import export
from training.fit import fit
from training.lines import gather
from training.thresholds import set_thresholds
from training.vocabulary import prune


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("corpora", type=Path, help="the corpora folder of NLTK's data")
    parser.add_argument("work", type=Path, help="a folder for the lines and the checkpoint")
    arguments = parser.parse_args()
    work = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    if not (work / "lines.tsv").exists():
        gather(arguments.corpora, work)
    if not (work / "kept.json").exists():
        prune(work)
    fit(work)
    export(work)
    set_thresholds(work)


if __name__ == "__main__":
    main()
