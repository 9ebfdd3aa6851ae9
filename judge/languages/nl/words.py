"""Dutch forms: plurals, diminutives, and the endings of adjectives and verbs."""

import re

from judge.languages.lexicon import ConceptKind
from judge.languages.words import SHORT_END, Words

_LONG = re.compile(r"(aa|ee|oo|uu)([^aeiou])$")
# The Dutch nouns with a plural in -eren. The dictionary takes "bladeren" for the verb.
_EREN = ("blad", "ei", "kalf", "kind", "lam", "lied", "rad", "rund", "volk")
# After a consonant an s mostly stays, as in kaarsen. In these it becomes z.
_SOFT_S = ("laars", "gans", "hals", "lens", "grens")


class DutchWords(Words):
    joins_compounds = True
    sound_rules = (
        ("ij", "ei"), ("[ao]uw?", "ou"), ("ie|y", "i"), ("ch", "g"), ("ph|v", "f"), ("th", "t"),
        ("z|c(?=[ei])", "s"), ("qu", "kw"), ("c", "k"), ("x", "ks"), ("d(?![aeiouwr])", "t"),
        ("b$", "p"), ("(?<=..)en$", "e"), ("(?<=[ei]u)w", ""), ("(?<=...)u(?=[lmr]$)", "e"),
        ("(?<=[aeiou]l)l?[eu](?=[fgkmp]$)|(?<=[aeiou]r)r?[eu](?=[fgkmp]$)", ""),  # mellek
    )  # fmt: skip
    homophone_rules = (
        ("t$", "d"), ("p$", "b"), ("ei", "ij"), ("ij", "ei"), ("ou", "au"), ("au", "ou"),
    )  # fmt: skip

    def other_forms(self, name: str, kind: ConceptKind) -> list[str]:
        if kind == "action":
            return [name + "d", name + "de", _stem(name), _stem(name) + "t"]
        opened = _before_vowel(name)
        if kind == "quality":
            return [opened + "e"]
        if name.endswith(("a", "i", "o", "u", "y")) and not re.search("[aeiou]{2}$", name):
            plural, small = name + "'s", [name + name[-1] + "tje"]
        elif re.search(r"[aeiouy].*[^aeiou]i?e[lmnr]?$|[^aeiou]je$", name):
            plural, small = name + "s", [name + "tje"]
        else:
            plural = opened + "en"
            ending = "pje" if name.endswith("m") else "tje" if name[-1] in "aeiouwlnr" else "je"
            doubled = name[-1] in "bglmnr" and (SHORT_END.search(name) or name.endswith("ng"))
            small = [opened + "etje" if doubled else name + ending]
        forms = [plural, *small, *(form + "s" for form in small)]
        if name in _EREN:
            forms.append((opened if name[-1] in "fm" else name) + "eren")
        return forms


def _before_vowel(name: str) -> str:
    """Dutch spelling keeps a vowel's length: bom, bommen; boom, bomen; muis, muizen."""
    if SHORT_END.search(name):
        return name + name[-1]
    if name.endswith(_SOFT_S):
        return name[:-1] + "z"
    name = re.sub(
        r"(?<=[aeioujlr])f$|(?<=[aeiouj])s$", lambda found: "z" if found[0] == "s" else "v", name
    )
    return _LONG.sub(lambda found: found[1][0] + found[2], name)


def _stem(verb: str) -> str:
    stem = verb.removesuffix("en")
    if re.search(r"([^aeiou])\1$", stem):
        return stem[:-1]
    if not stem.endswith(("el", "er")) or len(stem) < 5:
        stem = re.sub(r"(?<![aeiou])([aeou])([^aeiouw])$", r"\1\1\2", stem)
    return re.sub("z$", "s", re.sub("v$", "f", stem))
