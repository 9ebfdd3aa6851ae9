import pytest
from typer.testing import CliRunner

from judge.cli.app import app


@pytest.fixture
def judge():
    """Run the command in this process: judge("sentence", "Pip", "ran")."""
    return lambda *arguments: CliRunner().invoke(app, [str(each) for each in arguments])
