"""`judge deck`"""

import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Literal

import typer

import judge
from judge.cli.output import FAILED, INVALID, guarded, print_json, progress_bar, say, split_commas
from judge.errors import InputError
from judge.languages import Language
from judge.text import counted, printable

deck = typer.Typer(
    help="Check, start and print decks.", no_args_is_help=True, rich_markup_mode=None
)

_DECK_HELP = (
    "A CSV, TSV, XLSX or deck file, or a built-in deck: starter, classroom, first-words, pictures."
)

ReportFormat = Literal["text", "json", "github"]


@deck.command()
@guarded
def check(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help=_DECK_HELP)],
    output: Annotated[ReportFormat, typer.Option("--format")] = "text",
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 on a warning too.")] = False,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="CODE", help="Leave out a warning. May repeat.")
    ] = None,
    fix: Annotated[bool, typer.Option("--fix", help="Make the safe changes.")] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Show only what --fix would change. Exit 1 if anything.")
    ] = False,
    hands: Annotated[int, typer.Option(min=100, max=100_000, help="Hands to deal.")] = 2_000,
    seed: Annotated[int, typer.Option(help="Another seed deals other hands.")] = 0,
) -> None:
    """Say what is wrong with a deck, and how it will play."""
    from judge.authoring import check_deck, check_ignored

    # A report is full of curly quotes and the author's own letters, which a console may lack.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    ignored = check_ignored(split_commas(ignore))
    reports: dict[str, judge.DeckReport] = {}
    unreadable = would_change = False
    for name in dict.fromkeys(decks):
        try:
            if fix or diff:
                would_change |= _mend(name, ignored, preview=diff)
            if not diff:
                with progress_bar() as progress:
                    reports[name] = check_deck(
                        name, ignore=ignored, hands=hands, seed=seed, progress=progress
                    )
        except InputError as error:
            why = str(error).removeprefix("file: ")
            typer.echo(printable(f"judge: {name}: {why}"), err=True)
            unreadable = True
    if reports:
        _show(reports, output, several=len(decks) > 1)
    failing = ("error", "warning") if strict else ("error",)
    found = any(p.severity in failing for report in reports.values() for p in report.problems)
    if unreadable:
        raise typer.Exit(FAILED)
    if found or (diff and would_change):
        raise typer.Exit(INVALID)


@deck.command()
@guarded
def new(
    file: Annotated[
        Path, typer.Argument(help="Ends in .csv, .tsv, .xlsx or .json.", metavar="FILE")
    ] = Path("deck.csv"),
    game: Literal["sentences", "syllables"] = "sentences",
) -> None:
    """Write a small deck to start from."""
    from judge.authoring import template

    data = template(game, file.name)
    try:
        with file.open("xb") as written:
            written.write(data)
    except FileExistsError:
        raise InputError("Is there already. Choose another name.", str(file)) from None
    say(f"Wrote {file}. Put in your own cards, then run: judge deck check {file}")


@deck.command("print")
@guarded
def print_cards(
    name: Annotated[str, typer.Argument(metavar="DECK", help=_DECK_HELP)],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="An .html or .pdf file. [default: NAME-cards.html]"),
    ] = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    language: Annotated[
        Language, typer.Option(help="The language on a picture deck's cards and parts.")
    ] = "en",
    whole_game: Annotated[
        bool,
        typer.Option("--whole-game", help="Add the syllable game's rules, board, chips and die."),
    ] = False,
) -> None:
    """Write cut-out cards in the game's colours, or the whole syllable game."""
    from judge.authoring import PrintOptions, as_pdf, print_deck

    path = output or Path(f"{Path(name).stem}-cards.html")
    if path.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise InputError("Should end in .html or .pdf.", "--output")
    html = print_deck(name, PrintOptions(paper, language, whole_game))
    path.write_bytes(as_pdf(html) if path.suffix.lower() == ".pdf" else html.encode())
    say(f"Wrote {path}. Open it, and print it at 100% on {paper.capitalize()} paper.")


@deck.command()
@guarded
def schema() -> None:
    """Print the JSON Schema of a deck file."""
    from judge.decks import deck_schema

    typer.echo(deck_schema().encode(), nl=False)


def _mend(name: str, ignored: frozenset[str], *, preview: bool) -> bool:
    """Make or show a file's safe fixes, and say whether it has any."""
    from judge.authoring import fix_file, is_built_in, write_atomically
    from judge.cli.deck_report import as_diff
    from judge.files import read_path

    if is_built_in(name):
        return False
    path = Path(name)
    before = read_path(path)
    after, count = fix_file(before, path.name, ignore=ignored)
    if count and preview:
        typer.echo(as_diff(name, before, after), nl=False)
    elif count:
        write_atomically(path, after)
    done = f"{'would fix' if preview else 'fixed'} {counted(count or 0, 'problem')}"
    why = "was left as it is, because only CSV, TSV and deck files can be fixed"
    typer.echo(printable(f"{name}: {why if count is None else done}."), err=True)
    return bool(count)


def _show(reports: "dict[str, judge.DeckReport]", output: ReportFormat, *, several: bool) -> None:
    from rich.console import Console

    from judge.cli.deck_report import as_annotation, as_text

    problems = [problem for report in reports.values() for problem in report.problems]
    if output == "github":
        for problem in problems:
            typer.echo(as_annotation(problem))
    elif output == "text":
        for at, (name, report) in enumerate(reports.items()):
            Console(soft_wrap=True).print("\n" * bool(at), as_text(name, report), sep="")
    elif several:
        invalid = any(report.verdict == "invalid" for report in reports.values())
        stats = {"cards": sum(report.stats.cards for report in reports.values())}
        verdict = "invalid" if invalid else "valid"
        print_json({"verdict": verdict, "problems": problems, "stats": stats, "decks": reports})
    else:
        print_json(*reports.values())
