"""Misspelling a word as a child might: by ear, or by a slip of the pen."""

import random
import re
from functools import cache

from judge.english.lexicon import forms
from judge.english.spelling import is_common, suggestions

_BY_EAR = [
    (re.compile(right), wrong.split(","))
    for right, wrong in (
        *((r"(.)\1", r"\1"), (r"(?<=[aeiou])([bdlmnprst])(?=[aeiy]|$)", r"\1\1")),
        *((r"(?<=..[^aeiou])e$", ""), (r"(?<=[^aeiouy])$", "e"), (r"(?<=..)ed$", "d,t,id")),
        *((r"ight", "ite,it,igt"), (r"[ao]ugh", "or,ou,o,off"), (r"[ts]ion", "shun,shon,sion")),
        *((r"ea|ee|ie|ei", "e,ee,ea,i,ie,ei"), (r"ai|ay", "a,ay,ai,e"), (r"oa|ow", "o,ou,ow,oe")),
        *((r"oo|ou|ew", "o,u,oo,ow"), (r"er|ir|ur", "er,ur,ir,r,a"), (r"or|aw|au", "or,aw,o,our")),
        *((r"ck|k", "c,k,ck"), (r"c(?=[eiy])", "s"), (r"c(?![eiyh])", "k,ck"), (r"s(?=[ei])", "c")),
        *(
            (r"wh", "w"),
            (r"^w(?=[aei])", "wh"),
            (r"^h|^k(?=n)|^w(?=r)", ""),
            (r"^(?=[aeiou])", "h"),
        ),
        *((r"th", "f,v,t,th"), (r"ph", "f"), (r"t?ch", "ch,tch,sh"), (r"d?ge", "j,ge,g")),
        *((r"(?<=..)y$", "ey,ie,e,i"), (r"ies$", "ys"), (r"ied$", "yed"), (r"le$", "el,l,al")),
        *((r"ing$", "in,eing,ig"), (r"[nmrl](?=[^aeiouy])", ""), (r"(?<=[^aeiou])[rl]", "")),
        *((r"[bd]", "b,d,p"), (r"[gk]", "g,c"), (r"[fv]", "f,v"), (r"[mn]", "m,n"), (r"'", "")),
        *[(r"(?<=.)[aeiou]", "a,e,i,o,u,")] * 5,
        *[(r"(?<=.)(.)(.)", r"\2\1")] * 2,
        *[(r"(?<=.).", "")] * 3,
    )
]


def misspelt(word: str, chance: random.Random) -> str:
    """The word with one slip, or with more if it is long. Now and then it comes out right."""
    if "'" in word and chance.random() < 0.9:
        return word.replace("'", "")
    for _ in range(chance.choices((1, 2, 3), (6, len(word) / 2, max(len(word) - 5, 0) / 2))[0]):
        found: list[re.Match[str]] = []
        while not found:
            right, wrong = chance.choice(_BY_EAR)
            found = list(right.finditer(word))
        slip = chance.choice(found)
        word = word[: slip.start()] + slip.expand(chance.choice(wrong)) + word[slip.end() :] or word
    return word


def is_form_of(word: str, other: str) -> bool:
    return bool({form.lemma for form in forms(word)} & {form.lemma for form in forms(other)})


@cache
def lookalikes(word: str) -> list[str]:
    """Other real words that a slip makes of this one, the likelier ones more often."""
    chance = random.Random(word)
    slips = [*(misspelt(word, chance) for _ in range(30)), *suggestions(word)]
    real = (slip for slip in slips if len(slip) > 1 and is_common(slip))
    return [slip for slip in real if slip != word and not is_form_of(word, slip)]
