"""The service, put together."""

import gc
import os
import pkgutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI

from api import errors, routes
from api.metrics import Measured
from api.middleware import AnyOrigin, BodyLimit
from api.routing import Shortcut
from judge.decks import load_shelf
from judge.plays import warm_up

# Requests are matched in order, so the busiest jobs come first.
_BUSIEST = ("sentence", "word", "games")
_SWITCH_SECONDS = 0.0005
# Rulings make many objects and no cycles, so the collector can run less often.
_YOUNG_OBJECTS = 20_000


def create_app(deck_folder: Path | None = None) -> FastAPI:
    """Build the service. Workers are given no arguments, and find the folder in JUDGE_DECKS."""
    if deck_folder is None and (named := os.environ.get("JUDGE_DECKS")):
        deck_folder = Path(named)
    app = FastAPI(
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
    # include_router would wrap each route in FastAPI's own, slower, request handling.
    app.router.routes[:0] = [route for router in routers() for route in router.routes]
    app.add_middleware(Shortcut, routes=app.routes)
    app.add_middleware(BodyLimit)
    app.add_middleware(errors.QuietFailures)
    app.add_middleware(AnyOrigin)
    app.add_middleware(Measured)
    return app


def routers() -> list[APIRouter]:
    """Each job's routes."""
    found = [module.name for module in pkgutil.iter_modules(routes.__path__)]
    names = dict.fromkeys([*(name for name in _BUSIEST if name in found), *found])
    return [import_module(f"{routes.__name__}.{name}").router for name in names]


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    warm_up()  # No request is taken until this is done, /healthz included.
    gc.freeze()  # The model lives for ever, so the collector need not walk it again.
    gc.set_threshold(_YOUNG_OBJECTS)
    # Beside a busy thread, the event loop waits this long after each read and write.
    sys.setswitchinterval(_SWITCH_SECONDS)
    yield
