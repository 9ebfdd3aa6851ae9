"""Which words are finite verbs: the ones that have a tense, and so want a subject.

The tagger expects correct English, so it calls the verb of "the dog run" a noun or an infinitive.
Spelling and neighbours decide here, and the tag only breaks ties.
"""

from collections.abc import Sequence

from judge.english import can_be, is_lower_case_word, is_mostly, is_nearly_always, listed
from judge.writing.analysis.phrases import first_word, phrase_ending
from judge.writing.analysis.words import EDGE, Word

_NOT_A_CLAUSE = ("acl", "amod", "acomp", "oprd", "compound", "pobj", "dobj")
_BE = ("am", "is", "are", "was", "were", "'m", "'re", "'s")


def mark_finite(words: Sequence[Word]) -> None:
    """Set `finite` on each such verb, and mend the tags that this shows to be wrong."""
    for word in words:
        word.tag = _little_word_tag(word) or _open_word_tag(word) or word.tag
    asking = EDGE
    for word in words:
        if asking and _completes(asking, word):
            asking = EDGE
            word.tag = word.tag if word.tag in ("VBN", "VBG") else "VB"
        elif _is_finite(word):
            word.finite = True
            word.tag = next((form.tag for form in word.forms if form.persons), word.tag)
            asking = word if is_inverted(word) and word.lower not in _BE else asking
        elif word.tag in ("VBD", "VBP"):
            word.tag = "VBN" if word.can_be("VBN") and not word.can_be("VB") else "VB"
        elif word.tag == "VBZ" and not helper_of(word):
            word.tag = "NNS"


def _little_word_tag(word: Word) -> str | None:
    if word.is_in("subject_pronouns") or (word.lower, word.before.lower) == ("'s", "let"):
        return "PRP"
    if word.lower == "'s" and _is_short_for_is(word):
        return "VBZ"
    if word.lower == "that" and word.before.lower == "," and word.next.is_in("after_that"):
        # "If it is late, that is fine", but not "the dog, that is old, sleeps".
        return None if any(later.lower == "," for later in word.onwards()) else "DT"
    if word.lower == "am" and word.before.tag == "CD":
        return "NN"
    if word.lower == "there" and word.next.is_in("helpers", "modals"):
        return "EX"
    is_name = word.shown in ("Will", "May") and (word.index or word.next.can_be("VBZ", "VBD"))
    return "NNP" if is_name and word.after.tag != "PRP" else None


def _open_word_tag(word: Word) -> str | None:
    if word.tag in ("NN", "NNS") and _is_only_a_verb(word):
        return "VBZ" if word.can_be("VBZ") else "VBD" if word.can_be("VBD") else "VBP"
    if word.tag == "RB" and word.shown.istitle() and not is_lower_case_word(word.lower):
        return "NNP"  # "Milly"
    if word.tag == "RB" and word.is_in("family", "titles") and word.after.is_verb:
        return "NNP"
    if word.tag == "VBZ" and word.before.tag == "NNS" and is_nearly_always(word.lower, "NN"):
        return "NNS"  # "kings queens and fairies"
    if word.tag[:3] == "NNP" and word.shown.islower():
        return "NNS" if word.lower.endswith("s") else "NN"
    if word.is_in("speech_verbs") and word.before.lower == '"' and word.index > 2 and word.forms:
        return word.forms[0].tag
    is_little = "'" in word.lower or word.is_in("helpers", "modals", "always_finite")
    if not word.is_verb or not word.token.is_word or is_little or can_be(word.lower, "VB"):
        return None
    # It is tagged as a verb, which the lexicon says it cannot be: "Chintu laughed".
    is_known = can_be(word.lower, "NN", "JJ", "RB") or word.is_in("first_names")
    opens = not word.index and word.after.tag in ("VBD", "VBZ")
    if opens or (word.token.text[0].isupper() and word.shown[0].isupper() and not is_known):
        return "NNP"
    if is_known and not word.lower.endswith(("ed", "ing")):
        return "JJ" if is_mostly(word.lower, "JJ") else "NN"
    return None


