"""`judge setup`"""

from judge.cli.output import say


def setup() -> None:
    """Fetch the English model, or mend it. After this, nothing needs the network."""
    from judge.english import install

    say(f"The English model is ready: {install()}")
