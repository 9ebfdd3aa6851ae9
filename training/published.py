"""Published sentences, with their commas marked by spaCy's parse.

A parse is fairly sure while the commas are in place. A sentence that leaves a doubt is dropped.
"""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from judge.writing.splitting import split_sentences
from training.notation import OPENING, SERIES
from training.trees import SUBJECTS, Parse, children, coordinations, first_verb, reach

# Burgess is left out: tests/writing keeps a snapshot of the marks on his book.
_BOOKS = ("bryant", "carroll", "chesterton", "edgeworth")
_PLAIN = re.compile(r"[A-Z][a-z ][A-Za-z0-9 ,'-]+[.?!]")
_LOOSE_SPACE = re.compile(r" (?=[,.?!]|n't|'\w{0,2} )")
# Any other comma shortly before "and" may part a list that the parser missed.
_MAYBE_A_LIST = re.compile(r", (?!and|or|but|which|who)(\S+ ){1,5}(and|or) ")
_MOST_WORDS = 28


def sentences(corpora: Path) -> list[str]:
    """The plain, short sentences of three of NLTK's corpora."""
    closed = (_LOOSE_SPACE.sub("", " ".join(text.split())) for text in _texts(corpora))
    return sorted({s for s in closed if _PLAIN.fullmatch(s) and 2 <= s.count(" ") < _MOST_WORDS})


def _texts(corpora: Path) -> Iterator[str]:
    for path in (corpora / "framenet_v17" / "lu").glob("*.xml"):
        yield from map(html.unescape, re.findall("<text>([^<]*)", path.read_text("utf-8")))
    for path in (corpora / "masc_tagged" / "written").glob("*.txt"):
        yield from re.sub(r"_\S+", "", path.read_text("utf-8", "replace")).splitlines()
    for path in (corpora / "gutenberg").glob("*.txt"):
        if path.name.startswith(_BOOKS):
            yield from split_sentences(path.read_text("latin-1"))


def marked(parse: Parse, root: int) -> list[str] | None:
    """The words, with the commas of lists and of an opening in the notation."""
    words = [word.text for word in parse]
    for _, gaps in coordinations(parse):
        for gap in [*gaps[:-1], gaps[-1] - 1] if len(gaps) > 1 else []:
            words[gap] = SERIES if words[gap] == "," else words[gap]
    subjects, verb = children(parse, root, *SUBJECTS), first_verb(parse, root)
    if parse[verb].tag not in (("VBD", "VBZ", "VBP", "MD") if subjects else ("VB",)):
        return None
    start = min([verb, *(reach(parse, subject)[0] for subject in subjects)])
    is_inverted = bool(subjects) and subjects[0] > root
    if any(words[reach(parse, i)[-1] + 1 :][:1] == [","] for i in children(parse, root, "ccomp")):
        return None  # it may be a comma splice
    if start > 2 and words[start - 1] == ",":
        if is_inverted or "," in words[: start - 1]:
            return None
        words[start - 1] = OPENING
    elif start > 1 and words[start - 1] != "," and not is_inverted and words[-1] != "?":
        return None  # the writer may have left an opening comma out
    return None if _MAYBE_A_LIST.search(" ".join(words)) else words
