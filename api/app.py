"""The service, put together."""

import gc
import os
import sys
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from uvicorn.config import STARTUP_FAILURE

from api import errors
from api.fast_path import FastPath, Service
from api.head import HeadAsGet
from api.intake import Intake
from api.metrics import Measured
from api.rooms import configured_rooms, running
from api.routes import (
    checks,
    classfiles,
    decks,
    games,
    page,
    pictures,
    printing,
    qr,
    rooms,
    sentence,
    service,
    syllables,
    word,
)
from judge.decks import load_shelf
from judge.errors import JudgeError
from judge.plays import warm_up
from judge.text import printable

# Requests are matched in order, so the busiest job that has no fast path comes first.
JOBS = (
    games,
    rooms,
    sentence,
    word,
    checks,
    classfiles,
    decks,
    page,
    pictures,
    printing,
    qr,
    service,
    syllables,
)
_SWITCH_SECONDS = 0.0005
# Rulings make many objects and no cycles, so the collector can run less often.
_YOUNG_OBJECTS = 20_000


def create_app(deck_folder: Path | None = None) -> FastAPI:
    """Build the service. Workers are given no arguments, and find the folder in JUDGE_DECKS."""
    if deck_folder is None and (named := os.environ.get("JUDGE_DECKS")):
        deck_folder = Path(named)
    app = Service(
        title="sentence-judge",
        summary="A judge for children's language games.",
        version=version("sentence-judge"),
        lifespan=_lifespan,
        exception_handlers=errors.HANDLERS,
        # Both of FastAPI's pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        # FastAPI's telemetry would record validation failures, which quote pupils' text.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.shelf = load_shelf(deck_folder)
    app.state.deck_folder = deck_folder
    app.state.rooms = configured_rooms(app.state.shelf, deck_folder)
    for job in JOBS:
        app.include_router(job.router)
    app.add_middleware(Intake)
    app.add_middleware(errors.LastResort)
    app.add_middleware(HeadAsGet)
    # The service has no cookies or accounts, so any page may call it.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "HEAD", "POST"],
        allow_headers=["*"],
        expose_headers=["*"],
        max_age=86_400,
    )
    app.add_middleware(Measured)
    app.add_middleware(FastPath)
    return app


def worker_app() -> FastAPI:
    """The service for `judge serve`. uvicorn starts a worker again unless it fails in this way."""
    try:
        app = create_app()
        warm_up()
    except (JudgeError, OSError) as error:
        print(f"judge: {printable(str(error))}", file=sys.stderr)
        sys.exit(STARTUP_FAILURE)
    except Exception:
        traceback.print_exc()
        sys.exit(STARTUP_FAILURE)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    warm_up()  # No request is taken until this is done, /healthz included.
    gc.freeze()  # The model lives for ever, so the collector need not walk it again.
    gc.set_threshold(_YOUNG_OBJECTS)
    # Beside a busy thread, the event loop waits this long after each read and write.
    sys.setswitchinterval(_SWITCH_SECONDS)
    async with running(app.state.rooms):
        yield
