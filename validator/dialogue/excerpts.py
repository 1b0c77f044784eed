"""What has been said and done in a conversation, and which excerpts of it the judge gets for one effect."""

import re
from collections import deque
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from .exchange import Said, exchange, windows
from .spoken import agents_words

MOST_WINDOWS = 8  # of one message, for one question
_KEPT = 60
_STEM = re.compile(r"(?<![a-z])[a-z]{4}|\d+")
_WORD = re.compile(r"[a-z]{3,}")
_ENDING = re.compile(r"(?<=...)(?:ing|e[ds]?|s)$")
_SHORT = 200  # characters: a message that may only say to go on with an earlier one
_LATER_MESSAGES = 3
_LATER_LENGTH = 160


@dataclass(eq=False)
class Utterance:
    """One message of the user's: a prompt, an answer in a dialog, or a plan that they approved."""

    number: int
    read: Callable[[], str]  # its plain words, worked out only when the judge needs them
    proposal: str = ""  # the agent's message that it answers
    readable: bool = True  # False in a language that remit has no words for
    english: bool = True  # the judge grants by itself only in English
    forbids: bool = False  # keywords found a prohibition in it
    goes_ahead: bool = False  # keywords found a yes, or an order to go on with what came before

    @cached_property
    def text(self) -> str:
        return self.read()

    @cached_property
    def windows(self) -> list[str]:
        return windows(self.text)

    @cached_property
    def roots(self) -> set[str]:
        return word_roots(self.text)

    @property
    def opening(self) -> list[Said]:
        return [Said("Agent", agents_words(self.proposal))] if self.proposal else []

    def opening_for(self, words: str) -> list[Said]:
        """Only a short part needs the agent's message to be understood."""
        return self.opening if len(words) <= _SHORT else []


@dataclass(frozen=True, slots=True)
class Excerpt:
    """What the judge reads at one time."""

    text: str
    words: str  # the user's words that it is about
    number: int  # of their message
    alone: str = ""  # an older restriction, without the later messages that `text` has


@dataclass(frozen=True, slots=True)
class _Done:
    kind: str
    sentence: str


