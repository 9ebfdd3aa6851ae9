"""`python -m benchmarks [JOB...]`: print each job's figures. Exit 1 if a target is missed."""

import argparse
import os
import platform
import sys
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.jobs import JOBS, run
from benchmarks.table import with_figures

PAGE = Path(__file__).parents[1] / "docs" / "figures.md"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/figures.md")
    args = parser.parse_args()
    if unknown := set(args.jobs) - set(JOBS):
        parser.error(f"no job {', '.join(unknown)}: choose from {', '.join(JOBS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    figures, last, start = defaultdict(list), None, time.monotonic()
    for job, figure in run(args.jobs or JOBS):
        if job != last:
            print(f"\n{(last := job)} ({time.monotonic() - start:.0f} s into the run)")
        print(f"  {figure}", flush=True)
        figures[job].append(figure)
        if args.write:
            PAGE.write_text(with_figures(PAGE.read_text("utf-8"), figures), "utf-8")
    print(f"\nThe run took {time.monotonic() - start:.0f} s.")
    return int(not all(figure.holds for each in figures.values() for figure in each))


sys.exit(main())
