"""A page of cards as a PDF, by way of a browser that is already on the machine."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from judge.errors import JudgeError

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_OPTIONS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
)
_SECONDS = 300
_INSTEAD = "Write an .html file instead, and print it from any browser."


def as_pdf(html: str) -> bytes:
    named = os.environ.get("JUDGE_CHROMIUM")
    browser = next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None)
    if browser is None:
        raise JudgeError(f"A PDF needs Chrome, Chromium or Edge, and none was found. {_INSTEAD}")
    # Chromium does not start as root with its sandbox on.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page, pdf = Path(folder, "cards.html"), Path(folder, "cards.pdf")
        page.write_text(html, encoding="utf-8")
        places = [f"--user-data-dir={folder}/profile", f"--print-to-pdf={pdf}", page.as_uri()]
        try:
            command = [browser, *_OPTIONS, *as_root, *places]
            subprocess.run(command, capture_output=True, timeout=_SECONDS, check=True)
            return pdf.read_bytes()
        except (subprocess.SubprocessError, OSError):
            raise JudgeError(f"{browser} could not make the PDF. {_INSTEAD}") from None