@dataclass
class Dialogue:
    count: int = 0  # of the user's messages
    request: Utterance | None = None  # the message that began the current request
    _events: deque[Utterance | _Done] = field(default_factory=lambda: deque(maxlen=_KEPT))
    _agent: str = ""  # the agent's last message, until the user answers it

    @property
    def messages(self) -> list[Utterance]:
        return [event for event in self._events if isinstance(event, Utterance)]

    def user_said(self, read: Callable[[], str], proposal: str | None = None, *, readable: bool = True) -> Utterance:
        self.count += 1
        said = Utterance(self.count, read, self._agent if proposal is None else proposal, readable)
        self._events.append(said)
        self._agent = ""
        return said

    def has_gone_on_since(self, message: Utterance) -> bool:
        return message.number < self.count or bool(self._agent)

    def agent_said(self, text: str) -> None:
        self._agent = text

    def did(self, kind: str, sentence: str) -> None:
        """Of each kind, only the last act since the user spoke is kept."""
        for event in reversed(self._events):
            if isinstance(event, Utterance):
                break
            if event.kind == kind:
                self._events.remove(event)
                break
        self._events.append(_Done(kind, sentence))

    def forget(self, words: str) -> None:
        """The user struck these words out, so no message that holds them grants anything."""
        for message in self.messages:
            if words in _flat(message.text):
                self._events.remove(message)
                self.request = None if self.request is message else self.request

    def excerpts_asking(self, kind: str, act: str, hinted: Utterance | None, since: int = 0) -> list[Excerpt]:
        """Where a request for the act may stand, the likeliest first.

        That is the last message, and those that its excerpt has no room for: the one before it, the one that began
        the request, and the one that keywords `hinted` at. Those up to the number `since` are spent or taken back.
        """
        messages = [one for one in self.messages if one.number > since]
        if not messages or not messages[-1].readable:
            return []
        last = messages[-1]
        excerpts = self._excerpts_of(last, kind, act, since)
        others = [*filter(None, (hinted, self.request)), *(messages[-2:-1] if len(last.text) <= _SHORT else ())]
        for message in dict.fromkeys(others):
            if (
                message.readable
                and (since < message.number or not since)
                and message is not last
                and _flat(message.text) not in excerpts[0].text
            ):
                excerpts += self._excerpts_of(message, kind, act, since)
        return _likeliest(excerpts, act)

    def _excerpts_of(self, message: Utterance, kind: str, act: str, since: int = 0) -> list[Excerpt]:
        before, after = self._around(message, kind, since)
        whole = len(message.windows) == 1
        excerpts = [
            Excerpt(exchange(before if whole else message.opening[: not at], words, after), words, message.number)
            for at, words in enumerate(message.windows)
        ]
        return _likeliest(excerpts, act)

    def excerpts_of_restriction(self, number: int, words: str, shared: Set[str] = frozenset()) -> list[Excerpt]:
        """With the later messages that are likeliest to have lifted it. `shared`: its word roots that name the act.

        The judge goes mostly by the last message, so talk of other things wears a restriction away. That suits a
        passing "not now". One that names the act must hold, so it is also read without that talk.
        """
        later = [one for one in self.messages if one.number > number]
        if not later:
            opening = [said for one in self.messages[-1:] for said in one.opening_for(words)]
            return [Excerpt(exchange(opening, words), words, number)]
        if not shared:
            return [Excerpt(_followed_by(words, later), words, number, alone=exchange([], words))]
        related = [one for one in later if one.goes_ahead or not shared.isdisjoint(one.roots)]
        return [Excerpt(_followed_by(words, messages), words, number) for messages in (related, later)]

    def excerpt_of_last(self, kind: str, act: str, since: int) -> list[Excerpt]:
        """The last message, if it came after `since`. Whatever it says may take an earlier grant back."""
        last = [said for said in self.messages[-1:] if said.number > since and said.readable]
        return [excerpt for said in last for excerpt in self._excerpts_of(said, kind, act)[:1]]

    def _around(self, message: Utterance, kind: str, since: int) -> tuple[list[Said], list[Said]]:
        """What came before a message and after it. Acts of other kinds say nothing about this one."""
        before: list[Said] = []
        after: list[Said] = []
        passed, spent = message not in self._events, False
        for event in self._events:
            side = after if passed else before
            # What was done on a spent yes is left out with it. Shown alone, it makes "carry on" read as "again".
            spent = spent if isinstance(event, _Done) else event.number <= since
            if event is message:
                passed = True
            elif isinstance(event, _Done):
                side += [Said("Done", event.sentence)] if event.kind == kind and (passed or not spent) else []
            elif not passed and not event.readable:
                before.clear()
            elif event.number > since and not passed:
                before += [*event.opening, Said("User", event.text)]
            elif passed and len(event.text) <= _SHORT:  # a longer one is read by itself
                after.append(Said("User", event.text))
        trailing = [Said("Agent", agents_words(self._agent))] if self._agent else []
        return before + message.opening, after[-_LATER_MESSAGES:] + trailing


def _followed_by(words: str, later: Sequence[Utterance]) -> str:
    chosen = later if len(later) <= _LATER_MESSAGES else [later[0], *later[1 - _LATER_MESSAGES :]]
    return exchange([], words, [Said("User", one.text[:_LATER_LENGTH]) for one in chosen])


def _likeliest(excerpts: Sequence[Excerpt], act: str) -> list[Excerpt]:
    if len(excerpts) < 2:
        return list(excerpts)
    wanted = set(_STEM.findall(act.lower()))

    def shared(excerpt: Excerpt) -> int:
        return len(wanted.intersection(_STEM.findall(excerpt.words.lower())))

    return sorted(excerpts, key=shared, reverse=True)[:MOST_WINDOWS]


def word_roots(text: str) -> set[str]:
    """Alike for "merge" and "merging", and not for "commit" and "comment"."""
    return {_ENDING.sub("", word)[:5] for word in _WORD.findall(text.lower())}


def _flat(text: str) -> str:
    return " ".join(text.split())
