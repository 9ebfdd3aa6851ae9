import pytest

from judge.errors import IllegalMoveError
from judge.games.referee import make_move, start_game, view_game

TEXTS = {"noun": "a cat", "verb": "sneezed", "blank": None, "exclamation": "Wow!"}
ACTIONS = ["Take 2", "Take 3", "Pass Left", "Steal 2", "Trade All", "Treasure Hunt"]
CARDS = [{"type": kind, "text": text} for kind, text in TEXTS.items()]
CARDS += [{"type": "action", "text": text} for text in ACTIONS]
CARDS += [{"type": "fragment", "text": "at home", "count": 20}]
NOUN, VERB, BLANK, WOW, TAKE_2, TAKE_3, PASS, STEAL, TRADE, HUNT = range(10)


@pytest.fixture
def state():
    start = start_game("sentences", ["A", "B"], seed=1, deck={"format": 1, "cards": CARDS}).state
    hands = [list(range(10)), [10, 11, 12]]
    return start | {"hands": hands, "pile": list(range(13, 30)), "fresh": []}


def do(state, kind, seat=0, **fields):
    return make_move(state, {"seat": seat, "type": kind, **fields}).state


def scores(state):
    return [player.score for player in view_game(state, 0).players]


def test_each_is_dealt_five_and_the_first_draws_two():
    view = view_game(start_game("sentences", ["A", "B", "C"]).state, 0)
    assert ([player.hand_size for player in view.players], view.pile_size) == ([7, 5, 5], 95)


@pytest.mark.parametrize(("card", "size"), [(TAKE_2, 11), (TAKE_3, 12)])
def test_take_draws_more_and_is_scored(state, card, size):
    after = do(state, "action", card=card)
    assert (len(after["hands"][0]), scores(after)) == (size, [1, 0])


def test_one_action_card_and_only_before_the_sentence(state):
    for after in (do(state, "action", card=TAKE_2), do(state, "sentence", cards=[NOUN, VERB])):
        with pytest.raises(IllegalMoveError):
            do(after, "action", card=TAKE_3)
        with pytest.raises(IllegalMoveError):
            do(after, "swap", cards=[BLANK])


def test_pass_left_happens_all_at_once(state):
    half = do(do(state, "action", card=PASS), "pass_card", 1, card=10)
    assert 10 not in half["hands"][0]
    hands = do(half, "pass_card", card=NOUN)["hands"]
    assert (hands[0][-1], hands[1]) == (10, [11, 12, NOUN])


def test_steal_2_takes_two_cards(state):
    assert list(map(len, do(state, "action", card=STEAL, target=1)["hands"])) == [11, 1]


def test_trade_all_swaps_hands(state):
    assert do(state, "action", card=TRADE, target=1)["hands"][0] == [10, 11, 12]


def test_treasure_hunt_turns_two_tokens_for_four_cards(state):
    empty = [at for at, icon in enumerate(state["tokens"]) if icon is None]
    hunt = do(do(state, "action", card=HUNT), "turn_token", token=empty[0])
    assert scores(do(hunt, "turn_token", token=state["tokens"].index("star"))) == [5, 0]
    missed = do(hunt, "turn_token", token=empty[1])
    assert (missed["phase"], scores(missed)) == ("turn", [1, 0])


def test_swapped_cards_go_under_the_pile_as_the_whole_turn(state):
    after = do(state, "swap", cards=[NOUN, VERB])
    assert (after["pile"][-2:], after["hands"][0][-2:], after["turn"]) == ([0, 1], [13, 14], 1)


def test_a_refused_sentence_may_be_tried_again(state):
    refused = do(state, "sentence", cards=[VERB, NOUN])
    assert scores(refused) == [0, 0]
    assert scores(do(refused, "sentence", cards=[NOUN, VERB])) == [2, 0]


def test_a_blank_needs_its_words_and_is_never_an_exclamation(state):
    with pytest.raises(IllegalMoveError, match="Make up"):
        do(state, "sentence", cards=[NOUN, BLANK])
    after = do(state, "sentence", cards=[NOUN, VERB, {"card": BLANK, "text": "Wow!"}])
    assert view_game(after, 0).play.problems[0].code == "blank_exclamation"


def test_an_exclamation_starts_a_race_for_everyone(state):
    race = do(do(state, "sentence", cards=[NOUN, VERB, WOW]), "end_turn")
    race = do(race, "turn_token", token=race["tokens"].index("moon"))
    assert not any(token.face_up for token in view_game(race, 1).tokens)
    won = do(race, "turn_token", 1, token=race["tokens"].index("star"))
    assert scores(won) == [3, 4]
    assert won["tokens"] != race["tokens"]


def test_who_takes_the_last_card_finishes_the_turn(state):
    state["hands"][1] += state["pile"][1:]
    last = do(state | {"pile": [13]}, "action", card=TAKE_3)
    assert do(do(last, "sentence", cards=[NOUN, VERB]), "end_turn")["winner"] == 0


def test_play_begins_left_of_the_dealer_and_goes_clockwise():
    step, turns = start_game("sentences", ["A", "B", "C"]), []
    for _ in range(4):
        turns += step.waiting_for
        step = make_move(step.state, {"seat": turns[-1], "type": "end_turn"})
    assert turns == [0, 1, 2, 0]


def test_every_turn_begins_by_drawing_two(state):
    assert do(state, "end_turn")["hands"][1] == [10, 11, 12, 13, 14]


