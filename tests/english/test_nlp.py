from judge.english import nlp


def test_a_parse_leaves_no_word_behind():
    words = nlp.parse_text("The zorblaxes danced.")
    assert words[2].lemma == "dance"
    assert "zorblaxes" not in nlp.pipeline().vocab.strings
    assert nlp.pipeline().get_pipe("lemmatizer").cache == {}
