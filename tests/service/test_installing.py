"""A wheel in a new environment, used from another folder."""

import os
import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

pytestmark = pytest.mark.release

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    leftovers = shutil.ignore_patterns(
        ".*", "build", "dist", "*.egg-info", "__pycache__", "node_modules"
    )
    shutil.copytree(ROOT, folder / "source", ignore=leftovers)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, folder / "source")
    return next(folder.glob("*.whl"))


def test_the_wheel_ships_its_types_licence_and_notices(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    notices = [f"corpora/notices/{path.name}" for path in (ROOT / "corpora/notices").iterdir()]
    assert {"judge/py.typed", "corpora/README.md", *notices} <= set(names)
    about = next(name for name in names if name.endswith(".dist-info/METADATA"))
    metadata = message_from_bytes(zipfile.ZipFile(wheel).read(about))
    assert sorted(metadata.get_all("License-File")) == sorted(["LICENSE", *notices])
    assert f"`{metadata['License-Expression']}`" in (ROOT / "corpora/README.md").read_text("utf-8")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a clone")
def test_a_git_url_gives_the_same_files(wheel, tmp_path):
    """It fails if the judge needs a file that is not committed."""
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, f"git+{ROOT.as_uri()}")
    from_git = next(tmp_path.glob("*.whl"))
    assert set(zipfile.ZipFile(from_git).namelist()) == set(zipfile.ZipFile(wheel).namelist())


def test_the_installed_judge_does_every_job(wheel, serve, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt", wheel)
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}

    def judge(*words):
        return run(programs / "judge", *words, **elsewhere)

    assert str(tmp_path) in judge("setup")
    assert "Pip sneezed." in judge("sentence", "Pip", "sneezed")
    assert "me-chan-ic" in judge("word", "mechanic", "--picture", "city-workshop")
    (tmp_path / "class.csv").write_text("name,text\nAda,The dog barks.\n")
    assert "Ada" in judge("check", "class.csv")
    judge("deck", "check", "starter")
    with serve(judge=programs / "judge", **elsewhere) as server, server.client() as client:
        assert "<main" in client.get("/").text
        assert "<svg" in client.get("/v1/pictures/city-workshop.svg").text
