"""Counting a class's faults. Every report, and the web page, shows these counts and no others."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from judge.writing.classfiles.results import ClassTotal, PupilSentence, PupilTotal, SkillTotal
from judge.writing.classfiles.skills import SKILL_OF, SKILLS, TEACHER_MARKED, is_fault

_LESSONS = 3


def total_class(
    results: Sequence[PupilSentence], names: Iterable[str | None], ignore: Collection[str]
) -> ClassTotal:
    """`names` is the class in the file's order, with those who wrote nothing."""
    counts: dict[str | None, Counter[str]] = {name: Counter() for name in names}
    examples: dict[str, tuple[tuple[int, int], int]] = {}
    for result in results:
        skills = {SKILL_OF[problem.code] for problem in result.problems if is_fault(problem)}
        count = counts[result.pupil]
        count["sentences"] += 1
        count.update({skill.group for skill in skills} | {skill.name for skill in skills})
        if any(problem.severity == "note" for problem in result.problems):
            count["unsure"] += 1
        elif not skills:
            count["faultless"] += 1
        # The best example to teach from has nothing else wrong with it, and is short.
        example = ((len(result.problems), abs(len(result.text) - 40)), result.id)
        for skill in skills:
            examples[skill.name] = min(example, examples.get(skill.name, example))

    whole: Counter[str] = Counter()
    writers: Counter[str] = Counter()
    for name, count in counts.items():
        whole.update(count)
        writers.update(count.keys() if name else ())
    totals = tuple(
        SkillTotal(
            skill=skill.name,
            title=skill.title,
            group=skill.group,
            codes=skill.codes,
            checked=any(code not in ignore for code in skill.codes),
            sentences=whole[skill.name],
            pupils=writers[skill.name],
            advice=skill.advice,
            example=examples[skill.name][1] if skill.name in examples else None,
        )
        for skill in SKILLS
        if whole[skill.name] or TEACHER_MARKED not in skill.codes
    )
    return ClassTotal(
        grammar=whole["grammar"],
        mechanics=whole["mechanics"],
        faultless=whole["faultless"],
        teach_next=_teach_next(totals),
        skills=totals,
        pupils=tuple(_total_pupil(name, count) for name, count in counts.items()),
        unsure=whole["unsure"],
    )


def _total_pupil(name: str | None, count: Counter[str]) -> PupilTotal:
    skills = {skill.name: count[skill.name] for skill in SKILLS if skill.name in count}
    return PupilTotal(
        name, count["sentences"], count["grammar"], count["mechanics"], count["unsure"], skills
    )


def _teach_next(totals: Iterable[SkillTotal]) -> tuple[str, ...]:
    """The skills that the most pupils need, with grammar first in a tie."""
    needed = [total for total in totals if total.sentences and TEACHER_MARKED not in total.codes]
    needed.sort(key=lambda total: (-total.pupils, total.group != "grammar", -total.sentences))
    if not any(total.pupils for total in needed):
        needed.sort(key=lambda total: -total.sentences)
    return tuple(total.skill for total in needed[:_LESSONS])
