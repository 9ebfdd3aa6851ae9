"""German forms. Spelling does not decide a plural, so the dictionary confirms each guess."""

import re

from judge.languages.lexicon import Concept, ConceptKind, lineage
from judge.languages.words import Words, folded

_UMLAUT = re.compile(r"(?<![ae])(au|aa|oo|[aou])(?=[^aouäöüi]*$)")
_UMLAUTS = {"au": "äu", "aa": "ä", "oo": "ö", "a": "ä", "o": "ö", "u": "ü"}


class GermanWords(Words):
    joins_compounds = True
    sound_rules = (
        ("äu|aeu|eu|o[iy]", "oi"), ("ä|ae", "e"), ("ö", "oe"), ("ü", "ue"), ("[ae][iy]", "ai"),
        ("ie|y", "i"), ("(?<=[aeiout])h", ""), ("p[hf]|v|w", "f"), ("qu", "kf"), ("chs|x", "ks"),
        ("sch(?=[pt])", "s"), ("sch|sh", "S"), ("ck|c(?!h)|g(?![aeioulr])", "k"), ("t[sz]", "z"),
        ("d(?![aeiour])", "t"), ("b(?![aeioulr])", "p"), ("e(?=[ln]$)", ""),
        ("er$|(?<=...)er(?![aeiou])", "a"),
    )  # fmt: skip
    homophone_rules = (("t$", "d"), ("p$", "b"), ("k$", "g"), ("ph", "f"))

    def other_forms(self, name: str, kind: ConceptKind) -> list[str]:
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
        forms += [small + "li", re.sub("e[ln]?$", "", name) + "erl"]  # Swiss and Austrian
        forms += [stem + ending for stem in (name, small) for ending in ("in", "innen")]
        if name.endswith(("e", "el", "er", "en")):
            return [*forms, name + "n", umlaut, umlaut + "n"]
        endings = ("e", "en", "er", "ern", "es", "se", "nen")
        return forms + [stem + ending for stem in (name, umlaut) for ending in endings]

    def guesses_forms(self, kind: ConceptKind) -> bool:
        return kind == "thing"  # Tisch has Tische, but Buche is another word than Buch

    def base_form(self, word: str) -> str | None:
        """A noun's base has its capital."""
        return self.dictionary.get(word.capitalize()) or self.dictionary.get(word)

    def second_base(self, word: str) -> str | None:
        return self.dictionary.get(word)  # read without a capital, so not as a noun

    def trusts_base(self, word: str, base: str, kind: ConceptKind) -> bool:
        if kind == "action" and word in self.by_name:
            return False  # a "Fliege" is no form of "fliegen"
        # "Fischte" is no form of a "Fisch".
        is_verb_for_thing = kind == "thing" and base.islower()
        return not is_verb_for_thing and not self._is_noun_apart(word, folded(base))

    def is_proper_name(self, word: str) -> bool:
        return False  # every noun has a capital

    def classify(self, listed: str) -> tuple[str, list[ConceptKind]]:
        base, kinds = super().classify(listed)
        if listed.islower() and base.islower():
            kinds = ["action" if base.endswith("n") else "quality"]
        return base, kinds

    def confirms_guess(self, word: str, name: str) -> bool:
        if name.endswith("e") and folded(word) == name + "n":
            return True
        if self._is_noun_apart(word, name):
            return False
        if word.endswith(("chen", "lein", "li", "erl")):
            # A "Kätzchen" is a "Katze", but a "Hörnchen" is no "Horn".
            own = self._lineages(word)
            return not own or any(name in map(folded, self.names[each.id].words) for each in own)
        base = self.base_form(word)
        if base is None:
            return self.base_form(name) is None
        if folded(base) == name:
            return True
        if word in self.by_name:
            return False
        # The dictionary gives one base, and for "Fischen" or "Bären" that is another word's.
        if word.endswith(("in", "innen")) or folded(word) == name + "en":
            if self._is_living(name):
                return True
        elif word.endswith("s"):
            return folded(base) == folded(word) == name + "s"
        plural = word.removesuffix("n")
        if plural == word or not plural.endswith(("e", "el", "er")):
            return False
        return folded(plural) == name or (
            folded(self.base_form(plural) or "") == name and not self._is_noun_apart(plural, name)
        )

    def _is_noun_apart(self, word: str, name: str) -> bool:
        """Whether what the dictionary takes for an old dative is not one: Rinde, from Rind."""
        return word == name + "e" and word in self.by_name

    def _is_living(self, name: str) -> bool:
        return any(each.id in ("person", "animal") for each in self._lineages(name))

    def _lineages(self, name: str) -> list[Concept]:
        return [each for _, concept in self.by_name.get(name, ()) for each in lineage(concept.id)]