def test_an_action_card_needs_no_sentence_after_it(state):
    assert do(do(state, "action", card=TAKE_2), "end_turn")["turn"] == 1


def test_one_sentence_in_a_turn(state):
    played = do(state, "sentence", cards=[NOUN, {"card": BLANK, "text": "sang"}])
    with pytest.raises(IllegalMoveError, match="played your sentence"):
        do(played, "sentence", cards=[VERB, WOW])


def test_in_pass_left_a_player_with_no_cards_gives_none(state):
    state["pile"] += state["hands"][1]
    state["hands"][1] = []
    assert do(do(state, "action", card=PASS), "pass_card", card=NOUN)["hands"][1] == [NOUN]


def test_where_too_few_cards_are_left_you_get_what_is_there(state):
    state["pile"] += state["hands"][1][1:]
    state["hands"][1] = [10]
    assert list(map(len, do(state, "action", card=STEAL, target=1)["hands"])) == [10, 0]


def test_only_score_piles_count_at_the_end(state):
    hand = state["hands"][0] + state["pile"] + [11, 12]
    assert (
        do(state | {"pile": [], "hands": [hand, []], "scores": [[], [10]]}, "end_turn")["winner"]
        == 1
    )


def test_tied_leaders_race_for_any_icon(state):
    state["hands"][1] += state["pile"]
    race = do(state | {"pile": []}, "end_turn")
    race = do(race, "turn_token", token=race["tokens"].index(None))
    assert view_game(race, 0).winner is None
    assert do(race, "turn_token", 1, token=race["tokens"].index("bolt"))["winner"] == 1


def test_ten_tokens_carry_four_icons(state):
    assert sorted(map(str, state["tokens"])) == ["None"] * 6 + ["bolt", "heart", "moon", "star"]


def test_a_failed_hunt_says_so(state):
    empty = [at for at, icon in enumerate(state["tokens"]) if icon is None]
    hunt = do(do(state, "action", card=HUNT), "turn_token", token=empty[0])
    for last in ({"type": "turn_token", "token": empty[1]}, {"type": "stop_hunt"}):
        missed, mixed = make_move(hunt, {"seat": 0, **last}).events[-2:]
        assert (missed.type, missed.icon, mixed.type) == ("not_found", "star", "tokens_mixed")


@pytest.mark.parametrize(("left", "prize"), [(9, 4), (3, 3), (0, 0)])
def test_a_search_is_for_what_the_pile_holds_and_never_for_nothing(state, left, prize):
    state["hands"][1] += state["pile"][left:]
    del state["pile"][left:]
    assert view_game(state, 0).prize == prize
    assert do(state, "action", card=HUNT)["phase"] == ("hunt" if prize else "turn")
    ended = do(do(state, "sentence", cards=[NOUN, VERB, WOW]), "end_turn")
    assert ended["phase"] == ("race" if prize else "over")


@pytest.mark.parametrize(
    ("laid", "sentence", "commas"),
    [
        ("at home|Pip|sings|sings", "At home, Pip sings sings.", (0,)),
        ("Pip|Momo|and|Mimi|sings", "Pip, Momo, and Mimi sings.", (0, 1)),
        ("Pip|Momo|Mimi|sneezed", "Pip, Momo, Mimi sneezed.", (0, 1)),
    ],
)
def test_a_sentence_that_the_table_allows_keeps_its_commas(laid, sentence, commas):
    types = {"at home": "fragment", "and": "connector", "sings": "verb", "sneezed": "verb"}
    words = laid.split("|")
    cards = [{"text": text, "type": types.get(text, "noun")} for text in words] + CARDS
    start = start_game("sentences", ["A", "B"], deck={"format": 1, "cards": cards}).state
    hand, rest = list(range(len(words))), list(range(len(words), len(words) + 30))
    state = start | {"hands": [hand, []], "pile": rest, "fresh": []}
    play = view_game(do(do(state, "sentence", cards=hand), "overrule", verdict="valid"), 0).play
    assert (play.sentence, play.commas) == (sentence, commas)


def test_a_sentence_that_the_table_refused_waits_for_the_next_turn(state):
    def sang(words):
        return [NOUN, {"card": BLANK, "text": words}]

    refused = do(do(state, "sentence", cards=sang("sang")), "overrule", 1, verdict="invalid")
    after_another = do(refused, "sentence", cards=[VERB, NOUN])
    for before in (refused, after_another):
        for cards in (sang("sang"), sang("SANG."), [*sang("sang"), WOW]):
            with pytest.raises(IllegalMoveError, match="said no"):
                do(before, "sentence", cards=cards)
    assert scores(do(refused, "sentence", cards=sang("danced"))) == [2, 0]
    next_turn = do(do(refused, "end_turn"), "end_turn", 1)
    assert scores(do(next_turn, "sentence", cards=sang("sang"))) == [2, 0]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sam", "sam", "Sam 2", "Sam"], ["Sam", "sam 3", "Sam 2", "Sam 4"]),
        (["x" * 64] * 2, ["x" * 64, "x" * 62 + " 2"]),
    ],
)
def test_two_players_never_share_a_name(given, shown):
    view = view_game(start_game("sentences", given).state, 0)
    assert [player.name for player in view.players] == shown


def test_a_game_saved_with_two_of_one_name_still_opens(state):
    assert view_game(state | {"players": ["Sam", "Sam"]}, 1).players[1].name == "Sam"
