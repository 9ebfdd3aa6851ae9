"""What the encoder is trained to say. The order of each tuple is the order of its scores."""

# What is wrong with a word. "split" is the first half of one word written as two: "a way".
WORD_LABELS = (
    *("right", "spelling", "split", "wrong_word", "apostrophe", "agreement", "tense", "verb_form"),
    *("noun_number", "pronoun", "extra_word", "word_order", "double_negative", "comparative"),
)
# What is missing before a word.
GAP_LABELS = ("right", "missing_word", "series_comma", "opening_comma", "run_on", "speech_marks")
SENTENCE_LABELS = ("whole", "fragment", "jumble")
# The words that it can say are missing.
SMALL_WORDS = (
    *("a", "an", "the", "to", "of", "in", "on", "at", "for", "with", "from", "by", "about", "as"),
    *("is", "are", "am", "was", "were", "be", "been", "have", "has", "had", "do", "does", "did"),
    *("will", "would", "I", "he", "she", "it", "we", "they", "you", "there", "my", "his", "her"),
    *("their", "and", "that", "who", "than"),
)
