def test_it_prints_the_split_and_every_count(judge):
    result = judge("syllables", "école", "arc-en-ciel", "--language", "fr")
    assert result.exit_code == 0
    assert result.output == "é-cole: 2 or 3 (by rules)\narc-en-ciel: 3 (by rules)\n"


def test_exit_codes(judge):
    assert judge("syllables", "cat", "42").exit_code == 1
    assert judge("syllables", "cat", "--language", "es").exit_code == 2
