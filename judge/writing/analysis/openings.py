"""Verbs that open a sentence with no subject: "Hugs the dog", "Met my friends, and went home".

The tagger has hardly met these, so it takes them for nouns, names and adjectives.
"""

from judge.english import can_be, is_mostly, is_nearly_always, listed, share
from judge.writing.analysis.lookalikes import is_alive
from judge.writing.analysis.words import EDGE, Word

_OFTEN = 0.3
_TENSED = ("VBD", "VBZ", "VBP", "MD")


def opening_tag(word: Word) -> str | None:
    """The true tag of a sentence's first word, where the words after it show what that is."""
    if word.can_be("VBZ", "VBD") and not word.can_be("VB") and _is_introduced(word):
        return "NNP"
    if word.can_be("VBZ") and not word.is_in("helpers"):
        after = word.after
        acts = after.can_be("VB") and after.lemma in listed("no_object", "motion", "doings")
        if acts and word.lemma in ("look", "sound", "smell") and not can_be(after.lower, "JJ"):
            return "NNS"  # "Sounds travel fast."
        if word.after.is_in("always_finite") or word.after.tag == "MD":
            return "NNS" if word.is_verb else None  # "Looks can fool you."
        return "VBZ" if _opens_in_present(word) else None
    if word.can_be("VBN") and word.lemma in listed("two_objects") and _leads_to_clause(word):
        return "VBN"  # "Asked a question, the boy blushed."
    return "VBD" if _opens_in_past(word) else None


def _is_introduced(word: Word) -> bool:
    """Whether it is a name, as in "Patches the cat sleeps all day"."""
    noun = word.after.after
    if word.lemma in listed("clause_verbs", "bare_verb_leaders", "helpers"):
        return False
    is_one = word.after.lower == "the" and not can_be(noun.lower, "NNS")
    if not is_one or not (is_alive(noun) or word.can_be("VBZ")):
        return False
    verb = noun.next
    return verb.tag in _TENSED and (is_alive(noun) or not verb.can_be("VBN"))


def _opens_in_present(word: Word) -> bool:
    """As in "Hugs the dog", but not "Drinks the waiter brought were cold"."""
    if word.is_in("first_names", "interjection_words") or share(word.lower, "VB") < _OFTEN:
        return False
    if not can_be(word.lower, "NN", "JJ", "RB"):
        return word.after.tag not in (*_TENSED, "POS", "CC", ",")  # unless it is a name
    if (
        word.lemma in listed("takes_adjective")
        and can_be(word.after.lower, "JJ")
        and is_nearly_always(word.lower, "VB")
    ):
        return not any(later.tag in _TENSED for later in word.after.onwards())  # "Stays open late"
    if word.lemma in listed("saying_verbs") and word.after.tag == "PRP":
        return sum(later.tag in _TENSED for later in word.onwards()) == 1  # "Hopes it will rain"
    if any(later.is_in("always_finite") for later in word.onwards()):
        return False
    verbs = sum(later.tag in _TENSED and later.previous.tag != "CC" for later in word.onwards())
    has_comma = any(later.lower == "," for later in word.onwards())
    return _is_object(word.after) and verbs + has_comma <= 1


def _opens_in_past(word: Word) -> bool:
    """As in "Got a letter", but not "Fried eggs" or "Scared by the noise, he ran"."""
    if not word.can_be("VBD") or word.can_be("VB"):
        return False
    if word.is_in("first_names") or word.after.tag in ("VBD", "VBZ", "MD", "POS"):
        return False
    commas = [later for later in word.onwards() if later.lower == ","]
    if _is_object(word.after) and not word.is_in("opening_participles"):
        return not _leads_to_clause(word)
    if not is_mostly(word.lower, "VB"):
        return False
    if not word.can_be("VBN") or word.after.tag == "PRP":
        return True
    if commas and _lists_verbs(word):
        return True
    if word.lemma in ("look", "seem", "sound") and word.after.lower in ("like", "as"):
        return True
    alone = not commas and not any(later.is_parsed_subject for later in word.onwards())
    return alone and not word.after.is_noun


def _leads_to_clause(first: Word) -> bool:
    """Whether a comma comes before any other verb, and a subject with its verb after that."""
    stop = next(
        (word for word in first.onwards() if word.lower == "," or word.tag in _TENSED), EDGE
    )
    if stop.lower != "," or not stop.after.starts_phrase:
        return False
    return any(verb.tag in _TENSED and verb.previous.is_nominal for verb in stop.onwards())


def _is_object(word: Word) -> bool:
    """Whether a noun phrase that no adjective could stand before begins here."""
    is_someone = word.lower.endswith(("one", "body", "thing")) and word.is_in("singular_pronouns")
    return word.is_in("leading_determiners", "object_pronouns") or is_someone


def _lists_verbs(first: Word) -> bool:
    """As in "Met new friends, learned new games, and went home"."""
    verbs = [later for later in first.onwards() if later.tag in _TENSED]
    is_list = any(verb.previous.tag == "CC" and verb.after.lower != "," for verb in verbs)
    is_list &= all(verb.tag == "VBD" and verb.lemma != "be" for verb in verbs)
    is_passive = first.next.is_preposition or first.next.is_mark or first.next.tag == "CC"
    return is_list and not is_passive and all(verb.previous.tag in (",", "CC") for verb in verbs)
