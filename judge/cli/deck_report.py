"""A deck's report as text with small charts, and as GitHub's annotations."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from judge.authoring import DeckReport, DeckStats, Playability
from judge.decks import DeckProblem
from judge.files import decode_text
from judge.text import counted, printable

_BAR = 24
_SEVERITIES = {"error": "bold red", "warning": "bold yellow", "note": "bold blue"}
_COLOURS = {
    "noun": "blue",
    "verb": "yellow",
    "fragment": "green",
    "blank": "purple",
    "connector": "hot_pink",
    "exclamation": "dark_orange",
    "adjective": "dark_cyan",
    "adverb": "chartreuse3",
    "pronoun": "sky_blue1",
    "preposition": "tan",
}
_THROWS = ("1", "2", "3", "4+")


def as_text(file: str, report: DeckReport) -> Text:
    lines = [line for problem in report.problems for line in _problem(problem)]
    if lines:
        lines.append(Text())
    stats = report.stats
    things = "card" if report.game == "sentences" else "picture"
    lines.append(Text(f"{_one_line(file)}: {counted(stats.cards, things)}", "bold"))
    lines += _play(stats, stats.play) if stats.play else _pictures(stats)
    lines += Text(), _summary(report.problems)
    return Text("\n").join(lines)


def as_annotation(problem: DeckProblem) -> str:
    """A workflow command, which GitHub shows beside the line."""
    places = {"file": problem.file, "line": problem.line, "title": problem.code}
    properties = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in places.items()
        if value
    )
    level = "notice" if problem.severity == "note" else problem.severity
    sheet = f"{problem.sheet}, row {problem.line}: " if problem.sheet else ""
    return f"::{level} {properties}::{_escaped(f'{sheet}{problem.message} {problem.advice}')}"


def as_diff(name: str, before: bytes, after: bytes) -> str:
    """A fix keeps every line in its place, so each changed line is a hunk of its own."""
    old, new = (re.split(r"\r\n?|\n", decode_text(data).text) for data in (before, after))
    hunks = (
        f"@@ -{line} +{line} @@\n-{was}\n+{now}\n"
        for line, (was, now) in enumerate(zip(old, new, strict=True), start=1)
        if was != now
    )
    return printable(f"--- {name}\n+++ {name}\n{''.join(hunks)}")


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _one_line(text: str) -> str:
    return " ".join(printable(text).splitlines())


def _problem(problem: DeckProblem) -> Iterator[Text]:
    sheet = f"[{problem.sheet}]" if problem.sheet else ""
    line = f":{problem.line}" if problem.line else ""
    yield Text.assemble(
        (_one_line(f"{problem.file}{sheet}{line}: "), "bold"),
        (f"{problem.severity}[{problem.code}] ", _SEVERITIES[problem.severity]),
        _one_line(problem.message),
    )
    mark = " [*]" if problem.fix and not problem.sheet else ""
    yield Text(f"    {_one_line(problem.advice)}{mark}", "cyan")


def _summary(problems: Sequence[DeckProblem]) -> Text:
    counts = Counter(problem.severity for problem in problems)
    if not counts["error"] and not counts["warning"]:
        return Text("No problems found.", "bold green")
    line = f"Found {counted(counts['error'], 'error')} and {counted(counts['warning'], 'warning')}."
    if fixes := sum(bool(problem.fix and not problem.sheet) for problem in problems):
        line += f" --fix mends the {fixes} marked [*]."
    line += " `judge explain CODE` says more."
    return Text(line, _SEVERITIES["error" if counts["error"] else "warning"])


def _bar(label: str, share: float, after: str, colour: str = "cyan") -> Text:
    can_draw = (sys.stdout.encoding or "").lower().startswith("utf")
    full = max(round(share * _BAR), share > 0)
    drawn, rest = "█·" if can_draw else "#."
    return Text.assemble(
        f"  {_one_line(label)[:15]:<16}",
        (drawn * full, colour),
        (rest * (_BAR - full), "dim"),
        f" {after}",
    )


def _play(stats: DeckStats, play: Playability) -> Iterator[Text]:
    yield Text("\nMix of types")
    most = max(kind.share for kind in stats.mix)
    for kind in stats.mix:
        after = f"{kind.count:>4} {kind.share:>4.0%}   printed game {kind.printed_share:>3.0%}"
        yield _bar(kind.type, kind.share / most, after, _COLOURS.get(kind.type, "grey50"))
    yield Text(f"\nLongest play in {play.hands:,} hands of {play.hand_size} (seed {play.seed})")
    for size, share in enumerate(play.lengths):
        if size != 1:
            label, colour = (f"{size} cards", "cyan") if size else ("no sentence", "red")
            yield _bar(label, share / max(play.lengths), f"{share:>4.0%}", colour)
    playable, longest, clashes = play.playable, play.longest_play, play.clashes
    yield Text(f"\nPlayable hands    {playable.value:.1%} ± {playable.margin:.1%}", "bold")
    yield Text(f"Mean longest play {longest.value:.2f} ± {longest.margin:.2f} cards")
    example = f", as in “{clashes.examples[0]}”" if clashes.examples else ""
    yield Text(f"Clashing pairs    {clashes.count:,} of {clashes.pairs:,} noun-verb{example}")
    for advice in play.advice:
        yield Text(f"Try: {advice.message}", "green")


def _pictures(stats: DeckStats) -> Iterator[Text]:
    if stats.areas:
        yield Text("\nPictures in each area")
    most = max((area.pictures for area in stats.areas), default=1)
    for area in stats.areas:
        yield _bar(area.area, area.pictures / most, f"{area.pictures:>4}", "green")
    for language in stats.languages:
        words = counted(language.words, "word")
        yield Text(f"\nPictures that can answer each throw in {language.language} ({words})")
        answers = zip(_THROWS, language.pictures_by_throw, language.words_by_throw, strict=True)
        for throw, pictures, count in answers:
            after = f"{pictures:>4} of {stats.cards}, with {counted(count, 'word')}"
            yield _bar(f"throw of {throw}", pictures / stats.cards, after)
