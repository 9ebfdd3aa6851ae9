import pytest

from judge import Card, rule_sentence


@pytest.mark.parametrize(
    "line",
    [
        "The | dog | barks",
        "Pip | baked | Grandma | a cake | and | a pie",
        "Pip | can | sing | and | dance",
        "Pip | doesn't | like | broccoli",
        "Pip | wants | to eat | a pie",
        "Pip | wants to | fly",
        "Pip | is | very | hungry",
        "Pip | has | eaten | a worm",
        "Pip | was | singing | and | dancing",
        "Pip | sneezed | and then | fell over",
        "Pip | jumped over a | log",
        "Flying monkeys | ate | scrambled eggs",
        "Pip | thinks | the moon | is | made of cheese",
        "Pip | painted | the fence | green",
        "Swimming | is | fun",
        "Pip | ran | to the shop | to buy milk",
        "Pip | sneezed | with a tuba | and | Mimi",
        "Pip | is | taller than | a giraffe",
        "Mr. Bubbles | drinks | milk",
        "The sheep | are | in the field",
        "The twins | marched | side by side",
        "Pip | belly flopped | in the wild",
        "Last year's sandwich | high fived a bear",
        "A cat and | Pip | sing",
        "Pip | has | run away",
        "THE DOG | BARKS | LOUDLY",
        "The basket | of peaches | is | on the counter",
    ],
)
def test_valid_with_no_comma(play, line):
    assert rule_sentence(play(line)).sentence == line.replace(" |", "") + "."


@pytest.mark.parametrize(
    ("line", "oxford", "plain"),
    [
        ("Pip | Mimi | and | I | sang", "Pip, Mimi, and I sang.", "Pip, Mimi and I sang."),
        ("I | sang | hid | and | slept", "I sang, hid, and slept.", "I sang, hid and slept."),
        (
            "I | sang | at home | in bed | and | on a bus",
            "I sang at home, in bed, and on a bus.",
            "I sang at home, in bed and on a bus.",
        ),
        (
            "I | sang | he | hid | and | she | slept",
            "I sang, he hid, and she slept.",
            "I sang, he hid and she slept.",
        ),
        ("I | sang | and | he | hid", "I sang, and he hid.", "I sang, and he hid."),
        ("because | I | sang | he | hid", "Because I sang, he hid.", "Because I sang, he hid."),
    ],
)
def test_commas_with_and_without_the_oxford_one(play, line, oxford, plain):
    assert rule_sentence(play(line)).sentence == oxford
    assert rule_sentence(play(line), oxford_comma=False).sentence == plain


def test_a_cards_own_marks_are_not_doubled(play):
    ruling = rule_sentence(play("at night, | Pip | slept. | wow/e"))
    assert ruling.sentence == "At night, Pip slept. Wow!"


def test_roles_points_and_comma_indexes(play):
    line = "at a castle | Grumpy/n | Mimi | ate | a pie | and | was | happy | in the | bath | Wow!"
    ruling = rule_sentence(play(line))
    assert " ".join(card.role for card in ruling.cards) == (
        "opener modifier subject verb object connector verb complement fragment object exclamation"
    )
    assert (ruling.points, ruling.commas) == (11, (0,))


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ("at a castle | _ | blasted off", ("noun",)),
        ("an alien | _", ("verb",)),
        ("Pip | sneezed | _", ("fragment",)),
        ("Pip | ate | _", ("noun", "fragment")),
        ("Pip | sneezed | _ | fell asleep", ("connector",)),
        ("Pip | licked a doorknob/b", ("verb",)),
        ("Pip | sneezed | Bless you!/b", ("exclamation",)),
    ],
)
def test_what_a_blank_stands_for(play, line, types):
    cards = rule_sentence(play(line)).cards
    assert [card.stands_for for card in cards if card.stands_for] == [types]


def test_sixty_four_blanks_are_a_sentence():
    assert rule_sentence([Card(type="blank")] * 64).points == 64


