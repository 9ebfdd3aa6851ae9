"""Finding and fetching spaCy's English model, without importing spaCy."""

import os
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from judge.errors import ModelError

NAME = "en_core_web_sm"
VERSION = "3.8.0"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"

_CHANNEL = "conda-forge"
_INDEX_SECONDS = 60
_PACKAGE_SECONDS = 300


def locate() -> str | Path:
    """What to hand to `spacy.load`: JUDGE_MODEL, the installed package, or the cached copy."""
    if chosen := os.environ.get("JUDGE_MODEL"):
        if _holds_model(Path(chosen)):
            return Path(chosen)
        if chosen.isidentifier() and find_spec(chosen):
            return chosen
        raise ModelError(
            f"JUDGE_MODEL is {chosen!r}, which is not a spaCy model's package or folder: "
            "correct it, or unset it and run `judge setup`."
        )
    if find_spec(NAME):
        return NAME
    if _holds_model(cached := _cached()):
        return cached
    raise ModelError("The English model is missing: run `judge setup` to fetch it.")


def is_chosen() -> bool:
    """Whether the user has named or installed a model, which is then not ours to replace."""
    return bool(os.environ.get("JUDGE_MODEL") or find_spec(NAME))


def damaged(location: str | Path) -> ModelError:
    advice = "install it again" if is_chosen() else "run `judge setup` to fetch it again"
    return ModelError(f"The English model at {location} is damaged: {advice}.")


def fetch() -> None:
    """Put the model in the user's cache, in place of any that is there."""
    import asyncio

    target = _cached()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Unpacked beside its target, so that one rename shows a whole model or none.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            asyncio.run(_download(Path(scratch)))
            with suppress(FileNotFoundError):
                target.rename(Path(scratch, "old"))
            try:
                Path(scratch, "site-packages", NAME, target.name).rename(target)
            except OSError:
                if not _holds_model(target):  # else another process finished first
                    raise
    except Exception as error:  # rattler's errors share no narrower base
        raise ModelError(
            f"Could not fetch the English model from conda-forge ({_reason(error)}): "
            "run `judge setup` again, or set JUDGE_MODEL to a folder that holds it."
        ) from error


async def _download(folder: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    found = await Gateway(client=Client(timeout=_INDEX_SECONDS)).query(
        [_CHANNEL], ["noarch"], [f"spacy-model-{NAME} =={VERSION}"], recursive=False
    )
    digest = bytes.fromhex(SHA256)
    for records in found:
        for record in records:
            if record.sha256 == digest:
                client = Client(timeout=_PACKAGE_SECONDS)
                await download_and_extract(client, record.url, folder, expected_sha=digest)
                return
    raise LookupError("it lists no build with the pinned checksum")


def _reason(error: Exception) -> str:
    """rattler gives a chain of causes, one on each line, and calls a proxy a tunnel."""
    from urllib.request import getproxies

    cause = str(error).strip().rpartition("\n")[2].removeprefix("Caused by: ")
    if "tunnel error" not in str(error):
        return cause or type(error).__name__
    proxies = getproxies()
    # What stands before an @ is a password.
    proxy = proxies.get("https", proxies.get("all", "")).rpartition("@")[2]
    return f"the proxy {proxy} did not let the request through; {cause}"


def _cached() -> Path:
    return user_cache_path("sentence-judge") / f"{NAME}-{VERSION}"


def _holds_model(folder: Path) -> bool:
    return (folder / "config.cfg").is_file()
