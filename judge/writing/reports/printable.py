"""The report as one HTML file to print: the class, a table of pupils, and a slip for each."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from judge.text import counted
from judge.writing.classfiles.results import FileChecks
from judge.writing.classfiles.skills import GROUPS, SKILL_OF
from judge.writing.classfiles.writing import one_line
from judge.writing.reports.marking import NO_NAME, not_checked, pieces
from judge.writing.reports.slips import slips

if TYPE_CHECKING:
    from jinja2 import Template

_TEMPLATES = Path(__file__).with_name("templates")


def write_html(checks: FileChecks, title: str) -> bytes:
    totals = checks.totals
    skills = {skill.skill: skill for skill in totals.skills}
    return (
        _template()
        .render(
            title=one_line(title, 100),
            checks=checks,
            totals=totals,
            lessons=[skills[name] for name in totals.teach_next],
            shown=[skill for skill in totals.skills if skill.sentences],
            named=sum(pupil.name is not None for pupil in totals.pupils),
            most=max(1, *(skill.sentences for skill in totals.skills)),
            off=not_checked(checks),
            slips=slips(checks),
            styles=_inline("report.css"),
            script=_inline("report.js"),
            sources=report_sources(),
        )
        .encode()
    )


@cache
def report_sources() -> dict[str, str]:
    """The report's one stylesheet and one script, as a Content-Security-Policy names them."""
    return {
        directive: f"'sha256-{b64encode(sha256(_inline(name).encode()).digest()).decode()}'"
        for directive, name in (("style-src", "report.css"), ("script-src", "report.js"))
    }


@cache
def _inline(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


@cache
def _template() -> "Template":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        pieces=pieces, counted=counted, GROUPS=GROUPS, SKILL_OF=SKILL_OF, NO_NAME=NO_NAME
    )
    return environment.get_template("report.html")
