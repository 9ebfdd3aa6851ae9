"""French forms: plurals, feminines and the present tense."""

import re

from judge.languages.lexicon import ConceptKind
from judge.languages.words import Words

_FEMININE = (
    ("eau", "elle"), ("eux", "euse"), ("er", "ère"), ("ien", "ienne"), ("on", "onne"),
    ("et", "ette"), ("anc", "anche"), ("ong", "ongue"), ("os", "osse"), ("if", "ive"),
)  # fmt: skip
# Il écrit, il peint, il court, il dort, il bondit: the dictionary takes some of these for nouns.
_PRESENT = (
    ("(?<=in)dre$|(?<!d)re$", "t"), ("(?<=r)m?ir$", "t"), ("ir$", "it"), ("(?<=[rm])ir$", "ant"),
)  # fmt: skip
_ELIDED = re.compile(r"(l|d|c|j|qu)['’]\w")


class FrenchWords(Words):
    sound_rules = (
        ("[éèêë]", "e"), ("[àâ]", "a"), ("[îï]", "i"), ("ô", "o"), ("[ûù]", "u"), ("ph", "f"),
        ("[cs]h", "S"), ("h", ""), ("ç|s?c(?=[eiy])|z|t(?=ion)", "s"),
        ("ge(?=[ao])|g(?=[eiy])", "j"), ("gu(?=[eiy])", "g"), ("qu?|ck?", "k"), ("e?au", "o"),
        ("oeu", "eu"), ("(?:eu|ue)(?=il)", "e"), ("oi|oua|wa", "oa"),
        ("(?<=[aeu])ill?|ill|y", "i"), ("(?:[ae]?i|u)[nm](?![aeiounm])", "I"),
        ("[ae][nm](?![aeiounm])", "A"), ("om(?=[bp])", "on"), ("[ae]i", "e"),
        # Silent endings, and those that sound as é.
        ("(?<=..)(?:er|e*[dpstx]*)$", ""),
    )  # fmt: skip

    def other_forms(self, name: str, kind: ConceptKind) -> list[str]:
        if kind == "action":
            if name.endswith("er"):
                return [name[:-2] + ending for ending in ("e", "ent", "ant", "é")]
            return [re.sub(old, new, name) for old, new in _PRESENT]
        if kind == "thing":
            first, hyphen, rest = name.partition("-")
            if hyphen:
                several = _plural(first) + hyphen
                return [several + rest, several + _plural(rest), _plural(name)]
            return [_plural(name)]
        feminine = name.removesuffix("e") + "e"
        for old, new in _FEMININE:
            if name.endswith(old):
                feminine = name.removesuffix(old) + new
        return [_plural(name), feminine, feminine + "s"]

    def is_elided(self, word: str) -> bool:
        return bool(_ELIDED.match(word))

    def head(self, phrase: list[str]) -> str:
        """It comes first, unless that is an article: camion de pompiers, le camion."""
        return phrase[0] if len(phrase[0]) > 2 else phrase[-1]


def _plural(name: str) -> str:
    if name.endswith(("s", "x", "z")):
        return name
    if name.endswith("al"):
        return name[:-2] + "aux"
    return name + ("x" if name.endswith(("au", "eu")) else "s")
