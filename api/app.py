"""The service, put together."""

import gc
import os
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI

from api import errors, routes
from api.middleware import AnyOrigin, BodyLimit
from judge.cards.ruling import warm_up
from judge.cards.shelf import load_shelf

# Requests are matched in order, so the busiest jobs come first.
_BUSIEST = ("sentence", "word", "games")


class _Service(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["components"]["schemas"].update(errors.SCHEMAS)
        return document


def create_app(deck_folder: Path | None = None) -> FastAPI:
    """Build the service. Workers are given no arguments, and find the folder in JUDGE_DECKS."""
    if deck_folder is None and (named := os.environ.get("JUDGE_DECKS")):
        deck_folder = Path(named)
    app = _Service(
        title="sentence-judge",
        summary="A judge for children's language games.",
        version=version("sentence-judge"),
        lifespan=_lifespan,
        exception_handlers=errors.HANDLERS,
        redoc_url=None,
        # FastAPI's telemetry would record validation failures, which quote pupils' text.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.shelf = load_shelf(deck_folder)
    # include_router would wrap each route in FastAPI's own, slower, request handling.
    app.router.routes[:0] = [route for router in routers() for route in router.routes]
    app.add_middleware(BodyLimit)
    app.add_middleware(errors.QuietFailures)
    app.add_middleware(AnyOrigin)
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
    yield
