"""How each clause of a sentence is linked to the rest.

A statistical parser joins anything into one tree, so its tree cannot show a fragment or a run-on.
Counting can. The start of a sentence opens a place for one verb, and so does each "because",
"who" or semicolon. Each finite verb fills the latest open place. If the first place is never
filled, the sentence is a fragment. If a verb with its own subject finds no place, and nothing
before it invites a clause ("I think", "the cake I made"), it is loose: a run-on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from judge.writing.analysis import links, relatives
from judge.writing.analysis.finite import is_command, is_inverted
from judge.writing.analysis.phrases import Phrase, phrase_ending
from judge.writing.analysis.words import EDGE, Word


class Link(Enum):
    MAIN = auto()
    JOINED = auto()  # after "and", "but", "so", a semicolon or a quotation mark
    SHARED = auto()  # a further verb of an earlier subject
    SUBORDINATE = auto()
    RELATIVE = auto()
    COMPLEMENT = auto()  # "I think | it is"
    LOOSE = auto()


@dataclass(slots=True)
class Clause:
    """`opener` made a place for it. `subject` is set only where it precedes the verb."""

    verb: Word
    link: Link
    subject: Phrase | None = None
    opener: Word = EDGE
    command: bool = False
    inverted: bool = False

    @property
    def first(self) -> Word:
        return self.subject.first if self.subject else self.verb

    @property
    def stands_alone(self) -> bool:
        return self.link in (Link.MAIN, Link.JOINED, Link.LOOSE)

    def invites(self, later: "Clause", *, main_due: bool) -> bool:
        return links.invites_clause(later.first, self.verb, self.opener, main_due=main_due)


@dataclass(slots=True)
class _Place:
    """Room for a verb. A `doubtful` one is lost unless its subject directly follows `opener`."""

    link: Link
    opener: Word
    doubtful: bool = False
    subject: Phrase | None = None


@dataclass
class _Scan:
    places: list[_Place] = field(default_factory=lambda: [_Place(Link.MAIN, EDGE)])
    clauses: list[Clause] = field(default_factory=list)

    def read(self, word: Word) -> None:
        if self._is_command(word):
            self._fill(Clause(word, Link.MAIN, command=True))
        elif word.finite:
            self._verb(word)
        elif word.lower == ",":
            self._keep_subject(word)
        elif links.breaks(word):
            self.places = [place for place in self.places if not place.doubtful]
            if not self._awaits_main():
                self.places.append(_Place(Link.JOINED, word))
        elif kind := links.opens(word):
            self._open(word, kind)

    def _awaits_main(self) -> bool:
        return bool(self.places) and self.places[-1].link in (Link.MAIN, Link.JOINED)

    def _floor(self) -> int:
        """The index of the last word that cannot be part of the next subject."""
        verb = self.clauses[-1].verb.index if self.clauses else -1
        sure = (place.opener.index for place in self.places if not place.doubtful)
        return max((verb, *sure))

    def _open(self, word: Word, kind: links.Opening) -> None:
        self._keep_subject(word)
        if kind.subordinates and links.promises_main_clause(word) and not self._awaits_main():
            self.places.append(_Place(Link.JOINED if self._has_main() else Link.SUBORDINATE, word))
        link = Link.SUBORDINATE if kind.subordinates else Link.RELATIVE
        self.places.append(_Place(link, word, kind.doubtful))

    def _has_main(self) -> bool:
        return any(clause.stands_alone for clause in self.clauses)

    def _keep_subject(self, word: Word) -> None:
        """Remember a subject that is being parted from its verb: "my dad, who is kind, gives"."""
        last = word.before.before if word.before.is_preposition else word.before
        is_gerund = last.tag == "VBG" and not last.before
        if self.places and not self.places[-1].subject and (last.is_nominal or is_gerund):
            floor = self._floor()
            if last.index > floor:
                phrase = phrase_ending(last, floor)
                if not links.is_governed(phrase) and not phrase.is_time:
                    self.places[-1].subject = phrase

    def _is_command(self, word: Word) -> bool:
        if not word.token.is_word or not self._awaits_main() or not links.could_begin(word):
            return False
        if word.finite and (is_inverted(word) or word.previous.is_nominal):
            return False
        # "The boys, who are tall, play" has its subject. "Boys, play outside" has none.
        subject = self.places[-1].subject
        commas = sum(earlier.lower == "," for earlier in word.backwards())
        if (
            subject
            and subject.head.tag != "VBG"
            and (commas > 1 or (self.clauses and self.clauses[-1].link is Link.RELATIVE))
        ):
            return False
        return is_command(word) and not links.begins_subject(word)

    def _verb(self, verb: Word) -> None:
        if is_inverted(verb):
            self._question(verb)
            return
        last, floor = verb.previous, self._floor()
        subject = phrase_ending(last, floor) if last.is_nominal and last.index > floor else None
        if subject and self.places and subject.first is self.places[-1].opener:
            subject = None if subject.first is last else subject._replace(first=subject.first.after)
        first = subject.first if subject else verb
        while self.places and self.places[-1].doubtful:
            if links.leads_to(self.places[-1].opener, first):
                break
            self.places.pop()
        if subject and not links.is_governed(subject):
            self._with_subject(Clause(verb, Link.LOOSE, subject))
        else:
            self._without_subject(verb, subject)

    def _question(self, verb: Word) -> None:
        while self.places and self.places[-1].link is Link.RELATIVE:
            self.places.pop()
        clause = Clause(verb, Link.JOINED, inverted=True)
        if self.places and self.places[-1].opener.after is verb and len(self.places) > 1:
            self.places.pop()  # "When did you come?"
        self._fill(clause)

    def _with_subject(self, clause: Clause) -> None:
        assert clause.subject
        earlier = self.clauses[-1] if self.clauses else None
        place = self.places[-1] if self.places else None
        if place and place.opener and links.leads_to(place.opener, clause.first):
            self._fill(clause)
        elif earlier and (connector := self._connector(clause.first)):
            if place and place.opener.index > connector.index:
                self._fill(clause)
            elif place and connector.before.lower == "," and connector.lower != "and":
                self._fill(clause)  # "Because it rained, so we left" is wrong, but no fragment
            else:
                self._add(clause, Link.JOINED if self._has_main() else earlier.link, connector)
        elif relatives.describes_noun(clause.subject, clause.verb, first_clause=not earlier):
            self._keep_subject(clause.first)
            self._add(clause, Link.RELATIVE)
        elif earlier and earlier.invites(clause, main_due=bool(place)):
            self._add(clause, Link.COMPLEMENT)
        elif place:
            self._fill(clause)
        elif relatives.may_describe_noun(clause.subject, clause.verb):
            self._add(clause, Link.RELATIVE)
        elif not self._take_over(clause):
            self.clauses.append(clause)

    def _connector(self, first: Word) -> Word:
        connector = links.connector_before(first, self.clauses[-1].verb)
        # "Although it is old and near the road | the house is quiet": the main clause is due.
        is_far = connector and connector.next.is_preposition
        return EDGE if is_far and self._awaits_main() else connector

    def _without_subject(self, verb: Word, governed: Phrase | None) -> None:
        before = verb.previous
        place = self.places[-1] if self.places else None
        joined = before.tag == "CC" or before.lower == "then" or verb.before.lower == "then"
        if self.clauses and joined and not (place and place.opener.index > self._last_verb()):
            self._add(Clause(verb, Link.SHARED), Link.SHARED)
        elif place:
            self._fill(
                Clause(verb, place.link, place.subject or self._after_opening(governed, verb))
            )
        elif before.lower == "," or not self._take_over(Clause(verb, Link.LOOSE)):
            is_simple = all(clause.link in (Link.MAIN, Link.SHARED) for clause in self.clauses)
            fresh = links.fresh_subject(governed, verb) if is_simple else None
            self.clauses.append(Clause(verb, Link.LOOSE if fresh else Link.SHARED, fresh))

    def _after_opening(self, governed: Phrase | None, verb: Word) -> Phrase | None:
        """The subject that an opening phrase or clause seemed to swallow."""
        if self.clauses:
            follows_opening = self.clauses[0].link is Link.SUBORDINATE and self._awaits_main()
            return links.hidden_subject(governed, verb) if follows_opening else None
        start = list(verb.backwards())[-1:]
        opens = bool(start) and not start[0].starts_phrase and start[0].tag != "TO"
        is_gerund = opens and start[0].tag == "VBG" and start[0].lower != "having"
        return (
            links.hidden_subject(governed, verb)
            if opens and not is_gerund and not links.may_invert(verb)
            else None
        )

    def _last_verb(self) -> int:
        return self.clauses[-1].verb.index

    def _take_over(self, clause: Clause) -> bool:
        """Give a clause the place of an earlier one that can be read as describing a noun."""
        earlier = self.clauses[-1]
        if earlier.command or earlier.inverted or not earlier.subject:
            return False
        if not clause.subject and links.may_be_participle(earlier.verb, clause.verb):
            # "The laptop covered in stickers is mine."
            earlier.verb.finite, earlier.verb.tag = False, "VBN"
            earlier.verb = clause.verb
            return True
        if earlier.link is not Link.MAIN or (len(self.clauses) == 1 and not earlier.first.before):
            return False
        invited = len(self.clauses) > 1 and self.clauses[-2].invites(earlier, main_due=False)
        if invited or relatives.may_describe_noun(earlier.subject, earlier.verb):
            # "If you like the cake I made you can have it."
            clause.link, earlier.link = earlier.link, Link.RELATIVE
            self.clauses.append(clause)
            return True
        return False

    def _fill(self, clause: Clause) -> None:
        if self.places:
            place = self.places.pop()
            clause.link, clause.opener = place.link, place.opener
        self.clauses.append(clause)

    def _add(self, clause: Clause, link: Link, opener: Word = EDGE) -> None:
        clause.link, clause.opener = link, opener
        self.clauses.append(clause)


def find_clauses(words: Sequence[Word]) -> list[Clause]:
    """The clauses in order. The words must have their finite verbs marked."""
    scan = _Scan()
    for word in words:
        scan.read(word)
    return scan.clauses
