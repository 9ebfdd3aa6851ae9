"""Running the jobs. A job is a module with either or both of two functions that yield figures.

`measure` has the machine to itself. `measure_on_one_core` is for what is slow and needs no quiet,
such as memory, and runs while another job has the other core.
"""

import pkgutil
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

import benchmarks
from benchmarks.harness import Figure

_NOT_JOBS = {"__main__", "baselines", "harness", "jobs", "table"}
JOBS = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name not in _NOT_JOBS]
# These start first, so that both cores finish together.
_LONGEST = ("writing", "soak")


def title(job: str) -> str:
    return str(import_module(f"benchmarks.{job}").__doc__).splitlines()[0].removesuffix(".")


def run(jobs: Sequence[str]) -> Iterator[tuple[str, Figure]]:
    for job in jobs:
        yield from ((job, figure) for figure in _figures(job, "measure"))
    ordered = sorted(jobs, key=lambda job: job not in _LONGEST)
    with ProcessPoolExecutor(2, get_context("spawn")) as cores:
        for job, figures in zip(ordered, cores.map(_on_one_core, ordered), strict=True):
            yield from ((job, figure) for figure in figures)


def _on_one_core(job: str) -> list[Figure]:
    return list(_figures(job, "measure_on_one_core"))


def _figures(job: str, function: str) -> Iterator[Figure]:
    """A job that fails is a missed figure, so that the others' minutes are not lost."""
    try:
        yield from getattr(import_module(f"benchmarks.{job}"), function, list)()
    except Exception as error:
        traceback.print_exc()
        yield Figure(f"{function} ran to its end", 0, type(error).__name__, at_least=1)
