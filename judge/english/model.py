"""Finding and fetching spaCy's English model, without importing spaCy."""

import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from judge.errors import ModelError

NAME = "en_core_web_sm"
VERSION = "3.8.0"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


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


def install() -> str | Path:
    """Fetch the model into the user's cache unless one is at hand, and say where it is."""
    if os.environ.get("JUDGE_MODEL") or find_spec(NAME) or _holds_model(_cached()):
        return locate()
    import asyncio

    target = _cached()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Unpacked beside its target, so that one rename shows a whole model or none.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            asyncio.run(_download(Path(scratch)))
            Path(scratch, "site-packages", NAME, target.name).rename(target)
    except Exception as error:  # rattler's errors share no narrower base
        if not _holds_model(target):  # else another process finished first
            reason = str(error).partition("\n")[0] or type(error).__name__
            raise ModelError(
                f"Could not fetch the English model ({reason}): run `judge setup` again, "
                "or set JUDGE_MODEL to a folder that holds it."
            ) from error
    return target


async def _download(folder: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    found = await Gateway().query(
        ["conda-forge"], ["noarch"], [f"spacy-model-{NAME} =={VERSION}"], recursive=False
    )
    digest = bytes.fromhex(SHA256)
    for records in found:
        for record in records:
            if record.sha256 == digest:
                await download_and_extract(Client(), record.url, folder, expected_sha=digest)
                return
    raise LookupError("conda-forge lists no build with the pinned checksum")


def _cached() -> Path:
    return user_cache_path("sentence-judge") / f"{NAME}-{VERSION}"


def _holds_model(folder: Path) -> bool:
    return (folder / "config.cfg").is_file()
