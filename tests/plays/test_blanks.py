import pytest

from judge import Card, hint_sentence, rule_sentence


@pytest.mark.parametrize(
    ("words", "corrected", "meant"),
    [
        ("cant swim", "Pip can't swim.", "can't"),
        ("jumpd", "Pip jumped.", "jumped"),
        ("wuz sad", "Pip was sad.", "was"),
        ("pickt his nose", "Pip picked his nose.", "picked"),
        ("road a horse", "Pip rode a horse.", "rode"),
        ("fell of his bike", "Pip fell off his bike.", "off"),
        ("luvs pizza", "Pip loves pizza.", "loves"),
        ("jumps hi", "Pip jumps high.", "high"),
        ("cort a fish", "Pip caught a fish.", "caught"),
        ("thort hard", "Pip thought hard.", "thought"),
        ("fort in the bath", "Pip fought in the bath.", "fought"),
        ("nose the way", "Pip knows the way.", "knows"),
        ("drank sum milk", "Pip drank some milk.", "some"),
        ("is a jiant", "Pip is a giant.", "giant"),
    ],
)
def test_spelling_costs_no_point_and_is_shown(play, words, corrected, meant):
    ruling = rule_sentence(play(f"Pip/n | {words}/b"))
    assert (ruling.points, ruling.sentence, ruling.corrected) == (2, f"Pip {words}.", corrected)
    assert [(p.code, p.severity, p.cards, p.suggestions[0]) for p in ruling.problems] == [
        ("spelling", "warning", (1,), meant)
    ]


@pytest.mark.parametrize(
    ("line", "corrected"),
    [
        ("Pip/n | sneezed/v | and/c | everybody laughed/b", "Pip sneezed, and everybody laughed."),
        ("Pip/n | got eaten by/b | a dragon/n", "Pip got eaten by a dragon."),
        ("a big fat hairy/b | monster/n | sneezed/v", "A big fat hairy monster sneezed."),
        ("there was/b | a dragon/n | in the bath/f", "There was a dragon in the bath."),
        ("why did/b | a goat/n | cross the road/b", "Why did a goat cross the road?"),
        ("MY DOG./b | sneezed/v", "My dog sneezed."),
        ("Pip/n | tickled harry potter/b", "Pip tickled Harry Potter."),
        ("Pip/n | yeeted a zorblat/b", "Pip yeeted a zorblat."),
        ("Pip/n | pooped his pants/b", "Pip pooped his pants."),
        ("Pip/n | said hi/b", "Pip said hi."),
        ("Pip/n | built a fort/b", "Pip built a fort."),
        ("Pip/n | ate biryani/b", "Pip ate biryani."),
        ("Pip/n | played with kate/b", "Pip played with Kate."),
        ("Pip/n | played with saoirse/b", "Pip played with Saoirse."),
        ("Pip/n | took jaxon's hat/b", "Pip took Jaxon's hat."),
        ("mrs kowalski/b | danced/v", "Mrs Kowalski danced."),
    ],
)
def test_a_blank_may_be_any_stretch_in_the_childs_own_words(play, line, corrected):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.corrected, ruling.problems) == ("valid", corrected, ())


@pytest.mark.parametrize(
    ("line", "code", "repaired"),
    [
        ("Pip/n | goed home/b", "verb_form", "Pip went home."),
        ("Pip/n | swimmed home/b", "verb_form", "Pip swam home."),
        ("Pip/n | singed a song/b", "verb_form", "Pip sang a song."),
        ("Pip/n | can swims/b", "verb_form", "Pip can swim."),
        ("Pip/n | have two cats/b", "agreement", "Pip has two cats."),
        ("Pip/n | dont like bugs/b", "agreement", "Pip doesn't like bugs."),
        ("me and my dog/b | danced/v", "pronoun", "My dog and I danced."),
        ("a cats/b | danced/v", "noun_number", "A cat danced."),
        ("three mouses/b | danced/v", "noun_number", "Three mice danced."),
        ("Pip/n | buyed two foots/b", "verb_form", "Pip bought two feet."),
        ("Pip/n | eated/b | a apple/b", "verb_form", "Pip ate an apple."),
        ("a owl/b | eated/b | a egg/b", "verb_form", "An owl ate an egg."),
        ("my dogs/b | has/b | a ice cream/b", "agreement", "My dogs have an ice cream."),
        ("Pip/n | goed to skool/b", "verb_form", "Pip went to school."),
        ("Pip/n | is more bigger than me/b", "comparative", "Pip is bigger than me."),
        ("Pip/n | danced/v | to the/b", "incomplete", "Pip danced to the ___."),
        ("asdfgh/b | mooed/v", "unknown_word", "___ mooed."),
        ("jjjjjj/b | mooed/v", "unknown_word", "___ mooed."),
    ],
)
def test_bad_grammar_is_refused_with_its_reason_and_repair(play, line, code, repaired):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.corrected, ruling.problems[0].code) == ("invalid", None, code)
    assert ruling.suggestion.sentence == repaired
    assert rule_sentence(ruling.suggestion.cards).verdict == "valid"


@pytest.mark.parametrize("line", ["Pip/n | 🍕/b", "???/b | danced/v", "-/b | -/b"])
def test_a_blank_with_no_words_in_its_text_is_refused(play, line):
    ruling = rule_sentence(play(line))
    assert rule_sentence(ruling.suggestion.cards).verdict == "valid"


def test_several_misspellings_leave_no_doubt(play):
    ruling = rule_sentence(play("my frend callum/b | luvs pippa/b"))
    assert (ruling.verdict, ruling.corrected) == ("valid", "My friend Callum loves Pippa.")


def test_an_everyday_word_is_not_respelt_to_rescue_a_play(play):
    assert rule_sentence(play("is/b | rides a bike/v")).verdict == "invalid"


ORDINARY = {
    "noun": ("my mom", "the postman"),
    "verb": ("sneezed", "fell asleep"),
    "fragment": ("in the bath", "on Monday"),
    "connector": ("and",),
    "determiner": ("the", "my"),
    "adjective": ("big", "happy"),
    "adverb": ("slowly",),
    "preposition": ("with", "under"),
}


@pytest.mark.parametrize(
    "line",
    [
        "_ | Pip/n | mooed/v",
        "Pip/n | _ | mooed/v",
        "Pip/n | ate/v | _",
        "Pip/n | mooed/v | _ | Momo/n",
        "_ | cat/n | sat/v | on/w | the/d | mat/n",
        "the/d | cat/n | sat/v | _ | the/d | mat/n",
        "the/d | cat/n | _",
    ],
)
def test_ordinary_words_fit_where_a_blank_stands_for_their_type(play, line):
    cards = play(line)
    at = cards.index(Card(type="blank"))
    kinds = rule_sentence(cards).cards[at].stands_for
    assert kinds
    for words in (words for kind in kinds for words in ORDINARY[kind]):
        cards[at] = Card(words, "blank")
        assert rule_sentence(cards).verdict == "valid", words


def test_a_hint_never_asks_for_a_noun_that_would_not_fit(play):
    hand = play("_ | Pip/n | mooed/v")
    for hinted in hint_sentence(hand).plays:
        cards = rule_sentence([hand[at] for at in hinted.order]).cards
        assert len(cards) == 2 or all("noun" not in card.stands_for for card in cards)
