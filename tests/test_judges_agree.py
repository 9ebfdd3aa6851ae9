"""A sentence gets the same verdict as cards and as writing. The cases are model-written."""

import pytest

from judge import check_sentences, rule_sentence

IS, ARE, EITHER = {"is"}, {"are"}, {"is", "are"}
SUBJECTS = {
    "the dog": IS,
    "the dogs": ARE,
    "the news": IS,
    "the police": ARE,
    "the children": ARE,
    "the sheep": EITHER,
    "a sheep": IS,
    "those sheep": ARE,
    "the herd": EITHER,
    "the flock": EITHER,
    "our team": EITHER,
    "every team": IS,
    "the pile": IS,
    "ten dollars": EITHER,
    "a girl's shoes": ARE,
    "a lot of bees": ARE,
    "a lot of honey": IS,
    "a bunch of bees": EITHER,
    "a swarm of bees": EITHER,
    "a box of frogs": IS,
    "fish and chips": EITHER,
    "bacon and eggs": EITHER,
    "lions and tigers": ARE,
    "the cat and the dog": ARE,
    "my mum and dad": ARE,
    "the king and queen": ARE,
    "Tom and Sam": ARE,
    "Pip": IS,
}
REPORTS = [
    "Pip | noticed | the dog | was | hungry",
    "Pip | heard | the bus | was | late",
    "Pip | forgot | the door | was | open",
    "Pip | thinks | the dog | is | hungry",
    "Pip | decided | the soup | was | cold",
    "Pip | shouted | that | the dog | was | hungry",
    "Pip | told | Grandma | the dog | was | hungry",
    "Pip | promised | me | that | the dog | was | friendly",
    "Pip | felt | the ground | shake",
]
# A card is spelt as it was meant, and its edges are known. Writing gets the benefit of the doubt.
ONLY_AS_WRITING = {
    "fish | and | chips | is | tasty": "two noun cards are two things",
    "Mr. Bubbles | are | here": "a written name that ends in s may be a band or a film",
    "Pip | complained | the dog | was | hungry": 'cards must play the "that" which is usual',
    "Pip | had | the dog | sit": 'it would let any verb card follow "had a dog"',
    "sit | down": "commands would make a random pile of cards legal",
}


def as_cards(line):
    return rule_sentence(line.split(" | ")).verdict == "valid"


def as_writing(line):
    text = line.replace(" |", "")
    return check_sentences([f"{text[0].upper()}{text[1:]}."]).results[0].verdict == "valid"


@pytest.mark.parametrize("judge", [as_cards, as_writing])
@pytest.mark.parametrize(("subject", "verbs"), SUBJECTS.items())
def test_a_subject_takes_the_same_verbs(judge, subject, verbs):
    assert {verb for verb in EITHER if judge(f"{subject} | {verb} | in the garden")} == verbs


@pytest.mark.parametrize("judge", [as_cards, as_writing])
@pytest.mark.parametrize("line", REPORTS)
def test_a_verb_takes_the_same_clauses(judge, line):
    assert judge(line)


@pytest.mark.parametrize("judge", [as_cards, as_writing])
def test_other_verbs_take_no_clause(judge):
    assert not judge("Pip | kicked | the ball | it | was | flat")


@pytest.mark.parametrize(("line", "reason"), ONLY_AS_WRITING.items())
def test_the_deliberate_differences(line, reason):
    assert (as_cards(line), as_writing(line)) == (False, True), reason


def test_a_series_of_verbs_is_not_taken_for_a_report():
    ruling = rule_sentence(["Pip", "saw", "a dog", "sang", "and", "hid"])
    assert ruling.sentence == "Pip saw a dog, sang, and hid."


def test_only_cards_let_an_adjective_stand_for_one_thing():
    """A card may be a nickname. In writing, "the poor" are always many."""
    many, one = (f"the poor | {verb} | in the garden" for verb in ("are", "is"))
    assert [as_cards(many), as_writing(many), as_cards(one)] == [True] * 3
    assert not as_writing(one)
