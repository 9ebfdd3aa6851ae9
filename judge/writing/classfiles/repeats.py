"""Text that is there more than once: a worksheet's own words, and copies of a pupil's work."""

from collections import defaultdict

from judge.writing.classfiles.fields import is_instruction
from judge.writing.classfiles.writing import ClassWriting, Found, quote


def pass_over_prompts(writing: ClassWriting) -> None:
    """What most pupils' sheets say word for word was printed on them."""
    passages = [one for one in writing.passages if one.kind == "writing" and not one.in_column]
    copies: dict[str, list[Found]] = defaultdict(list)
    for passage in passages:
        copies[" ".join(passage.text.split())].append(passage)

    def sheets(some: list[Found]) -> set[object]:
        return {one.writer.pupil if one.writer else one.place.file for one in some}

    everyone = len(sheets(passages))
    own = sheets([one for same in copies.values() if len(sheets(same)) == 1 for one in same])
    for text, same in copies.items():
        holders = sheets(same)
        if len(holders) < 2 or len(holders) <= everyone / 2:
            continue
        # With nothing else beside it, it may be a dictation.
        if is_instruction(text) or len(holders & own) > len(holders) / 2 > 1:
            for passage in same:
                passage.kind = "prompt"
            if not is_instruction(text):
                message = f"Most pupils have {quote(text)}, so it was left out. Did they write it?"
                writing.ask("shared_text", message, same)


def pass_over_copies(writing: ClassWriting) -> None:
    """A pupil's passage in a second file, such as another version, is checked once."""
    if len({passage.place.file for passage in writing.passages}) < 2:
        return
    first_in: dict[tuple[str | None, str], str | None] = {}
    for passage in writing.passages:
        if passage.kind == "writing" and passage.writer:
            key = (passage.writer.pupil, passage.text)
            if first_in.setdefault(key, passage.place.file) != passage.place.file:
                passage.kind = "copy"
