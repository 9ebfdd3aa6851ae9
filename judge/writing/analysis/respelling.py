"""What each word was meant to be. The parser reads that, so a slip changes no verdict."""

import re
from collections.abc import Collection, Sequence

from judge.english import (
    Token,
    can_be,
    conjugation,
    is_common,
    is_finite,
    is_lower_case_word,
    is_mostly,
    is_name,
    is_near_miss,
    is_nearly_always,
    is_word,
    listed,
    paired,
    participle,
    suggestions,
    verb_forms,
)

_HAVE_OR_BE = ("have", "has", "had", "is", "are", "was", "were", "been", "be")
_SUBJECTS = ("i", "he", "she", "we", "they")
_TITLE_CASE_WORDS = 4


def respell(tokens: Sequence[Token], allowed: Collection[str]) -> None:
    """Set each word's `meant`, and its `slip` if it has one. `allowed` is in lower case."""
    words = [token for token in tokens if token.is_word]
    shouted = len(words) >= _TITLE_CASE_WORDS and all(word.text[0].isupper() for word in words)
    before, first = "", True
    for index, token in enumerate(tokens):
        if token.is_word:
            after = tokens[index + 1].text.lower() if index + 1 < len(tokens) else ""
            if token.text.lower().removesuffix("'s") in allowed:
                _read_allowed(token)
            else:
                _read(token, before, after, first=first or shouted)
            token.repeated = index > 0 and _repeats(tokens[index - 1], token, after)
            if first:
                token.meant = token.meant[0].upper() + token.meant[1:]
        elif token.kind == "picture" and index + 1 < len(tokens):
            token.meant = _pictured(before, tokens[index + 1]) or token.text
        if token.kind != "picture" or token.meant != token.text:
            before = token.meant.lower()
            first = token.text[0] in ".!?" or (first and token.kind == "mark")


def _pictured(before: str, following: Token) -> str | None:
    """A word for an emoji that stands in place of one: "I ❤️ dogs", "my 🐶 is big"."""
    after = following.text.lower()
    is_verb = is_finite(after) and (is_mostly(after, "VB") or after in listed("modals"))
    if before in _SUBJECTS and following.is_word and not is_verb:
        return "liked"
    is_last = is_verb or following.kind == "mark"
    return "sheep" if before in listed("leading_determiners") and is_last else None  # one or many


def _read_allowed(token: Token) -> None:
    if not is_lower_case_word(token.text.lower()):
        token.meant = token.text[0].upper() + token.text[1:]


def _read(token: Token, before: str, after: str, *, first: bool) -> None:
    lower = token.text.lower()
    stem = lower.removesuffix("'s").rstrip("'.")
    # Inside a sentence a capital marks a name, and a name is spelt as its owner likes.
    capital = token.text[0].isupper()
    if capital and not first and not (token.text.isupper() and is_common(lower)):
        if lower in ("im", "ive"):
            _mend(token, paired("slips")[lower])
        return
    if lower == "i" or lower.startswith("i'"):
        token.meant, token.slip = "I" + lower[1:], None if capital else "capital"
    elif meant := _confused(lower, before, after) or paired("slips").get(lower):
        if not (capital and len(lower) > 3 and is_name(lower) and "'" not in meant):
            _mend(token, meant)
    elif verb := _irregular(lower, before):
        token.meant, token.slip = verb, "verb_form"
    elif _is_name(stem, before):
        token.meant, token.slip = lower.capitalize(), None if capital else "capital"
    elif _is_spelt_right(stem):
        if is_lower_case_word(stem) and stem not in listed("first_names"):
            token.meant = lower
    elif not capital or _is_no_name(lower):
        guesses = suggestions(lower)
        _mend(token, _fitting(guesses, before, after) if guesses else lower)


def _mend(token: Token, meant: str) -> None:
    token.meant, token.slip = meant, "spelling"
    token.guessed = meant.replace("'", "").lower() != token.text.lower()


def _is_spelt_right(word: str) -> bool:
    if len(word) == 1 or not word.isascii() or re.search(r"(.)\1\1", word):
        return True  # a letter, "café", "sooo"
    if word in listed("title_abbreviations", "abbreviations"):
        return True
    if "-" in word or "/" in word:
        return all(len(part) <= 3 or is_word(part) for part in re.split("[-/]", word))
    if is_lower_case_word(word) or "'" in word:
        return is_word(word)
    return False


