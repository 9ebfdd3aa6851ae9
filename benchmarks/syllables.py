"""Counting new words beside pyphen alone."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

import pyphen

from benchmarks.harness import Figure, compare, rate
from judge.languages import Language
from judge.syllables.counting import count_word

_PATTERNS: dict[Language, str] = {"en": "en_US", "de": "de_DE", "fr": "fr", "nl": "nl_NL"}
_STEMS = {
    "en": "sun rain snow star moon fire sea sand wind cake bird tree book house boat light green "
    "water paper apple garden horse ball fish night stone milk",
    "de": "sonnen regen schnee stern mond feuer see sand wind kuchen vogel baum buch haus boot "
    "licht wasser papier apfel garten pferde ball fisch nacht stein milch wald",
    "fr": "sol pluie neige étoile lune feu mer sable vent gâteau oiseau arbre livre maison bateau "
    "vert eau papier pomme jardin cheval balle poisson nuit pierre lait bois",
    "nl": "zon regen sneeuw ster maan vuur zee zand wind taart vogel boom boek huis boot licht "
    "water papier appel tuin paard bal vis nacht steen melk bos",
}
_WORDS_A_ROUND = 2_000


def measure_on_one_core() -> Iterator[Figure]:
    for language, patterns in _PATTERNS.items():
        # Made-up compounds are in no cache and no lexicon, so they take the slowest path.
        words = ["".join(stems) for stems in product(_STEMS[language].split(), repeat=3)]
        Random(0).shuffle(words)
        count, hyphenate = partial(count_word, language=language), pyphen.Pyphen(lang=patterns)
        count(words.pop())
        yield compare(
            f"{language}: new words counted / hyphenated by pyphen",
            partial(rate, count, iter(words), _WORDS_A_ROUND),
            partial(rate, hyphenate.inserted, reversed(words), _WORDS_A_ROUND),
            at_least=0.5,
        )
