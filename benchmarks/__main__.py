"""`python -m benchmarks [JOB...]`: print each job's figures. Exit 1 if a target is missed."""

import argparse
import os
import pkgutil
import platform
import sys
from importlib import import_module

import benchmarks

_NOT_JOBS = {"__main__", "baselines", "harness"}


def main() -> int:
    jobs = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name not in _NOT_JOBS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(jobs)}")
    chosen = parser.parse_args().jobs or jobs
    if unknown := set(chosen) - set(jobs):
        parser.error(f"no job {', '.join(unknown)}: choose from {', '.join(jobs)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for job in chosen:
        print(f"\n{job}")
        for figure in import_module(f"benchmarks.{job}").measure():
            print(f"  {figure}", flush=True)
            missed |= not figure.holds
    return int(missed)


sys.exit(main())
