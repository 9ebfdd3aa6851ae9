"""The proofreader's edits. The sentences are model-written and model-labelled."""

import pytest


def first_offered(result, code):
    """The text with the first suggestion of its one problem of this code."""
    [problem] = (problem for problem in result.problems if problem.code == code)
    return result.text[: problem.start] + problem.suggestions[0] + result.text[problem.end :]


@pytest.mark.parametrize(
    ("code", "text", "right"),
    [
        ("wrong_word", "There house was small.", "Their house was small."),
        ("wrong_word", "The bag was to heavy.", "The bag was too heavy."),
        ("wrong_word", "I wont a dog.", "I want a dog."),
        ("wrong_word", "Some times we bake a cake.", "Sometimes we bake a cake."),
        ("wrong_word", "He hurt him self.", "He hurt himself."),
        ("wrong_word", "I lost my head phones.", "I lost my headphones."),
        ("wrong_word", "I want a nother one.", "I want another one."),
        ("wrong_word", "I will right a letter.", "I will write a letter."),
        ("wrong_word", "We walked threw the woods.", "We walked through the woods."),
        ("spelling", "We payed for the tickets.", "We paid for the tickets."),
        ("wrong_word", "Wear is my bag?", "Where is my bag?"),
        ("wrong_word", "Their my friends.", "They're my friends."),
        ("spelling", "Lets go outside.", "Let's go outside."),
        ("spelling", "I have wun sister.", "I have one sister."),
        ("spelling", "Thats mine.", "That's mine."),
        ("spelling", "We ate alot of soup.", "We ate a lot of soup."),
        ("tense", "Yesterday I go to the park.", "Yesterday I went to the park."),
        ("tense", "The dog bark loudly yesterday.", "The dog barked loudly yesterday."),
        ("noun_number", "I have two brother.", "I have two brothers."),
        ("noun_number", "The mouses ran away.", "The mice ran away."),
        ("spelling", "The leafs fell.", "The leaves fell."),
        ("spelling", "I saw two wolfs.", "I saw two wolves."),
        ("comparative", "Mine is more good.", "Mine is better."),
        ("wrong_word", "She sings beautiful.", "She sings beautifully."),
        ("spelling", "It is her's.", "It is hers."),
        ("verb_form", "He putted it in the box.", "He put it in the box."),
        ("pronoun", "Him went home.", "He went home."),
        ("pronoun", "Me and my big sister made a den.", "My big sister and I made a den."),
        ("wrong_word", "We sore a lion.", "We saw a lion."),
        ("missing_word", "I want go home.", "I want to go home."),
        ("extra_word", "She can to swim.", "She can swim."),
        ("word_order", "I have a car red.", "I have a red car."),
        ("double_negative", "I didn't do nothing.", "I didn't do anything."),
        ("comparative", "My dog is more bigger than yours.", "My dog is bigger than yours."),
        ("apostrophe", "I lost my sisters hat.", "I lost my sister's hat."),
        ("apostrophe", "The police found James car.", "The police found James's car."),
        ("apostrophe", "He likes lorry's and cars.", "He likes lorries and cars."),
        ("apostrophe", "I found the babies bottle.", "I found the baby's bottle."),
        pytest.param(
            *("apostrophe", "I found the babies rattle.", "I found the baby's rattle."),
            marks=pytest.mark.xfail(strict=True, reason="the encoder takes the noun for a verb"),
        ),
        ("capital", "I played with tom today.", "I played with Tom today."),
        ("verb_form", "We hided in the barn.", "We hid in the barn."),
        ("verb_form", "She singed a song.", "She sang a song."),
        ("verb_form", "I waked up late.", "I woke up late."),
        ("verb_form", "He builded a tower.", "He built a tower."),
        (
            "verb_form",
            "We went to the farm and seen a goat.",
            "We went to the farm and saw a goat.",
        ),
    ],
)
def test_the_right_words_are_offered_first(checked, code, text, right):
    assert first_offered(checked(text), code) == right
    assert checked(right).problems == ()


@pytest.mark.parametrize(
    "text",
    [
        "Bubbles is my fish.",
        "Allah bless you.",
        "The coat I put on on Monday was wet.",
        "England are winning the match.",
        "We moved in May of last year.",
        "The flame singed his beard.",
        "It seemed as if the brook were laughing.",
        "We have PE on Mondays.",
        "Let's go see what he is doing.",
        "I can not see a light.",
        "My friends fish.",
        "I will write a letter to my aunty.",
        "She always lets in the cat.",
        "My stepmum made biryani after dodgeball.",
        "She was still nervous and so was he.",
        "Tadhg is my best friend.",
        "I went to the park with Saoirse.",
    ],
)
def test_right_english_that_looks_wrong_raises_nothing(marked, text):
    assert marked(text) == []


def test_one_word_gets_one_hint(checked):
    [problem] = checked("He dont like it.").problems
    assert (problem.code, problem.suggestions[0]) == ("agreement", "doesn't")


def test_an_article_that_belongs_to_the_next_word_is_not_judged_alone(marked):
    assert marked("I want a nother one.") == [("wrong_word", "a nother")]


def test_two_ways_to_mend_one_fault_get_one_hint(marked):
    assert len(marked("The window was broke.")) == 1


def test_speech_needs_its_marks(marked):
    assert [code for code, _ in marked("Come here said Mum.")] == ["speech_marks"]
    assert marked("Mum said that we could come.") == []


def test_a_question_in_speech_puts_no_question_mark_after_its_speaker(marked):
    assert [code for code, _ in marked("Can I go to the park I asked.")] == ["speech_marks"]


def test_a_run_on_shows_where_to_cut(checked):
    result = checked("The bus was late we walked.")
    assert first_offered(result, "run_on") == "The bus was late. We walked."


def test_a_clue_keeps_the_answer_back(checked):
    [problem] = checked("I have two brother.").problems
    assert "brothers" in problem.message
    assert "brothers" not in problem.clue