def _is_short_for_is(word: Word) -> bool:
    if word.before.tag in ("PRP", "EX", "WP", "WRB", "DT") or word.after.tag in ("DT", "PRP$"):
        return True
    if word.after.lower == "not" or word.next.lower in ("been", "got"):
        return True
    # "Dad's making pancakes", but not "Dad's cooking is good".
    is_last = not any(later.finite or later.tag in ("VBZ", "VBD") for later in word.onwards())
    return word.before.is_parsed_subject and word.next.tag in ("VBG", "VBN", "IN") and is_last


def _is_only_a_verb(word: Word) -> bool:
    """As in "The volcano erupts" has no other reading, whatever the tagger says."""
    is_verb = any(form.persons for form in word.forms) and not can_be(word.lower, "NN", "JJ")
    return is_verb and word.previous.is_nominal and not word.token.guessed


def _is_finite(word: Word) -> bool:
    before = word.previous
    if word.lower == "'s":
        return word.tag == "VBZ"
    if (word.is_name and word.is_in("modals")) or (word.lower == "am" and word.is_noun):
        return False
    if word.lower == "must" and word.before.lower == "a":
        return False
    if word.is_in("always_finite"):
        return before.tag not in ("MD", "TO") or before.dep == "prep" or word.lower in _BE
    if word.is_in("modals"):
        return (word.tag == "MD" or before.tag == "PRP") and not before.is_in("leading_determiners")
    asks = word.lower == "do" and not before and word.dep == "aux" and is_inverted(word)
    if asks or lacks_helper(word):  # "Do fish sleep?"
        return True
    if not any(form.persons for form in word.forms) or helper_of(word):
        return False
    if word.is_in("adverbs") or (word.tag == "IN" and word.lower != "like"):
        return False
    if before.is_in("subject_pronouns"):
        return not (before.previous.finite and is_inverted(before.previous))
    if not word.is_verb or word.before.is_in("leading_determiners") or before.tag == "POS":
        return False
    if word.can_be("VBN") and not word.can_be("VB"):
        return _is_past_tense(word)
    if word.can_be("VB") and not (word.tag == "VBD" and word.can_be("VBD")):
        return _is_present_tense(word)
    return not (before.tag == "IN" and before.dep == "prep" and word.tag == "VBZ")


def lacks_helper(word: Word) -> bool:
    """Whether a participle stands where a past tense belongs: "I seen it", "we done it"."""
    subject = word.previous
    if not subject.is_in("subject_pronouns") or not word.can_be("VBN") or word.can_be("VBD", "VB"):
        return False
    asks = subject.previous.is_in("helpers", "modals") and is_inverted(subject.previous)
    return not asks and word.lower != "born"


def _is_past_tense(word: Word) -> bool:
    """Tells "the giant called" from "a giant called Paplu"."""
    if word.after.lower == "by" and word.after.dep == "agent":
        return False
    if _cannot_be_passive(word):
        return True
    if word.dep in _NOT_A_CLAUSE:
        return False
    if (
        word.lemma in ("call", "name")
        and word.before.tag in ("NN", "NNS")
        and any(earlier.finite for earlier in word.backwards())
    ):
        return word.dep == "ROOT" or not (word.after.is_name or word.after.after.is_name)
    if word.previous.is_noun and not word.next.starts_phrase and _is_done_to_object(word):
        return False
    if word.dep == "conj" and word.previous.tag in ("CC", ","):
        return word.tag == "VBD" or word.head.finite
    if word.tag == "VBD":
        return True
    helped = any(child.dep in ("aux", "auxpass") for child in word.children)
    return bool(word.parsed_subject) and not helped and word.dep == "ROOT"


