"""Whether an item of a list ends at a noun. `final` is the noun of the item after "and"."""

from judge.english import spelling
from judge.english.lexicon import can_be, forms, is_compound, is_mostly, share, thing
from judge.english.number import Person, noun_number
from judge.writing.checks.series.kinds import is_named_after, kinds
from judge.writing.checks.series.names import are_strange, are_two_names, is_name
from judge.writing.reading.phrases import Phrase, first_word
from judge.writing.reading.words import Word


def is_thing(word: Word) -> bool:
    """Whether it is a noun here. With no commas to go by, the parser takes many for verbs."""
    if not word.token.is_word or word.is_in("helpers"):
        return False
    if word.is_noun:
        return not word.finite
    if word.finite:
        return _only_seems_a_verb(word)
    if word.tag == "VBG":
        return word.before.is_noun and word.after.tag == "CC" and word.after.after.is_noun
    is_noun = is_mostly(word.lower, "NN") or (word.tag != "JJ" and not forms(word.lower))
    return (
        word.tag in ("JJ", "VB", "VBP", "FW")
        and is_noun
        and not word.is_in("colours")
        and (word.tag == "JJ" or word.previous.tag not in ("TO", "MD", "CC", ""))
    )


def _only_seems_a_verb(word: Word) -> bool:
    """As in "I packed apples crisps and juice": it has no object, and is not needed as a verb."""
    if not kinds(word) - {"idea"} or word.tag == "VBD" or word.after.tag in ("DT", "PRP$", "PRP"):
        return False
    if word.before.tag == "NN" and thing(word.before.lower) in ("person", "animal"):
        return False  # "…the baby drinks milk"
    if not word.before:
        return is_mostly(word.lower, "NN") and any(later.finite for later in word.onwards())
    run = word
    while run.before.is_noun:
        run = run.before
    leader = first_word(run).before
    is_object = leader.is_verb and not leader.is_form_of("saying_verbs", "bare_verb_leaders")
    has_verb = any(earlier.finite for earlier in run.backwards())
    is_likely = share(word.lower, "VB") < 0.5 or (
        "food" in kinds(word) and word.before.tag == "NNS"
    )
    disagrees = word.tag == "VBZ" and word.before.tag == "NNS"
    is_governed = is_object or leader.is_preposition or disagrees
    return run is not word and has_verb and is_likely and is_governed


def is_plural(word: Word) -> bool:
    return noun_number(word.lower) == Person.PLURAL and not is_name(word)


def cannot_go_on(noun: Word, final: Word) -> bool:
    """Whether the next word must begin another phrase."""
    after = noun.after
    if is_compound(noun.lower, after.lower) and not (is_plural(noun) and is_plural(after)):
        return False
    if after.tag in ("DT", "PRP$", "CD"):
        is_title = noun.is_name and after.lower == "the" and not final.is_name
        return not is_title and not any(
            Phrase(after, word, word).is_time for word in (after.after, after.after.after)
        )
    if not is_plural(noun):
        return False
    is_owner = (
        first_word(noun).tag == "PRP$"
        and thing(noun.lower) in ("person", "animal")
        and thing(after.lower) not in ("person", "animal")
    )
    may_modify = noun.is_in("plural_modifiers") or noun.lower in ("cattle", "police")
    is_modifier = may_modify and not kinds(noun) & kinds(after)
    is_named = after.is_name and final.is_name
    is_when = after.is_in("occasions") and not is_plural(final)
    return not (is_owner or is_modifier or is_named or is_when)


