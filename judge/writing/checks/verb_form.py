"""A verb in the wrong form: "runned", "has went", "didn't saw", "I seen", "should of"."""

from collections.abc import Iterator

from judge.english import can_be, conjugation, is_mostly, is_nearly_always, participle
from judge.writing.analysis.finite import helper_of, is_inverted, lacks_helper
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.words import EDGE, Word
from judge.writing.checks.finding import Finding, cased_like, span
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    for word in sentence.words:
        if not word.token.is_word or word.token.guessed:
            continue
        helper = _helper(word)
        right = _after_helper(word, helper) if helper else _alone(word)
        if not right and word.token.slip != "verb_form":
            continue
        fix = cased_like(word.token.text, right or word.lower)
        if helper and right:
            message = f"After {sentence.quote(helper)}, we say “{fix}”, not {sentence.quote(word)}."
        else:
            message = f"We say “{fix}” here, not {sentence.quote(word)}."
        # "I was eat" may mean "was eating" or "ate".
        safe = not (helper.lemma == "be" and word.can_be("VB"))
        yield Finding("verb_form", message, *span(word), fix if safe else None)


def _helper(word: Word) -> Word:
    before = word.previous
    if before.tag == "PRP" and before.previous.finite and is_inverted(before.previous):
        return before.previous if before.previous.lemma != "be" else EDGE
    if word.lower == "of" and before.tag == "MD":
        return before
    return helper_of(word) if word.forms and not word.finite else EDGE


def _after_helper(word: Word, helper: Word) -> str | None:
    if word.lower == "of":
        return "have" if word.after.can_be("VBN", "VBD") else None
    forms = conjugation(word.lemma)
    forms |= {"VBN": participle(word.lemma)} if forms else {}
    if not forms or word.is_in("modals") or word.shown[0].isupper() or _ends_clause(helper):
        return None
    is_verb = is_nearly_always(word.lower, "VB") or (word.is_verb and word.verb_probability > 0.9)
    only_past = word.lower == forms["VBD"] and not word.can_be("VB")
    only_past &= not word.can_be("VBN") or forms["VBN"] == word.lemma != word.lower
    only_past &= not word.lower.endswith("ed")
    if (helper.tag in ("MD", "TO") and helper.lower != "'d") or helper.lemma == "do":
        if word.can_be("VB", "VBG") or word.lower == "lay":
            return None
        if helper.tag == "TO":
            wanted = helper.before.is_form_of("takes_infinitive") or helper.before.lower == "going"
            return word.lemma if wanted and is_verb and not word.after.is_noun else None
        is_helper = helper.tag == "MD" or helper.after.lower == "not" or is_inverted(helper)
        return word.lemma if is_helper and (is_verb or is_mostly(word.lower, "VB")) else None
    if helper.lemma == "have" or helper.lower == "'d":
        if word.before.lower in ("better", "best", "rather"):
            return None
        is_bare = (
            word.can_be("VB") and not word.can_be("VBN") and not can_be(word.lower, "NN", "JJ")
        ) or word.lower in ("go", "see", "do", "take", "give")
        wrong = (only_past and (is_verb or is_mostly(word.lower, "VB"))) or (
            is_bare and helper.lower != "'d"
        )
        return forms["VBN"] if wrong and word.lower != "got" else None
    if only_past and is_verb and not can_be(word.lower, "JJ"):
        return forms["VBN"] if not word.is_form_of("no_object") else None
    is_bare = (
        word.can_be("VB") and not word.can_be("VBN", "VBD") and is_nearly_always(word.lower, "VB")
    )
    subject = helper.previous
    is_plain = (
        subject.is_in("subject_pronouns") and not can_be(word.lower, "JJ") and word.lower != "like"
    )
    return forms["VBG"] if is_bare and is_plain and helper.lower != "'s" else None


def _ends_clause(helper: Word) -> bool:
    """As in "Everything we had fell out", "all I can do is wait"."""
    subject = helper.previous
    before = subject.before
    described = (
        before.is_nominal
        or before.is_in("describable", "wh_words")
        or before.lower in ("that", "as")
    )
    return subject.tag == "PRP" and described and helper.dep not in ("aux", "auxpass")


def _alone(word: Word) -> str | None:
    if not (word.finite and lacks_helper(word)):
        return None
    if word.lower == "been":
        return "has been" if word.previous.lower in ("he", "she") else "have been"
    return conjugation(word.lemma).get("VBD")
