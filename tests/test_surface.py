"""The public names are a promise, and the README is the first thing that anyone runs."""

import doctest
import inspect
import json
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import judge
from api.app import create_app
from judge.cli.app import app

README = Path(__file__).parent.parent / "README.md"


@pytest.mark.parametrize("name", judge.__all__)
def test_a_public_name_is_documented_and_its_options_are_keywords(name):
    value = getattr(judge, name)
    assert value.__doc__
    if inspect.isfunction(value):
        options = [
            p for p in inspect.signature(value).parameters.values() if p.default is not p.empty
        ]
        assert all(option.kind is option.KEYWORD_ONLY for option in options)


def test_other_names_are_not_there():
    assert not hasattr(judge, "check_cards")


def test_the_readmes_python_runs():
    failed, tried = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_readmes_request_gets_its_answer():
    shown = re.search(
        r"(/v1/\S+).*?-d '(.*?)'.*?```json(.*?)```", README.read_text("utf-8"), re.DOTALL
    )
    path, body, answer = shown.groups()
    assert TestClient(create_app()).post(path, content=body).json() == json.loads(answer)


def test_the_readmes_commands_run(monkeypatch):
    monkeypatch.chdir(README.parent)
    lines = re.findall(r"^\.venv/bin/judge (.*)", README.read_text("utf-8"), re.MULTILINE)
    # The first play and the sample class have faults on purpose.
    assert [CliRunner().invoke(app, line).exit_code for line in lines] == [1, 0, 0, 1, 0]


def test_the_manuals_links_lead_somewhere():
    root = README.parent
    pages = [*root.glob("*.md"), *root.glob("docs/*.md"), *root.glob("corpora/**/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!http)([\w./-]+)[)#]", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    assert [link for link in links if not link.exists()] == []
