"""`judge serve`"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.output import FAILED, say

_METRICS = "PROMETHEUS_MULTIPROC_DIR"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes, at most one a core.")] = 1,
    decks: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            envvar="JUDGE_DECKS",
            help="Serve this folder's deck files and spreadsheets too.",
        ),
    ] = None,
) -> None:
    """Start the JSON API and the web page."""
    import uvicorn

    from judge.decks import load_shelf
    from judge.english import locate

    # A fault found here is one line. Found in a worker, it would be a traceback.
    locate()
    load_shelf(decks)
    if decks:
        os.environ["JUDGE_DECKS"] = str(decks.resolve())

    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    say(f"Starting the judge at {address}. Once it is running, try:\n", "bold")
    say(f"  curl {address}/v1/rulings/sentence -H 'Content-Type: application/json' \\")
    say("""    -d '{"cards": ["at a castle", "Pip", "blasted off"]}'\n""")
    say(f"Or open {address} in a browser.\n")
    try:
        with _shared_metrics(workers):
            uvicorn.run(
                "api.app:create_app",
                factory=True,
                host=host,
                port=port,
                workers=workers,
                access_log=False,  # An address can hold a player's words.
            )
    except SystemExit as stop:
        if stop.code:  # uvicorn has said why
            raise typer.Exit(FAILED) from None


@contextmanager
def _shared_metrics(workers: int) -> Iterator[None]:
    """A folder in which each worker keeps its counts, so that /metrics can add them up."""
    if workers == 1 or _METRICS in os.environ:
        yield
        return
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="judge-metrics-") as folder:
        os.environ[_METRICS] = folder
        try:
            yield
        finally:
            del os.environ[_METRICS]
