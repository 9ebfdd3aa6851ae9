"""`judge explain`"""

from typing import Annotated

import typer

from judge.cli.output import (
    FormatOption,
    print_json,
    say,
)
from judge.errors import InputError
from judge.text import quoted


def explain(
    code: Annotated[str | None, typer.Argument(metavar="[CODE]")] = None,
    output: FormatOption = "text",
) -> None:
    """Say what a problem's code means, in any job. With no code, list them all."""
    from difflib import get_close_matches

    from judge.codes import all_codes

    wanted = code and code.strip().lower().replace("-", "_")
    found = [entry for entry in all_codes() if wanted in (None, entry.code)]
    if not found:
        near = get_close_matches(wanted or "", {entry.code for entry in all_codes()})
        advice = f"Did you mean {' or '.join(near)}?" if near else "`judge explain` lists them."
        raise InputError(f"There is no code {quoted(code)}. {advice}")
    if output == "json":
        print_json({"codes": found})
        return
    for at, entry in enumerate(found):
        if code is None:
            if at == 0 or found[at - 1].job != entry.job:
                say("\n" * bool(at) + entry.job, "bold")
            gist = entry.meaning.partition(". ")[0].rstrip(".")
            say(f"  {entry.code:<24}{entry.severity:<9}{gist}.")
        else:
            say("\n" * bool(at) + f"{entry.code} ({entry.job} {entry.severity})", "bold")
            say(f"{entry.meaning}\n\nExample:")
            for line in entry.example.splitlines():
                say(f"    {line}")
