"""A parsed word, linked to its neighbours. Tags are Penn's, and relations are spaCy's."""

import re
from collections.abc import Iterator, Sequence

from judge.english import (
    TaggedWord,
    Token,
    VerbForm,
    guess_verb_forms,
    listed,
    verb_forms,
)

_CLITIC = re.compile(r"(?i)(.+?)(n't|'s|'m|'re|'ll|'ve|'d|(?<=s)'|(?<=^can)not)")
_FULL_FORMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "ain't", "n't": "not", "&": "and"}
_NOMINAL = ("NN", "NNS", "NNP", "NNPS", "PRP", "CD", "EX", "FW")
_SUBJECT_DEPS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")


class Word:
    """One word as the parser saw it. Both halves of "doesn't" have the same token.

    Past either end of the sentence stands `EDGE`, so a rule may look anywhere without a test.
    """

    __slots__ = (
        *("after", "before", "children", "dep", "finite", "head", "index", "lower"),
        *("place", "shown", "tag", "token", "verb_probability"),
    )

    def __init__(self, token: Token, shown: str, index: int, place: int = -1) -> None:
        """`index` counts the words, and `place` the tokens."""
        self.token, self.shown, self.index, self.place = token, shown, index, place
        self.lower = shown.lower()
        if self.lower in ("n't", "&") or "'" in token.meant:
            self.lower = _FULL_FORMS.get(self.lower, self.lower)
        self.tag = self.dep = ""
        self.verb_probability = 0.0
        self.finite = False
        self.children: list[Word] = []
        self.before = self.after = self.head = self

    def __bool__(self) -> bool:
        return self.index >= 0

    def __repr__(self) -> str:
        return f"{self.shown}/{self.tag}"

    def is_in(self, *lists: str) -> bool:
        return self.lower in listed(*lists)

    def is_form_of(self, *lists: str) -> bool:
        """Whether this is a verb, and one in the named lists."""
        return self.is_verb and any(form.lemma in listed(*lists) for form in self.forms)

    @property
    def forms(self) -> tuple[VerbForm, ...]:
        """The ways to read it as a verb."""
        known = verb_forms(_SPELT_OUT.get(self.lower, self.lower))
        return known or (guess_verb_forms(self.lower) if self.is_verb else ())

    def can_be(self, *tags: str) -> bool:
        """Whether it is spelt like one of these forms of a verb."""
        return any(form.tag in tags for form in self.forms)

    @property
    def lemma(self) -> str:
        return next((form.lemma for form in self.forms), self.lower)

    @property
    def is_nominal(self) -> bool:
        """Whether a noun phrase can end here."""
        if self.tag in ("DT", "JJ", "JJS", "JJR"):
            return self.is_in("standing_alone") or (self.tag != "DT" and self.before.lower == "the")
        return self.tag in _NOMINAL

    @property
    def is_noun(self) -> bool:
        return self.tag[:2] == "NN"

    @property
    def is_verb(self) -> bool:
        return self.tag[:2] == "VB"

    @property
    def is_parsed_subject(self) -> bool:
        return self.dep.startswith("nsubj")

    @property
    def is_name(self) -> bool:
        return self.tag[:3] == "NNP" and self.shown[0].isupper()

    @property
    def is_adverb(self) -> bool:
        return self.tag[:2] == "RB" and self.lower not in ("there", "here", "so")

    @property
    def is_preposition(self) -> bool:
        return self.tag in ("IN", "TO") and not self.is_in("sure_subordinators")

    @property
    def is_mark(self) -> bool:
        return self.token.kind == "mark" and self.lower != "and"

    @property
    def may_take_comma(self) -> bool:
        """Whether a comma could go between it and the next word."""
        return not (self.is_mark or self.after.is_mark or self.after.token is self.token)

    @property
    def starts_phrase(self) -> bool:
        """Whether a noun phrase can begin here."""
        return self.tag in _NOMINAL or self.tag in ("DT", "PDT", "PRP$", "JJ", "JJR", "JJS")

    @property
    def previous(self) -> "Word":
        """The word before, not counting adverbs, nor the "all" of "we all"."""
        word = self.before
        if word.lower.endswith(("self", "selves")) and word.before.is_nominal:
            word = word.before
        while word.is_adverb or (
            word.lower in ("all", "both", "each") and (word.before.is_nominal or word.before.finite)
        ):
            word = word.before
        return word

    @property
    def next(self) -> "Word":
        """The word after, not counting adverbs."""
        word = self.after
        while word.is_adverb:
            word = word.after
        return word

    @property
    def parsed_subject(self) -> "Word":
        """The subject that the parser gave this verb, or the verb that it helps."""
        verb = self.head if self.dep in ("aux", "auxpass") else self
        return next((word for word in reversed(verb.children) if word.dep in _SUBJECT_DEPS), EDGE)

    def onwards(self) -> Iterator["Word"]:
        """The words after this one."""
        word = self.after
        while word:
            yield word
            word = word.after

    def backwards(self) -> Iterator["Word"]:
        """The words before this one, nearest first."""
        word = self.before
        while word:
            yield word
            word = word.before


_SPELT_OUT = {"'m": "am", "'re": "are", "'s": "is", "'ve": "have", "'ll": "will", "'d": "would"}
EDGE = Word(Token("", 0, 0, "edge", ""), "", -1)


def words_of(tokens: Sequence[Token]) -> list[Word]:
    """The words to parse: no emoji or asides in brackets, a capital first, a mark at the end."""
    words: list[Word] = []
    for place, token in _spoken(tokens):
        clitic = _CLITIC.fullmatch(token.meant) if token.is_word else None
        for part in clitic.groups() if clitic else token.meant.split():
            shown = part[0] if part[0] in "!?" else part
            if shown == "i" or all(word.is_mark for word in words):
                shown = shown[0].upper() + shown[1:]
            words.append(Word(token, shown, len(words), place))
    if words and not words[-1].is_mark:
        end = words[-1].token.end
        words.append(Word(Token("", end, end, "mark", "."), ".", len(words)))
    for word, before, after in zip(words, [EDGE, *words], [*words[1:], EDGE], strict=False):
        word.before, word.after = before, after
    return words


def _spoken(tokens: Sequence[Token]) -> Iterator[tuple[int, Token]]:
    inside, started = False, False
    for index, token in enumerate(tokens):
        if token.text in ("(", ")"):
            closed = any(later.text == ")" for later in tokens[index:])
            inside = token.text == "(" and started and closed
        elif token.meant and not inside:
            started = True
            yield index, token


def annotate(words: Sequence[Word], readings: Sequence[TaggedWord]) -> None:
    """Give the words the parser's opinion."""
    for word, (tag, dep, head, probability) in zip(words, readings, strict=True):
        word.tag, word.dep, word.head, word.verb_probability = tag, dep, words[head], probability
        if head != word.index:
            word.head.children.append(word)
