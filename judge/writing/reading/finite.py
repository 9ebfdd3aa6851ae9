"""Which words are finite verbs: the ones that have a tense, and so want a subject.

The tagger expects correct English, so it calls the verb of "the dog run" a noun or an infinitive.
Spelling and neighbours decide here, and the tag only breaks ties.
"""

from collections.abc import Sequence

from judge.english.lexicon import can_be, is_mostly, is_nearly_always, listed
from judge.writing.reading.words import EDGE, Word

_NOT_A_CLAUSE = ("acl", "amod", "acomp", "oprd", "compound", "pobj", "dobj")
_BE = ("am", "is", "are", "was", "were", "'m", "'re", "'s")


def mark_finite(words: Sequence[Word], known: Word) -> None:
    """Set `finite` on each such verb, and mend the tags that this shows to be wrong."""
    for word in words:
        _mend_tag(word)
    asking = EDGE
    for word in words:
        if asking and _completes(asking, word):
            asking = EDGE
            word.tag = word.tag if word.tag in ("VBN", "VBG") else "VB"
        elif word is known or _is_finite(word):
            word.finite = True
            word.tag = next((form.tag for form in word.forms if form.persons), word.tag)
            asking = word if is_inverted(word) and word.lower not in _BE else asking
        elif word.tag in ("VBD", "VBP"):
            word.tag = "VBN" if word.can_be("VBN") and not word.can_be("VB") else "VB"
        elif word.tag == "VBZ" and not helper_of(word):
            word.tag = "NNS"


def _mend_tag(word: Word) -> None:
    if word.is_in("subject_pronouns"):
        word.tag = "PRP"
    elif not word.before and _opens_in_past(word):
        word.tag, word.dep = "VBD", "ROOT"
    elif word.tag[:3] == "NNP" and word.shown.islower():
        word.tag = "NNS" if word.lower.endswith("s") else "NN"
    elif word.lower == "'s" and word.before.tag in ("PRP", "EX", "WP", "WRB", "DT"):
        word.tag = "VBZ"
    elif word.lower == "there" and word.next.is_in("helpers", "modals"):
        word.tag = "EX"
    elif word.is_in("speech_verbs") and word.before.lower == '"' and word.index > 2:
        word.tag = word.forms[0].tag if word.forms else word.tag
    elif word.tag[:2] == "VB" and word.token.is_word and "'" not in word.lower:
        is_known = can_be(word.lower, "NN", "JJ", "RB") or word.is_in("first_names")
        # A name that the model has never met: "Chintu laughed".
        is_name = word.shown[0].isupper() and word.token.text[0].isupper()
        if not word.index and word.after.tag in ("VBD", "VBZ") and not can_be(word.lower, "VB"):
            word.tag = "NNP"
        elif not can_be(word.lower, "VB") and not word.is_in("helpers", "modals", "always_finite"):
            if is_name and not is_known:
                word.tag = "NNP"
            elif is_known and not word.lower.endswith(("ed", "ing")):
                word.tag = "JJ" if is_mostly(word.lower, "JJ") else "NN"


def _opens_in_past(word: Word) -> bool:
    """ "Got a letter" and "Sat down", but not "Fried eggs" or "Scared by the noise, he ran"."""
    if not word.can_be("VBD") or word.can_be("VB") or not is_mostly(word.lower, "VB"):
        return False
    if word.is_in("first_names") or word.after.tag in ("VBD", "VBZ", "MD", "POS"):
        return word.lower == "felt"
    if not word.can_be("VBN"):
        return True
    alone = not any(later.lower == "," or later.dep[:5] == "nsubj" for later in word.onwards())
    return word.after.tag == "PRP" or (alone and not word.after.is_noun)


def _is_finite(word: Word) -> bool:
    before = word.previous
    if word.lower == "'s":
        return word.tag == "VBZ" and before.lower != "let"
    if word.is_in("always_finite"):
        return before.tag not in ("MD", "TO") or before.dep == "prep" or word.lower in _BE
    if word.is_in("modals"):
        return (word.tag == "MD" or before.tag == "PRP") and not before.is_in("leading_determiners")
    if not any(form.persons for form in word.forms) or helper_of(word):
        return False
    if word.is_in("adverbs") or (word.tag == "IN" and word.lower != "like"):
        return False
    if before.is_in("subject_pronouns"):
        return not (before.previous.finite and is_inverted(before.previous))
    if word.tag[:2] != "VB" or word.before.is_in("leading_determiners") or before.tag == "POS":
        return False
    if word.can_be("VBN") and not word.can_be("VB"):
        return _is_past_tense(word)
    if word.can_be("VB") and not (word.tag == "VBD" and word.can_be("VBD")):
        return _is_present_tense(word)
    return not (before.tag == "IN" and before.dep == "prep" and word.tag == "VBZ")


def _is_past_tense(word: Word) -> bool:
    """Tells "the giant called" from "a giant called Paplu"."""
    if word.dep in _NOT_A_CLAUSE or word.after.lower == "by" and word.after.dep == "agent":
        return False
    if word.dep == "conj" and word.previous.tag in ("CC", ","):
        return word.tag == "VBD" or word.head.finite
    if word.tag == "VBD":
        return True
    helped = any(child.dep in ("aux", "auxpass") for child in word.children)
    return bool(word.parsed_subject) and not helped and word.dep == "ROOT"


