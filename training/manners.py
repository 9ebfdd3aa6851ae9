"""The ways in which a pupil might set a sentence down: its names, commas, capitals and speech."""

import random
from collections.abc import Mapping, Sequence

from judge.english.pieces import HIDDEN
from training.notation import Example, Written

Stock = Mapping[str, Sequence[str]]

_SYLLABLES = ("bo", "zi", "mo", "ka", "pip", "lu", "fluff", "wob", "snug", "ra", "grum", "tid")
_NAME_ENDINGS = ("", "", "y", "o", "a", "s", "les", "kins", "er", "ie", "ish")
_SPEAKERS = ("Mum", "Dad", "he", "she", "Tom", "the man", "my teacher", "Priya", "the wolf", "I")
_PAST_TIMES: tuple[str, ...] = ("yesterday",) * 4 + (
    "last night",
    "last week",
    "last year",
    "last summer",
)
_PAST_TIMES += ("last Saturday", "yesterday morning", "a week ago", "two days ago")
_SAID = ("said", "said", "said", "shouted", "cried", "whispered")


def make_silly(example: Example, stock: Stock, chance: random.Random) -> None:
    """Swap in nouns, adjectives and made-up names. Nonsense is still right English."""
    words = example.words
    for before, word in zip([Written(""), *words], words, strict=False):
        if word.label != "right" or not word.text.isalpha() or chance.random() < 0.5:
            continue
        if word.tag == "NNP" and before.tag != "NNP":
            parts = chance.choices(_SYLLABLES, k=chance.randint(1, 2))
            word.text = ("".join(parts) + chance.choice(_NAME_ENDINGS)).title()
        elif word.tag in stock and (before.text.lower() == "the" or before.tag == "PRP$"):
            word.text = chance.choice(stock[word.tag])


def set_in_the_past(example: Example, chance: random.Random) -> None:
    """Say when a past event happened, so that its tense can be got wrong."""
    words = example.words
    verbs = {word.tag for word in words if word.tag in ("VBD", "VBZ", "VBP", "MD")}
    if (
        verbs != {"VBD"}
        or words[0].tag not in ("PRP", "PRP$", "DT", "NNP")
        or words[-1].text != "."
    ):
        return
    when = [Written(word) for word in chance.choice(_PAST_TIMES).split()]
    if chance.random() < 0.5:
        words[-1:-1] = when
        return
    if words[0].tag != "NNP" and words[0].text != "I":
        words[0].text = words[0].text.lower()
    when[0].text = when[0].text.capitalize()
    words[:0] = when


def jumble(example: Example, stock: Stock, chance: random.Random) -> None:
    """Spoil the sentence as a careless row of word cards would."""
    *words, end = (word for word in example.words if word.text not in ',"')
    core = [at for at, word in enumerate(words) if word.tag[:2] in ("VB", "DT", "IN", "PR", "MD")]
    if chance.random() < 0.7 and words[0].tag != "NNP" and words[0].text != "I":
        words[0].text = words[0].text.lower()
    way = chance.random()
    if way < 0.45 or not core or len(words) < 4:
        order = [word.tag for word in words]
        chance.shuffle(words)
        if order == [word.tag for word in words]:
            words.insert(0, words.pop())
    elif way < 0.75:
        at = chance.choice(core)
        moved = words.pop(at)
        words.insert(chance.choice([to for to in range(len(words) + 1) if abs(to - at) > 1]), moved)
    else:
        for _ in range(2):
            stray = Written(chance.choice(stock["any"]))
            words.insert(chance.randint(0, len(words)), stray)
    words[0].text = words[0].text[0].upper() + words[0].text[1:]
    example.words, example.label = [*words, end], "jumble"


def run_on(example: Example, other: Example, chance: random.Random) -> None:
    """Go on with another sentence, after a small word or after nothing at all."""
    first = other.words[0]
    if first.tag[:3] != "NNP" and first.text[:2] not in ("I", "I'"):
        first.text = first.text.lower()
    join = chance.choice(("", "", "", "", "", "and", "and", "and then", "but", "so", "because"))
    link = [Written(word) for word in join.split()] or [Written(",", parts="run_on")]
    example.words[-1:] = [*link, *other.words]