def _is_name(word: str, before: str) -> bool:
    if word in listed("proper_words", "names_first") or before.rstrip(".") in ("mr", "mrs", "ms"):
        return before not in ("a", "the") or word in listed("proper_words")
    if is_lower_case_word(word):
        return False
    # A short name that few know is more often a slip: "hom", "thar".
    is_long = len(word) > 5 and is_name(word) and not is_near_miss(word)
    return word in listed("first_names") or is_long


def _is_no_name(word: str) -> bool:
    """Whether an unknown first word is a slip ("Yesturday"), and not a name ("Moru")."""
    return not is_name(word) and word[-1] not in "aiou" and is_near_miss(word)


def _fitting(guesses: Sequence[str], before: str, after: str) -> str:
    """The likeliest guess that can follow the word before."""
    if before in _SUBJECTS and is_finite(after) and is_mostly(after, "VB"):
        return next((guess for guess in guesses if can_be(guess, "RB")), guesses[0])
    if before in _SUBJECTS:
        return next((guess for guess in guesses if is_finite(guess)), guesses[0])
    if before in listed("leading_determiners"):
        return next((guess for guess in guesses if can_be(guess, "NN", "JJ")), guesses[0])
    return guesses[0]


def _confused(word: str, before: str, after: str) -> str | None:
    """The word that was meant, where a real word that sounds like it cannot stand."""
    starts = not before[:1].isalnum() or before in listed("subordinators", "but", "so", "and")
    says_how = after in ("a", "an", "the", "not", "so", "too", "my", "going", "because")
    match word:
        case "its" if says_how or (starts and after in ("time", "raining", "been", "fun")):
            return "it's"
        case "your" if says_how or after == "welcome":
            return "you're"
        case "their" | "they're" if after in ("is", "are", "was", "were"):
            return "there"
        case "their" | "there" if starts and after in ("going", "not"):
            return "they're"
        case "lets" if starts and before not in ("and", "but") and is_mostly(after, "VB"):
            return "let's"
        case "ill" | "id" if not before and is_nearly_always(after, "VB"):
            return "I'" + word[1:]
        case "no" if after in ("longer", "doubt", "sooner"):
            return None
        case "wich" if before in listed("leading_determiners"):
            return "witch"
        case "where" if before in _SUBJECTS:
            return "were"
    if before in _SUBJECTS and not is_finite(word) and not is_finite(after) and word != "now":
        return paired("verb_sound_alikes").get(word) if before != "i" or word != "as" else None
    return None


def _irregular(word: str, before: str) -> str | None:
    """The true form of an irregular verb that was given a regular ending: "runned", "wented"."""
    base = paired("wrong_pasts").get(word)
    if not base and word.endswith("ed"):
        # "Seed" and "singed" are words, but not ones that follow "I".
        if is_lower_case_word(word) and not (
            word in listed("regularised")
            or (before in _SUBJECTS and word in listed("regularised_words"))
        ):
            return None
        stems = [word[:-1], word[:-2], re.sub(r"(.)\1ed$", r"\1", word), word[:-3] + "y"]
        verbs = (
            form.lemma for stem in stems[: 3 + word.endswith("ied")] for form in verb_forms(stem)
        )
        base = next((verb for verb in verbs if _is_irregular(verb)), None)
    if not base:
        return None
    perfect = before in _HAVE_OR_BE or (before.endswith(("'ve", "n't")) and before[0] in "hwia")
    return participle(base) if perfect else conjugation(base)["VBD"]


def _is_irregular(verb: str) -> bool:
    past = conjugation(verb).get("VBD", "ed")
    is_regular = past.endswith("ed") and len(past) > len(verb)
    return not is_regular and not past.endswith("aid") and verb != "be" and is_common(verb)


def _repeats(before: Token, token: Token, after: str) -> bool:
    word = token.text.lower()
    if not before.is_word or before.text.lower() != word or after == word:
        return False
    if token.text[0].isupper() and word != "i":
        return False  # "Bora Bora"
    # Describing words and noises are doubled on purpose: "a big big dog", "tap tap".
    if word in listed("doubled_rightly", "interjection_words"):
        return False
    if can_be(word, "NNS") and word not in listed("helpers") and is_finite(after):
        return False  # "I like dogs dogs are fun" is a run-on
    little = listed("sentence_starters", "never_last", "prepositions", "leaning_prepositions")
    is_past = any(form.tag == "VBD" for form in verb_forms(word))
    return word in little or is_past or (can_be(word, "NN", "VB") and _is_plain_word(word))


def _is_plain_word(word: str) -> bool:
    return not is_mostly(word, "JJ", "RB") and word not in listed("noises")
