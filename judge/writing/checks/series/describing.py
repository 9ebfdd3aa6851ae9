"""Lists of adjectives, adverbs, -ing words and places."""

from itertools import pairwise

from judge.english.lexicon import can_be, share
from judge.writing.reading.phrases import first_word
from judge.writing.reading.words import Word


def like_ends(last: Word, connector: Word) -> list[Word]:
    """Lists of -ing words or of adverbs: "running | jumping and swimming", "here | there and…"."""
    is_manner = connector.after.is_preposition and _kind(last) == "how"  # "…and on time"
    kind, ends = "how" if is_manner else _kind(connector.after), []
    word = last
    while kind and _kind(word) == kind:
        if word is not last and word.lower not in ("going", "being", "getting"):
            ends.append(word)
        word = word.before
    return ends


def _kind(word: Word) -> str | None:
    if word.lower.endswith("ing") and word.can_be("VBG"):
        return "doing"
    if word.lower.endswith("ly") and word.is_adverb and not word.is_in("intensifiers"):
        return "how"
    return "where" if word.lower in ("here", "there", "everywhere") else None


def adjective_ends(last: Word, connector: Word) -> list[Word]:
    """As in "Her beads are green | white | red and yellow." """
    final = connector.after if connector.next.is_mark else connector.next
    run: list[Word] = []
    word = last
    while _is_adjective(word) or word.lower == "," or (word.is_in("intensifiers") and run):
        if _is_adjective(word):
            run.append(word)
        word = word.before
    stands_alone = (
        word.previous.lemma == "be" or word.lemma == "be" or word.is_form_of("takes_adjective")
    )
    describes = final.tag in ("VBG", "VBN", "DT", "IN") or can_be(final.lower, "JJ")
    is_last = not any(word.finite for word in final.onwards())
    if len(run) < 2 or not (_is_adjective(final) or (stands_alone and describes and is_last)):
        return []
    ends = []
    for following, adjective in pairwise(run):
        # "Dark blue and red", "a big black and white dog".
        colours = following.is_in("colours") and not adjective.is_in("colours")
        if (adjective.is_in("shades") and (colours or adjective.lower in ("pretty", "nice"))) or (
            colours and not stands_alone
        ):
            break
        if adjective.after.lower != ",":
            ends.append(adjective)
    return ends


def _is_adjective(word: Word) -> bool:
    if word.is_in("colours", "participle_adjectives"):
        return True
    if word.lower == "kind" and word.after.tag == "JJ":
        return True
    if word.previous.lemma == "be" and word.after.tag == "JJ" and word.tag in ("VBG", "VBN"):
        # "She is caring punctual and…", but not "she is getting big and…".
        leads = word.is_form_of("takes_adjective", "object_and_adjective", "helpers", "motion")
        if not leads and (can_be(word.lower, "JJ") or word.is_form_of("no_object")):
            return True
    if word.is_in("intensifiers", "standing_alone", "quantity_words") or not word.token.is_word:
        return False
    if word.tag == "JJ" or word.finite:
        return word.tag == "JJ"
    beside = "JJ" in (word.before.tag, word.after.tag) and word.before.tag != "DT"
    return word.tag[:2] in ("NN", "RB", "VB") and share(word.lower, "JJ") >= (
        0.3 if beside else 0.5
    )


def place_ends(last: Word, connector: Word) -> list[Word]:
    """As in "in the house | in the garden and in the shed": one preposition, said again."""
    if not connector.after.is_preposition or not last.is_noun:
        return []
    ends = []
    leader = first_word(last).before
    while leader.is_preposition and leader.lower not in ("of", "to") and leader.before.is_noun:
        earlier = first_word(leader.before).before
        if earlier.lower != leader.lower or earlier.lower != connector.after.lower:
            break
        ends.append(leader.before)
        leader = earlier
    return ends


def longer_ends(connector: Word) -> list[Word]:
    """As in "They were polite | eager to help and quick": an adjective with words of its own."""
    if connector.next.tag != "JJ" or connector.next.after.is_noun:
        return []
    for word in connector.backwards():
        if word.finite or word.is_mark or word.tag == "CC":
            break
        first = word.before
        if word.tag == first.tag == "JJ" and word.after.is_preposition:
            is_one = first.is_in("shades", "intensifiers") or word.is_in("after_nouns")
            return [first] if first.previous.lemma == "be" and not is_one else []
    return []
