"""What is handed back to each child: something true and kind, their hints, and one goal."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.writing.classfiles.results import FileChecks, PupilSentence, PupilTotal
from judge.writing.classfiles.skills import SKILLS, is_fault


@dataclass(frozen=True)
class Slip:
    name: str | None
    praise: str
    sentences: tuple[PupilSentence, ...]
    goal: str


def slips(checks: FileChecks) -> Iterator[Slip]:
    """A slip for each pupil who wrote. The judge's doubts are left off it."""
    written: dict[str | None, list[PupilSentence]] = defaultdict(list)
    for result in checks.results:
        # A child works along the sentence, so the hints are in reading order.
        faults = tuple(sorted(filter(is_fault, result.problems), key=lambda fault: fault.end))
        same = faults == result.problems
        written[result.pupil].append(result if same else replace(result, problems=faults))
    grammar = all(skill.checked for skill in checks.totals.skills if skill.group == "grammar")
    for pupil in checks.totals.pupils:
        if sentences := tuple(written[pupil.name]):
            # A sentence is not called whole unless that was checked.
            praise = _praise(sentences) if grammar else "Thank you for your writing."
            yield Slip(pupil.name, praise, sentences, _goal(pupil))


def _praise(sentences: tuple[PupilSentence, ...]) -> str:
    whole, count = sum(one.verdict == "valid" for one in sentences), len(sentences)
    if whole == count:
        wrote = "You wrote a whole sentence." if count == 1 else "Every sentence is whole."
        polished = not any(one.problems for one in sentences)
        return f"{wrote} {'Well done!' if polished else 'Now give it a polish.'}"
    if whole:
        some = "a whole sentence" if whole == 1 else f"{whole} whole sentences"
        return f"You wrote {some}. Keep going!"
    if any(one.problems for one in sentences):
        return "Good writers look again. Here is something to try."
    return "Thank you for your writing. Read it to your teacher."


def _goal(pupil: PupilTotal) -> str:
    """The commonest fault of grammar, or else of any kind."""
    needed = [skill for skill in SKILLS if skill.name in pupil.skills]
    if not needed:
        return "" if pupil.unsure else "Try a sentence with because, when or although in it."
    return min(needed, key=lambda skill: (skill.group != "grammar", -pupil.skills[skill.name])).goal
