"""English forms, and WordNet for the words that the lexicon lacks."""

import gzip
import re
from bisect import bisect_left
from functools import cache

from corpora import ROOT
from judge.languages.lexicon import ConceptKind, lineage
from judge.languages.words import SHORT_END, Sense, Words

_ONE_SYLLABLE = re.compile(r"[^aeiouy]*[aeiou]+[^aeiouy]+e?")


class EnglishWords(Words):
    sound_rules = (
        ("^[kg]n", "n"), ("^wr", "r"), ("wh", "w"), ("ph", "f"), ("igh", "i"), ("mb$", "m"),
        ("sw(?=or)", "s"), ("(?<=n)d(?=[bkmpsw])", ""), ("(?<=a)ch(?=ut|in|es?$)", "sh"),
        ("t?ch", "k"), ("sh|ti(?=on)", "S"), ("s?c(?=[eiy])|z|st(?=le)", "s"), ("qu", "kw"),
        ("ck?", "k"), ("x", "ks"), ("dge?|g(?=[ey]|ir[ae])", "j"), ("(?<=[rk])h", ""),
        ("[eiu]r(?![aeiouy])", "ur"), ("a[uw]|o[wu]?|ew", "u"), ("(?<=g)u(?=[ei])", ""),
        ("(?<=.)y|(?<=..)(?:e[ye]|ie)(?=s?$)", "i"),
        # Only a word's first vowel letter is heard clearly, and a last one that is not e.
        (r"(?<=[aeiou])[aeiou]+", ""), (r"(?<=[^aeiou\n])(?<!^.)(?<!^..)e(?=s?$)", ""),
        (r"^([^aeiou\n]*[aeiou])|[aeiou](?!s?$)", r"\1"),
    )  # fmt: skip
    homophone_rules = (("el$", "le"), ("ite$", "ight"), ("f", "ph"))

    def other_forms(self, name: str, kind: ConceptKind) -> list[str]:
        ends_in_y = re.search(r"[^aeiou]y$", name)
        if ends_in_y:
            plural = name[:-1] + "ies"
        else:
            plural = name + ("es" if name.endswith(("s", "x", "z", "ch", "sh")) else "s")
        if kind == "thing":
            sense = self.sense(name, "thing")
            forms = [plural, name + "'s", *(sense.plurals if sense else ())]
            if name.endswith(("man", "o")):
                forms.append(name + "es" if name.endswith("o") else name[:-3] + "men")
            if self._has_pet_form(name):
                stem = name + name[-1] if SHORT_END.search(name) else name.removesuffix("e")
                forms += [stem + "y", stem + "ie", stem + "ies"]
            return forms
        stem = name + name[-1] if SHORT_END.search(name) else name.removesuffix("e")
        before_e = name[:-1] + "i" if ends_in_y else stem
        if kind == "quality":
            return [before_e + "er", before_e + "est", stem + "ish"]
        return [plural, stem + "ing", before_e + "ed"]

    def _has_pet_form(self, name: str) -> bool:
        """Whether it is an animal of one syllable: foxy, crabby, wolfie."""
        above = (each.id for _, sense in self.by_name.get(name, ()) for each in lineage(sense.id))
        return bool(_ONE_SYLLABLE.fullmatch(name)) and "animal" in above

    def trusts_base(self, word: str, base: str, kind: ConceptKind) -> bool:
        return kind != "thing"  # "bore" is no form of the animal

    def sense(self, word: str, kind: ConceptKind) -> Sense | None:
        """The thing that `word` mostly names, or its action if it is mostly a verb."""
        rows, start = _wordnet(), f"{word}\t{kind}\t"
        at = bisect_left(rows, start)
        if at == len(rows) or not rows[at].startswith(start):
            return None
        return Sense(*(cell.split(",") if cell else [] for cell in rows[at].split("\t")[2:]))

    def hides_action(self, name: str) -> bool:
        return not self.sense(name, "action")

    def classify(self, listed: str) -> tuple[str, list[ConceptKind]]:
        word = listed.lower()
        is_noun = self.sense(word, "thing") and not word.endswith("s")
        base = word if is_noun else self.base_form(word) or word
        kinds: list[ConceptKind] = ["thing", "action"]
        return base, [kind for kind in kinds if self.sense(base, kind)] or ["thing"]

    def head_names_phrase(self, rest: list[str], qualities: list[str]) -> bool:
        # A "sea lion" is no lion, so a head counts only after an adjective or an article.
        return qualities == rest or rest in (["a"], ["an"], ["the"])


@cache
def _wordnet() -> list[str]:
    return gzip.decompress((ROOT / "pictures" / "wordnet.tsv.gz").read_bytes()).decode().split("\n")