@pytest.mark.parametrize(
    ("line", "code", "at_fault", "advice"),
    [
        ("Pip", "too_few_cards", (0,), 'Put a verb card after "Pip".'),
        ("Pip | Take 2 | sneezed", "action_card", (1,), 'Take out "Take 2".'),
        ("Wow! | Pip | sneezed", "misplaced_exclamation", (0,), 'Move "Wow!" to the end.'),
        ("sneezed | at home", "no_noun", (0,), 'Put a noun card before "sneezed".'),
        ("the dog barked | hid", "no_noun", (1,), 'Swap "the dog barked" for a noun card.'),
        ("and | Pip | Mimi | hid", "dangling_connector", (0,), 'Move "and" before "Mimi".'),
        ("Pip | jumped over a", "incomplete", (1,), 'Put a noun card after "jumped over a".'),
        (
            "the twins | doesn't sing",
            "agreement",
            (0, 1),
            'Change "doesn\'t sing" to "don\'t sing".',
        ),
        ("my mom and dad | is | here", "agreement", (0, 1), 'Change "is" to "are".'),
        ("Pip | sang and", "incomplete", (1,), 'Swap "sang and" for a different verb card.'),
        ("Pip | chased", "missing_object", (1,), 'Put a noun card after "chased".'),
        (
            "Pip | an alien | hid",
            "missing_connector",
            (0, 1),
            'Put an "and" card before "an alien".',
        ),
        ("Pip | fell asleep | a pie", "extra_object", (1, 2), 'Take out "a pie".'),
        ("sneezed | Pip", "word_order", (0,), 'Move "sneezed" after "Pip".'),
        ("Pip | and | me | sneezed", "word_order", (1, 2), 'Change "me" to "I".'),
    ],
)
def test_refusals(play, line, code, at_fault, advice):
    ruling = rule_sentence(play(line))
    assert (ruling.verdict, ruling.points, ruling.sentence) == ("invalid", 0, None)
    assert (ruling.problems[0].code, ruling.problems[0].cards) == (code, at_fault)
    assert ruling.suggestion.message == advice


def test_every_reason_is_given_in_the_order_of_the_rules(play):
    ruling = rule_sentence(play("Wow! | Take 2 | Pip | and"))
    codes = [problem.code for problem in ruling.problems]
    assert codes == ["action_card", "misplaced_exclamation", "no_verb", "dangling_connector"]


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        ([Card("the sheep", "noun", "plural"), "sings"], "invalid"),
        ([Card("the Wumbles", "noun", "singular"), "sing"], "invalid"),
        ([Card("the bus", "noun", "plural"), "sing"], "valid"),
        (["Pip", Card("glorped", "verb", needs_object=True)], "invalid"),
        (["Pip", Card("glorped", "verb", needs_object=True), "a pie"], "valid"),
        (["Pip", Card("chased", "verb", needs_object=False)], "valid"),
        (["the twins", Card("glorps", "verb", "plural")], "valid"),
    ],
)
def test_a_card_overrules_the_judges_reading(cards, verdict):
    assert rule_sentence(cards).verdict == verdict


def test_explain_parses_the_finished_sentence():
    words = rule_sentence(["the twins", "sneezed"], explain=True).explain
    assert [(word.text, word.dep, word.head) for word in words[1:3]] == [
        ("twins", "nsubj", 2),
        ("sneezed", "ROOT", 2),
    ]


@pytest.mark.parametrize("fragment", ["on live television", "way past bedtime", "upside down"])
def test_a_fragment_is_neither_noun_nor_verb(fragment):
    assert rule_sentence(["Pip", fragment]).problems[0].code == "no_verb"
    assert rule_sentence([fragment, "sneezed"]).problems[0].code == "no_noun"


def test_a_reading_that_no_blank_has_is_refused(play):
    assert rule_sentence(play("me of/n | cheese | sang")).verdict == "invalid"