def cut_short(example: Example, chance: random.Random) -> None:
    """Keep a stretch of the sentence, which is mostly a fragment."""
    *words, end = example.words
    start = chance.choice((0, chance.randrange(len(words))))
    words = words[start : chance.choice((len(words), start + chance.randint(2, 9)))]
    if words := [word for word in words if word.text not in ',"']:
        words[0].text = words[0].text[0].upper() + words[0].text[1:]
        example.words, example.label = [*words, end], None


def make_speech(example: Example, chance: random.Random) -> None:
    """Have someone say the sentence, if it could not be taken for reported speech."""
    *words, end = example.words
    asks = end.text == "?"
    is_direct = asks or words[0].tag == "VB" or (words[0].text == "I" and words[1].tag == "VBP")
    if example.label != "whole" or end.text not in ".?!" or any(w.text == '"' for w in words):
        return
    who, said = chance.choice(_SPEAKERS).split(), "asked" if asks else chance.choice(_SAID)
    if is_direct and chance.random() < 0.8:
        lead = chance.choice(([], [], ["So"], ["Then"], ["And"]))
        opening = [*lead, who[0] if lead else who[0].title(), *who[1:], said, ",", '"']
        example.words = [*map(Written, opening), *words, end, Written('"')]
    else:
        tag = [*who, said] if len(who[0]) < 4 and who[0] != "the" else [said, *who]
        closing = ["," if end.text == "." else end.text, '"', *tag, "."]
        example.words = [Written('"'), *words, *map(Written, closing)]


def set_down(example: Example, chance: random.Random) -> None:
    """Leave out marks and capitals, and label the gaps that this makes."""
    if chance.random() < 0.45:
        _drop_speech_marks(example, chance)
    _drop_commas(example, chance)
    words = example.words
    style = chance.random()
    for at, word in enumerate(words):
        opens = at == 0 or words[at - 1].text in '".!?:' or word.gap == "speech_marks"
        if style < 0.12 and word.text.istitle() and chance.random() < 0.85:
            word.needs_capital = word.tag[:3] == "NNP" or not (opens or word.gap == "run_on")
            word.text, word.meant = word.text.lower(), word.meant.lower()
        elif (style > 0.92 and chance.random() < 0.12) or (style > 0.8 and word.gap == "run_on"):
            word.text, word.meant = word.text.capitalize(), word.meant.capitalize()
    if (
        len(words) > 1
        and words[-1].text in ".?"
        and chance.random() < (0.6 if style < 0.12 else 0.07)
    ):
        words.pop()
    elif words[-1].text == "?" and chance.random() < 0.15:
        words[-1].text = "."


def hide_guesswork(example: Example, chance: random.Random) -> None:
    """The proofreader's second reading hides the words that it is unsure of, right or wrong."""
    for word in example.words:
        if word.label == "right" and word.text.isalpha() and chance.random() < 0.06:
            word.label, word.meant = "spelling", word.text
            word.text = HIDDEN
        if word.label == "spelling" and " " not in word.meant and chance.random() < 0.6:
            word.text = HIDDEN


def _drop_speech_marks(example: Example, chance: random.Random) -> None:
    words = example.words
    marks = [at for at, word in enumerate(words) if word.text == '"']
    if len(marks) != 2:
        return
    # The gap between the speech and its speaker takes the label.
    join = marks[0] or marks[1]
    is_speech = join + 2 < len(words) and words[join - 1].text in ",?!"
    if is_speech:
        words[join + 1].gap = "speech_marks"
        if marks[0] and words[join + 1].text != "I" and chance.random() < 0.6:
            words[join + 1].text = words[join + 1].text.lower()
        dropped = {*marks, *([join - 1] if chance.random() < 0.75 else [])}
        example.words = [word for at, word in enumerate(words) if at not in dropped]


def _drop_commas(example: Example, chance: random.Random) -> None:
    kept = {
        "series_comma": chance.choices((0, 0.5, 1), (76, 6, 18))[0],
        "opening_comma": 0.25,
        "run_on": 0.3,
        "": chance.choices((0, 1), (35, 65))[0],
    }
    words: list[Written] = []
    for word, after in zip(example.words, [*example.words[1:], Written("")], strict=True):
        stays = word.text != "," or chance.random() < kept[word.parts]
        # The comma before a list's "and" is a matter of style, and follows from the others.
        is_style = word.parts == "series_comma" and after.text in ("and", "or")
        if word.parts and not is_style and (word.parts == "run_on" or not stays):
            after.gap = word.parts
        if stays:
            words.append(word)
    example.words = words
