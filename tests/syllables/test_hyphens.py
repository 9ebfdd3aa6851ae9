import pyphen
import pytest

from judge.syllables.hyphens import printed_breaks


@pytest.mark.parametrize("dictionary", ["en_US", "fr", "nl_NL"])
def test_the_breaks_are_pyphens(dictionary):
    peer = pyphen.Pyphen(lang=dictionary)
    for word in ("hyphenation", "bibliothèque", "lettergrepen", "sandcastles", "ox", "a"):
        assert printed_breaks(word, dictionary) == peer.positions(word)