def _is_present_tense(word: Word) -> bool:
    """Tells "the children jump" from "made the children jump"."""
    before = word.previous
    if word.tag == "VBN" or is_bare_infinitive(word):
        return False
    if before.tag == "CC" or before.lower == ",":
        return word.tag == "VBP" or (word.dep == "conj" and word.head.finite)
    return word.tag == "VBP" or (before.is_nominal and word.dep not in ("xcomp", "conj"))


def is_bare_infinitive(word: Word) -> bool:
    """Whether only an object stands between this and a verb like "let", "see" or "make"."""
    for earlier in word.backwards():
        if earlier.is_in("subject_pronouns", "sure_subordinators") or earlier.is_mark:
            return False
        if earlier.lower == "that" and earlier.tag != "DT":
            return False
        if earlier.is_form_of("bare_verb_leaders") or earlier.lower == "let":
            has_object = earlier.after.starts_phrase or earlier.after.lower == "'s"
            return has_object and earlier.after is not word and earlier.after.lower != "sure"
        if earlier.finite:
            return False
    return False


def helper_of(word: Word) -> Word:
    """The "will", "has", "did" or "to" that this verb follows."""
    before = word.previous
    if before.tag == "TO" or (before.tag == "MD" and before.finite):
        return before
    if before.is_in("helpers") and before.tag != "POS":
        # "What I did made him laugh" has two clauses.
        is_own_clause = before.lemma == "do" and word.before is before and not word.can_be("VB")
        return EDGE if is_own_clause and word.head is not before and before.dep != "aux" else before
    return EDGE


def is_inverted(verb: Word) -> bool:
    """Whether this is a helping verb that stands before its subject: "Why did she climb?"."""
    if not verb.is_in("helpers", "modals"):
        return False
    subject = verb.after.after if verb.after.lower == "not" else verb.after
    if not (subject.starts_phrase or subject.lower in ("there", "that") or subject.tag == "VBG"):
        return False
    before = verb.before
    asks = any(word.lower == "?" for word in verb.onwards())
    is_pronoun = subject.is_in("subject_pronouns") or subject.lower in ("you", "it", "there")
    if not before or before.is_mark or before.tag == "CC" or before.is_in("opening_adverbs"):
        if before.is_in("negative_openers") and not before.before.is_nominal:
            return True
        at_start = not before or (not before.before and before.lower != ",")
        if verb.lower in ("do", "have"):
            return (asks or (is_pronoun and subject.lower != "it")) and not verb.previous.is_nominal
        return (at_start and (asks or is_pronoun or verb.tag == "MD")) or (
            asks and before.is_mark and (is_pronoun or not verb.parsed_subject.index < verb.index)
        )
    if before.is_in("negative_openers"):
        return is_pronoun or not before.before.is_nominal
    return _follows_question_word(verb, asks=asks, is_pronoun=is_pronoun)


def _follows_question_word(verb: Word, *, asks: bool, is_pronoun: bool) -> bool:
    for word in verb.backwards():
        if word.finite or word.is_in("subject_pronouns") or word.lower in ("you", "it", ","):
            return False
        if word.is_in("wh_words") or word.lower == "when":
            leads = not word.before or word.before.is_mark or word.before.tag in ("CC", "IN", "RB")
            if word is not verb.before and word.lower in ("when", "where", "who"):
                return False
            return leads and (asks or (word.index == 0 and (is_pronoun or word is verb.before)))
    return False


def _completes(helper: Word, word: Word) -> bool:
    """Whether this is the verb that an inverted helper is waiting for."""
    before = word.previous
    if before is helper or word.is_in("always_finite") or not word.forms:
        return False
    if before.is_in("subject_pronouns") or (before.lower == "you" and before.previous is helper):
        return True
    is_verb = word.tag[:2] == "VB" or is_nearly_always(word.lower, "VB")
    return is_verb and before.tag not in ("TO", "WDT", "WP", "DT", "PRP$") and word.tag != "VBG"


def is_command(word: Word) -> bool:
    """Whether a word that begins a clause is a verb giving an order: "Water the plants"."""
    after = word.after
    if not word.can_be("VB") or word.is_in("subordinators", "adverbs"):
        return False
    if word.is_in("prepositions", "path_particles", "leaning_prepositions", "opening_adverbs"):
        return False
    if after.finite and not after.can_be("VB") or after.lower in ("of", "'s"):
        return False
    if after.lower in listed("leading_determiners", "object_pronouns") or after.lower == "it":
        return not word.is_in("first_names") or word.tag == "VB" or word.lower == "mark"
    if word.previous.lower == "please" or (word.tag in ("VB", "VBP") and not after.finite):
        return True
    if after.finite or after.tag == "CC" or word.is_in("first_names"):
        return False
    is_alone = not word.before and not any(later.finite for later in word.onwards())
    is_likely = word.verb_chance > 0.02 or (is_alone and is_nearly_always(word.lower, "VB"))
    return is_mostly(word.lower, "VB") and is_likely and word.tag[:2] != "JJ"
