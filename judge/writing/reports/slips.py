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

    @property
    def is_long(self) -> bool:
        """Whether it needs the width of the page."""
        hints = (problem.message for one in self.sentences for problem in one.problems)
        letters = sum(map(len, (*hints, *(one.text for one in self.sentences))))
        return len(self.sentences) > 4 or letters > 700


def slips(checks: FileChecks) -> Iterator[Slip]:
    """A slip for each pupil who wrote. The judge's doubts are left off it."""
    written: dict[str | None, list[PupilSentence]] = defaultdict(list)
    for result in checks.results:
        # A child works along the sentence, so the hints are in reading order.
        faults = tuple(sorted(filter(is_fault, result.problems), key=lambda fault: fault.end))
        same = faults == result.problems
        written[result.pupil].append(result if same else replace(result, problems=faults))
    for pupil in checks.totals.pupils:
        if sentences := tuple(written[pupil.name]):
            yield Slip(pupil.name, _praise(sentences), sentences, _goal(pupil))


def _praise(sentences: tuple[PupilSentence, ...]) -> str:
    """It says only what was found: the judge misses faults, and some checks may be off."""
    clean = sum(one.verdict == "valid" and not one.problems for one in sentences)
    if clean == len(sentences):
        return "No fault was found in your writing. Well done!"
    if all(one.verdict == "valid" for one in sentences):
        return "Only small slips were found. Now give it a polish."
    if clean:
        return f"No fault was found in {clean} of your sentences. Keep going!"
    if any(one.problems for one in sentences):
        return "Good writers look again. Here is something to try."
    return "Thank you for your writing. Read it to your teacher."


def _goal(pupil: PupilTotal) -> str:
    """The commonest fault of grammar, or else of any kind."""
    needed = [skill for skill in SKILLS if skill.name in pupil.skills]
    if not needed:
        return "" if pupil.unsure else "Try a sentence with because, when or although in it."
    return min(needed, key=lambda skill: (skill.group != "grammar", -pupil.skills[skill.name])).goal