def _cannot_be_passive(word: Word) -> bool:
    """As in "Nani smiled", "a leaf floated in", whatever the parser says."""
    noun = word.previous
    if not noun.is_noun or word.after.is_noun or not word.can_be("VBD"):
        return False
    if not word.is_form_of("no_object", "staying_verbs") or word.is_form_of("sometimes_passive"):
        return False
    start = phrase_ending(noun, -1).first.before
    return word.parsed_subject is noun or not start or start.lower == ","


def _is_done_to_object(word: Word) -> bool:
    """As in "She had her hair cut", "we found the door locked"."""
    leader = first_word(word.previous).before
    return leader.is_form_of("participle_leaders") and not word.is_form_of("no_object")


def _is_present_tense(word: Word) -> bool:
    """Tells "the children jump" from "made the children jump"."""
    before = word.previous
    if word.tag == "VBN" or is_bare_infinitive(word):
        return False
    if word.lower in ("open", "shut") and word.dep == "ccomp" and word.after.is_mark:
        # "She kicked the door open."
        leader = first_word(before).before
        if leader.is_verb and not leader.is_form_of("clause_verbs"):
            return False
    if before.lower == "," and word.dep == "ROOT" and -1 < word.parsed_subject.index < word.index:
        return sum(earlier.lower == "," for earlier in word.backwards()) > 1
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
    if is_pronoun and _follows_negative_opening(verb):
        return True
    if not before or before.is_mark or before.tag == "CC" or before.is_in("opening_adverbs"):
        if before.is_in("negative_openers") and not before.before.is_nominal:
            return True
        at_start = not before or (not before.before and before.lower != ",")
        if verb.lower in ("do", "have"):
            return (asks or (is_pronoun and subject.lower != "it")) and not verb.previous.is_nominal
        is_tag = before.lower == "," and is_pronoun and subject.after.is_mark
        return (
            is_tag
            or (at_start and (asks or is_pronoun or verb.tag == "MD"))
            or (
                asks
                and before.is_mark
                and (is_pronoun or not verb.parsed_subject.index < verb.index)
            )
        )
    if before.is_in("negative_openers"):
        return is_pronoun or not before.before.is_nominal
    return _follows_question_word(verb, asks=asks, is_pronoun=is_pronoun)


def _follows_negative_opening(verb: Word) -> bool:
    """As in "Only then did he speak", "not once has she won"."""
    earlier = list(verb.backwards())
    opens = bool(earlier) and earlier[-1].lower in ("only", "not", "never", "at")
    return (
        opens
        and not verb.previous.is_in("subject_pronouns")
        and (verb.after.is_in("subject_pronouns") or not verb.previous)
    )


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
    is_verb = word.is_verb or is_nearly_always(word.lower, "VB")
    return is_verb and before.tag not in ("TO", "WDT", "WP", "DT", "PRP$") and word.tag != "VBG"


def is_command(word: Word) -> bool:
    """Whether a word that begins a clause is a verb giving an order: "Water the plants"."""
    after = word.after
    if word.lower == "let" or (word.lower == "beware" and not word.previous):
        return True
    if not word.can_be("VB") or word.is_in("subordinators", "adverbs"):
        return False
    if word.is_in("prepositions", "path_particles", "leaning_prepositions", "opening_adverbs"):
        return False
    if (after.finite and not after.can_be("VB")) or after.lower == "'s":
        return False
    if after.lower == "of":
        return is_nearly_always(word.lower, "VB")
    if after.lower in listed("leading_determiners", "object_pronouns") or after.lower == "it":
        return not word.is_in("first_names") or word.tag == "VB" or word.lower == "mark"
    if (
        word.previous.lower == "please"
        or after.tag == "RP"
        or (word.tag in ("VB", "VBP") and not after.finite)
    ):
        return True
    if after.finite or after.tag == "CC" or word.is_in("first_names"):
        return False
    is_alone = not word.before and not any(later.finite for later in word.onwards())
    is_likely = word.verb_probability > 0.02 or is_alone or not can_be(word.lower, "NN", "JJ")
    return is_mostly(word.lower, "VB") and is_likely and word.tag[:2] != "JJ"
