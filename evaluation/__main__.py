"""`python -m evaluation [JOB...]`: print each job's accuracy tables as Markdown."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from evaluation import classfiles, decks, plays, syllables, tricky, words, writing
from evaluation.tables import PublicTable, Table, markdown, replace_table

JOBS: dict[str, Sequence[Table | PublicTable]] = {
    "writing": writing.TABLES,
    "classfiles": classfiles.TABLES,
    "plays": plays.TABLES,
    "words": words.TABLES,
    "syllables": syllables.TABLES,
    "decks": decks.TABLES,
    "tricky": tricky.TABLES,
}
PAGE = Path(__file__).parents[1] / "docs" / "figures.md"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m evaluation")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}")
    parser.add_argument("--public", type=Path, metavar="FOLDER", help="where the public sets are")
    parser.add_argument("--misses", action="store_true", help="list the cases that came out wrong")
    parser.add_argument("--write", action="store_true", help="put the tables in docs/figures.md")
    args = parser.parse_args(arguments)
    if unknown := [job for job in args.jobs if job not in JOBS]:
        parser.error(f"no job {', '.join(unknown)}: choose from {', '.join(JOBS)}")
    public = args.public and args.public.expanduser()
    if public and not public.is_dir():
        parser.error(f"{public} is not a folder")

    for table in (table for job in args.jobs or JOBS for table in JOBS[job]):
        print(f"### {table.title}\n")
        if isinstance(table, Table):
            figures = list(table.measure())
        elif public and (public / table.folder).is_dir():
            try:
                figures = list(table.measure(public / table.folder))
            except FileNotFoundError as error:
                parser.error(f"{error.filename} is missing: see evaluation/README.md")
        else:
            print(
                f"Skipped: PUBLIC names no folder that holds {table.folder}/."
                " evaluation/README.md says where to get the public sets.\n"
            )
            continue
        text = markdown(figures, tuned=table.tuned)
        print(text, end="\n\n", flush=True)
        if args.misses:
            print(*(f"- {f.name}: {case}" for f in figures for case in f.misses), "", sep="\n")
        if args.write:
            PAGE.write_text(replace_table(PAGE.read_text("utf-8"), table.title, text), "utf-8")


if __name__ == "__main__":
    main()