def are_apart(noun: Word, final: Word) -> bool:
    """Whether two words that could be one phrase show by themselves that they are not."""
    after = noun.after
    if is_compound(noun.lower, after.lower):
        return False
    if is_name(noun) or is_name(after):
        has_capitals = noun.shown[0].isupper() and after.shown[0].isupper()
        return has_capitals and are_two_names(noun, after, final)
    if not is_thing(after):
        return _begins_item(after, final)
    if is_compound(after.lower, after.after.lower):
        # "A tent | sleeping bags", "cake | ice cream", but not "vanilla ice cream".
        ends_one = is_compound(noun.before.lower, noun.lower) and noun.before.is_noun
        return ends_one or after.lower.endswith("ing") or "dish" in kinds(noun)
    if noun.is_in("family") and after.is_in("family"):
        return True
    if is_named_after(after, noun) or spelling.is_common(noun.lower + after.lower):
        return False
    return not _has_one_article(noun, final) and _are_of_a_kind(noun, final)


def _has_one_article(noun: Word, final: Word) -> bool:
    """In "a toy car and a doll", a third item would have its own "a"."""
    return first_word(noun).lower in ("a", "an") and first_word(final).tag == "DT"


def _are_of_a_kind(noun: Word, final: Word) -> bool:
    """Whether a noun and the next are too much alike for one to describe the other."""
    after = noun.after
    alike = kinds(noun) & kinds(after)
    if not alike:
        # Were they one phrase, it would be the second that matched the last item.
        matches = kinds(noun) & kinds(final) - {"idea"} and not kinds(after) & kinds(final)
        return bool(matches) and _stand_bare(noun, final) and not is_plural(final)
    if "food" in alike and not noun.before.starts_phrase:
        return True
    if after.after.is_noun and alike & kinds(after.after) - {"idea"}:
        return True
    if alike == {"idea"}:
        return "idea" in kinds(final) and _stand_bare(noun, final) and not is_plural(final)
    if "food" not in alike and (is_plural(after) or final.before.lower in ("a", "an")):
        return False  # "tiger sharks", "chest hair and a beard"
    if "quality" in alike and "idea" in kinds(final):
        return not is_plural(after)
    return bool(alike & kinds(final) - {"idea"}) or (bool(alike) and _stand_bare(noun, final))


def _stand_bare(first: Word, final: Word) -> bool:
    """Whether nouns stand with nothing round them: "culture language and history"."""
    word = first
    while word.after.is_noun and not is_plural(word.after):
        word = word.after
    return not first.before.starts_phrase and word.after.tag == "CC" and word.after.after is final


def _begins_item(adjective: Word, final: Word) -> bool:
    """Whether an adjective after a noun looks ahead: "long hair | brown eyes", not "ice cold"."""
    noun = adjective.before
    if not adjective.after.starts_phrase:
        return False  # "a place full of hope"
    if adjective.is_in("after_nouns") and not noun.before.starts_phrase:
        return False
    if adjective.is_in("colours"):
        return noun.before.tag == "JJ" or (final.before.tag == "JJ" and adjective.after.is_noun)
    return adjective.tag == "JJ" and not (noun.tag == "JJ" and can_be(noun.lower, "JJ"))


def is_item(noun: Word, ends: list[Word], last: Word, final: Word) -> bool:
    """Whether a noun is one more item, where there is surely a list."""
    after = noun.after
    if is_compound(noun.lower, after.lower):
        return False
    if is_name(noun) or is_name(after):
        if is_name(noun) and is_name(after):
            is_full_name = noun.is_in("first_names") and final.before.is_name
            return are_strange(noun, after) and not is_full_name
        return is_plural(noun) or (noun.tag == "NNPS" and is_plural(after))
    if not is_thing(after):
        return after.tag == "JJ" and noun.tag != "JJ" and not after.is_in("after_nouns")
    if _has_one_article(noun, final) or after.is_in("occasions") or is_named_after(after, noun):
        return False
    others = [word for word in (*ends, last, final) if word is not after]
    belongs = any(kinds(noun) & kinds(word) - {"idea"} for word in others)
    if is_plural(after):
        return belongs and bool(kinds(noun) & {"food", "material"}) and "food" in kinds(after)
    return belongs or not any(map(is_plural, others))
