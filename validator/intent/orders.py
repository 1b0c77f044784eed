"""An act that the user asked for, in the message that it came in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from ..dialogue.excerpts import Utterance
from .grammar.phrases import Phrase
from .names import looks_like_path
from .words.acts import Pattern
from .words.lexicon import NOTHING, Term

_CONTENTLESS = frozenset(
    {"filler", "determiner", "pronoun", "plain", "several", "anything", "else", "particle", "place", "toward", "naming"}
    | {"limit", "for-now", "lasting", "unasked", "ask", "hedge", "myself", "including", "question", "light"}
    | {"subject", "auxiliary", "relative", "flag", "break", "and", "or"}
)


def is_content(term: Term) -> bool:
    """Whether a term says something of a target."""
    return term.name or bool(term.nouns) or _CONTENTLESS.isdisjoint(term.roles)


def _heads(terms: list[Term]) -> list[Term]:
    """Without the nouns that are part of a longer one: "the PR description" is no pull request."""
    return [term for term, after in zip(terms, [*terms[1:], None], strict=False) if not (after and after.nouns)]


def head_nouns(terms: list[Term]) -> frozenset[str]:
    return NOTHING.union(*(term.nouns for term in _heads(terms)))


@dataclass(eq=False)
class Message:
    """What the orders of one message share."""

    source: str
    proposed: bool = False  # the agent wrote it and the user agreed, so it must name the target of a loss
    kept: list[Term] = field(default_factory=list)  # what it says is still wanted
    verbs: set[str] = field(default_factory=set)  # of its orders
    terms: list[Term] = field(default_factory=list)  # of its orders and remarks
    phrases: list[Phrase] = field(default_factory=list)  # of its orders
    utterance: Utterance | None = None  # None for a file or a report
    plain: bool = False  # it holds short, direct orders and nothing else
    recall: Callable[[], list[Term]] = list

    @cached_property
    def earlier(self) -> list[Term]:
        """The names in the message that this one answers."""
        return self.recall()

    @cached_property
    def nouns(self) -> frozenset[str]:
        return NOTHING.union(*(term.nouns for term in self.terms))

    @cached_property
    def marks(self) -> frozenset[str]:
        return NOTHING.union(*(term.marks for term in self.terms))

    @cached_property
    def named(self) -> list[Term]:
        return list({term.text: term for term in self.terms if term.name}.values())[:400]


@dataclass(eq=False)
class Order:
    phrase: Phrase
    message: Message
    serial: int = 0  # orders, bans and approvals are numbered together, since the later word wins
    request: int = 0  # the number of the request that it belongs to
    standing: bool = False
    from_file: bool = False
    vouched: bool = False  # the user has seen how it was read, so the judge need not agree
    line: int = 0
    used: dict[str, set[tuple[str, ...]]] = field(default_factory=dict)  # kind and strengths -> targets done

    @property
    def verbs(self) -> frozenset[str]:
        return self.phrase.verb.verbs

    @property
    def text(self) -> str:
        return self.phrase.text

    @cached_property
    def object(self) -> list[Term]:
        return self.phrase.object()

    @cached_property
    def marks(self) -> frozenset[str]:
        return self.phrase.marks()

    @cached_property
    def content(self) -> list[Term]:
        return [term for term in self.phrase.direct if is_content(term)]

    @cached_property
    def around(self) -> list[Term]:
        """The content of where it acts, and of what it goes to."""
        return [term for term in (*self.phrase.place, *self.phrase.toward) if is_content(term)]

    @cached_property
    def points_back(self) -> bool:
        """Its object is "it", "them" or nothing at all."""
        return not any(
            term.name or term.nouns or not (term.marks or "qualifier" in term.roles) for term in self.content
        )

    @cached_property
    def plural(self) -> bool:
        direct = self.phrase.direct
        return any(term.plural for term in _heads(direct)) or any("several" in term.roles for term in direct)

    @cached_property
    def direct_nouns(self) -> frozenset[str]:
        pointing = self.points_back and any("pronoun" in term.roles for term in self.phrase.direct)
        return head_nouns(self.earlier if pointing else self.phrase.direct)

    @cached_property
    def earlier(self) -> list[Term]:
        """What its message says before it."""
        return [*takewhile(lambda term: term not in self.phrase.direct, self.message.terms)][-12:]

    @cached_property
    def nouns(self) -> frozenset[str]:
        return self.direct_nouns.union(head_nouns(self.phrase.place), head_nouns(self.phrase.toward))

    def paths(self) -> list[str]:
        return [term.text for term in self.object if term.name and looks_like_path(term.text)]

    def meets(self, patterns: Iterable[Pattern]) -> Pattern | None:
        verbs = self.verbs
        for pattern in patterns:
            if pattern.verb in verbs or (pattern.verb == "any" and not self.only_looks):
                nouns = self.nouns if pattern.anywhere else self.direct_nouns
                if not pattern.noun or pattern.noun in nouns:
                    return pattern
        return None

    @property
    def only_looks(self) -> bool:
        """It asks for no change: an explanation, a search, a test run."""
        return not self.verbs.isdisjoint(("look", "test", "execute"))
