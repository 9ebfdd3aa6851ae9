"""`judge serve`"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.output import FAILED, say

if TYPE_CHECKING:
    from uvicorn import Config

_METRICS = "PROMETHEUS_MULTIPROC_DIR"
_OPEN_FILES = 10_000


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
    store: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|URL",
            envvar="JUDGE_STORE",
            help="Keep rooms in this SQLite file, or at this redis:// URL.",
            show_default="a file in your data folder",
        ),
    ] = None,
    rooms: Annotated[
        bool, typer.Option(envvar="JUDGE_ROOMS", help="Offer rooms. Nothing else is stored.")
    ] = True,
    bot_pace: Annotated[
        float,
        typer.Option(
            min=0, max=10, envvar="JUDGE_BOT_PACE", help="Multiply the bots' pauses in rooms."
        ),
    ] = 1,
) -> None:
    """Start the JSON API and the web page."""
    import uvicorn

    from judge.decks import load_shelf
    from judge.english import locate
    from judge.rooms import open_store

    # A fault found here is told once, and not by every worker.
    locate()
    load_shelf(decks)
    if decks:
        os.environ["JUDGE_DECKS"] = str(decks.resolve())
    if rooms:
        open_store(store)
        _allow_many_connections()
    os.environ.update(
        JUDGE_ROOMS=str(int(rooms)), JUDGE_STORE=store or "", JUDGE_BOT_PACE=str(bot_pace)
    )

    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    say(f"Starting the judge at {address}. Once it is running, try:\n", "bold")
    say(f"  curl {address}/v1/rulings/sentence -H 'Content-Type: application/json' \\")
    say("""    -d '{"cards": ["at a castle", "Pip", "blasted off"]}'\n""")
    say(f"Or open {address} in a browser.\n")
    config = uvicorn.Config(
        "api.app:worker_app",
        factory=True,
        http="api.connections:Connection",
        host=host,
        port=port,
        workers=workers,
        access_log=False,  # An address can hold a player's words.
    )
    try:
        with _shared_metrics(workers), suppress(KeyboardInterrupt):
            _run(config)
    except SystemExit as stop:
        if stop.code:  # The log has said why.
            raise typer.Exit(FAILED) from None


def _run(config: "Config") -> None:
    """As `uvicorn.run`, which however keeps it to itself when its workers cannot start."""
    from uvicorn import Server
    from uvicorn.config import STARTUP_FAILURE
    from uvicorn.supervisors import Multiprocess

    if config.workers == 1:
        Server(config).run()
        return
    supervisor = Multiprocess(config, [config.bind_socket()])
    supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(STARTUP_FAILURE)


def _allow_many_connections() -> None:
    """Each stream is an open file, and a process usually starts with leave for only 1,024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= now < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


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
