"""The other forms of a name: plurals, diminutives, endings of adjectives and verbs.

Forms are made from the name, never by trimming the player's word, so "cared" is no form of "car".
Irregular ones come from the dictionary when a word is ruled on.
"""

import re
from collections.abc import Callable

from judge.pictures import wordnet
from judge.pictures.lexicon import Kind

_SHORT = re.compile(r"(?<![aeiou])[aeiou][bdfgklmnprst]$")
_LONG = re.compile(r"(aa|ee|oo|uu)([^aeiou])$")
_UMLAUT = re.compile(r"(?<![ae])(au|aa|oo|[aou])(?=[^aouäöüi]*$)")
_UMLAUTS = {"au": "äu", "aa": "ä", "oo": "ö", "a": "ä", "o": "ö", "u": "ü"}
_FEMININE = (
    ("eau", "elle"), ("eux", "euse"), ("er", "ère"), ("ien", "ienne"), ("on", "onne"),
    ("et", "ette"), ("anc", "anche"), ("ong", "ongue"), ("os", "osse"), ("if", "ive"),
)  # fmt: skip
# Il écrit, il peint, il court, il dort, il bondit: the dictionary takes some of these for nouns.
_FRENCH_PRESENT = (
    ("(?<=in)dre$|(?<!d)re$", "t"), ("(?<=r)m?ir$", "t"), ("ir$", "it"), ("(?<=[rm])ir$", "ant"),
)  # fmt: skip
# The Dutch nouns with a plural in -eren. The dictionary takes "bladeren" for the verb.
_DUTCH_EREN = ("blad", "ei", "kalf", "kind", "lam", "lied", "rad", "rund", "volk")


def folded(word: str) -> str:
    """A word as it is looked up: without capitals, ß or ligatures."""
    if word.isascii():
        return word.lower()
    return (
        word.casefold().replace("œ", "oe").replace("æ", "ae").replace("ĳ", "ij").replace("’", "'")
    )


def other_forms(name: str, kind: Kind, language: str) -> list[str]:
    """Forms of a folded name. For a German thing they are guesses: see `are_guesses`."""
    return _RULES[language](name, kind)


def are_guesses(kind: Kind, language: str) -> bool:
    """Spelling does not decide a German plural: Tisch has Tische, but Buche is another word."""
    return language == "de" and kind == "thing"


def _english(name: str, kind: Kind) -> list[str]:
    ends_in_y = re.search(r"[^aeiou]y$", name)
    if ends_in_y:
        plural = name[:-1] + "ies"
    else:
        plural = name + ("es" if name.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if kind == "thing":
        sense = wordnet.sense(name, "thing")
        forms = [plural, name + "'s", *(sense.plurals if sense else ())]
        if name.endswith(("man", "o")):
            forms.append(name + "es" if name.endswith("o") else name[:-3] + "men")
        return forms
    stem = name + name[-1] if _SHORT.search(name) else name.removesuffix("e")
    before_e = name[:-1] + "i" if ends_in_y else stem
    if kind == "quality":
        return [before_e + "er", before_e + "est", stem + "ish"]
    return [plural, stem + "ing", before_e + "ed"]


def _german(name: str, kind: Kind) -> list[str]:
    if kind == "quality":
        stem = {"hoch": "hoh", "dunkel": "dunkl"}.get(name, name.removesuffix("e"))
        return [stem + ending for ending in ("e", "er", "es", "en", "em")]
    if kind == "action":
        stem = re.sub("e?n$", "", name)
        third = stem + ("et" if stem.endswith(("t", "d", "gn", "chn")) else "t")
        return [third, *(name + ending for ending in ("d", "de", "der", "des", "den"))]
    umlaut = _UMLAUT.sub(lambda found: _UMLAUTS[found[0]], name, count=1)
    small = re.sub("en?$", "", umlaut)
    forms = [small + "chen", small.removesuffix("el") + "lein", name + "s"]
    forms += [stem + ending for stem in (name, small) for ending in ("in", "innen")]
    if name.endswith(("e", "el", "er", "en")):
        return [*forms, name + "n", umlaut, umlaut + "n"]
    endings = ("e", "en", "er", "ern", "es", "se", "nen")
    return forms + [stem + ending for stem in (name, umlaut) for ending in endings]


def _french(name: str, kind: Kind) -> list[str]:
    if kind == "action":
        if name.endswith("er"):
            return [name[:-2] + ending for ending in ("e", "ent", "ant", "é")]
        return [re.sub(old, new, name) for old, new in _FRENCH_PRESENT]
    if kind == "thing":
        first, hyphen, rest = name.partition("-")
        if hyphen:
            several = _french_plural(first) + hyphen
            return [several + rest, several + _french_plural(rest), _french_plural(name)]
        return [_french_plural(name)]
    feminine = name.removesuffix("e") + "e"
    for old, new in _FEMININE:
        if name.endswith(old):
            feminine = name.removesuffix(old) + new
    return [_french_plural(name), feminine, feminine + "s"]


def _french_plural(name: str) -> str:
    if name.endswith(("s", "x", "z")):
        return name
    if name.endswith("al"):
        return name[:-2] + "aux"
    return name + ("x" if name.endswith(("au", "eu")) else "s")


def _dutch(name: str, kind: Kind) -> list[str]:
    if kind == "action":
        return [name + "d", name + "de", _dutch_stem(name), _dutch_stem(name) + "t"]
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
        doubled = name[-1] in "bglmnr" and (_SHORT.search(name) or name.endswith("ng"))
        small = [opened + "etje" if doubled else name + ending]
    forms = [plural, *small, *(form + "s" for form in small)]
    if name in _DUTCH_EREN:
        forms.append((opened if name[-1] in "fm" else name) + "eren")
    return forms


def _before_vowel(name: str) -> str:
    """Dutch spelling keeps a vowel's length: bom, bommen; boom, bomen; muis, muizen."""
    if _SHORT.search(name):
        return name + name[-1]
    name = re.sub(
        r"(?<=[aeioujlr])f$|(?<=[aeiouj])s$", lambda found: "z" if found[0] == "s" else "v", name
    )
    return _LONG.sub(lambda found: found[1][0] + found[2], name)


def _dutch_stem(verb: str) -> str:
    stem = verb.removesuffix("en")
    if re.search(r"([^aeiou])\1$", stem):
        return stem[:-1]
    if not stem.endswith(("el", "er")) or len(stem) < 5:
        stem = re.sub(r"(?<![aeiou])([aeou])([^aeiouw])$", r"\1\1\2", stem)
    return re.sub("z$", "s", re.sub("v$", "f", stem))


_RULES: dict[str, Callable[[str, Kind], list[str]]] = {
    "en": _english,
    "de": _german,
    "fr": _french,
    "nl": _dutch,
}
