"""An act that the user asked for, in the message that it came in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from .grammar.phrases import Phrase
from .names import looks_like_path, version_of
from .words.acts import Pattern
from .words.lexicon import NOTHING, Term

_CONTENTLESS = frozenset(
    {"filler", "determiner", "pronoun", "plain", "several", "anything", "else", "particle", "place", "toward", "naming"}
    | {"limit", "brief", "lasting", "unasked", "ask", "hedge", "myself", "including", "question", "light"}
    | {"subject", "auxiliary", "relative", "flag", "break", "and", "or"}
)
_NAMEABLE = 120  # terms


def is_content(term: Term) -> bool:
    """Whether a term says something of a target."""
    return term.name or bool(term.nouns) or _CONTENTLESS.isdisjoint(term.roles)


def may_name(term: Term) -> bool:
    """A name, or a word that no list has: "zod", "kafka"."""
    return term.name or not (term.roles or term.verbs or term.nouns or term.marks)


def head_nouns(terms: list[Term]) -> frozenset[str]:
    """The classes of the nouns that are not part of a longer one: "the PR description" is no pull request."""
    following = [*terms[1:], None]
    return NOTHING.union(
        *(term.nouns for term, after in zip(terms, following, strict=False) if not (after and after.nouns))
    )


@dataclass(eq=False)
class Message:
    """What the orders of one message share."""

    source: str
    proposed: bool = False  # the agent wrote it and the user agreed, so it must name the target of a loss
    names: list[list[Term]] = field(default_factory=list)  # of each sentence that has some, outside its orders
    kept: list[Term] = field(default_factory=list)  # what it says is still wanted
    excluded: list[Term] = field(default_factory=list)  # "Not upstream."
    only: list[Term] = field(default_factory=list)  # "yes, but only fix/a"
    verbs: set[str] = field(default_factory=set)  # of its orders
    onto: set[str] = field(default_factory=set)  # the marks of where it commits or merges to
    terms: list[Term] = field(default_factory=list)  # of its orders and remarks
    recall: Callable[[], list[Term]] = list

    @cached_property
    def earlier(self) -> list[Term]:
        """The names, and the words that may be names, in the message that this one answers."""
        return self.recall()

    @cached_property
    def nouns(self) -> frozenset[str]:
        linked = {"pr"} if any("/pull/" in term.text for term in self.terms if term.name) else set()
        return NOTHING.union(*(term.nouns for term in self.terms), linked)

    @cached_property
    def marks(self) -> frozenset[str]:
        return NOTHING.union(*(term.marks for term in self.terms))

    @property
    def nameable(self) -> list[Term]:
        unlisted = {term.text: term for term in self.terms[:_NAMEABLE] if not term.name and may_name(term)}
        return [*self.named, *unlisted.values()]

    @cached_property
    def named(self) -> list[Term]:
        return list({term.text: term for term in self.terms if term.name}.values())[:400]


@dataclass(eq=False)
class Order:
    phrase: Phrase
    message: Message
    names_before: int = 0  # how many of the message's groups of names come before it
    serial: int = 0  # orders, bans and approvals are numbered together, since the later word wins
    request: int = 0  # the number of the request that it belongs to
    standing: bool = False
    from_file: bool = False
    withheld: bool = False  # agreed to with a reservation that remit can't read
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
    def items(self) -> list[list[Term]]:
        """The content of each thing that its direct object lists."""
        items: list[list[Term]] = [[]]
        for term in self.phrase.direct:
            if "break" in term.roles:
                items.append([])
            elif is_content(term):
                items[-1].append(term)
        return items

    @cached_property
    def points_back(self) -> bool:
        """Its object is "it", "them" or nothing at all."""
        return not any(
            term.name or term.nouns or not (term.marks or "qualifier" in term.roles) for term in self.content
        )

    @cached_property
    def plural(self) -> bool:
        direct = self.phrase.direct
        heads = (one for one, after in zip(direct, [*direct[1:], None], strict=False) if not (after and after.nouns))
        return any(term.plural for term in heads) or any("several" in term.roles for term in direct)

    @cached_property
    def in_code(self) -> bool:
        """It acts within a program's text: "remove it from the handler"."""
        return any(
            term.nouns & {"part", "feature", "code", "docs"} and "resource" not in term.nouns
            for term in self.phrase.place
        )

    @cached_property
    def direct_nouns(self) -> frozenset[str]:
        nouns = head_nouns(self.phrase.direct)
        if any("pronoun" in term.roles for term in self.phrase.direct) and self.points_back:
            nouns |= head_nouns(self.phrase.before[-12:])
        if any(_links_pr(term) for term in self.phrase.direct):
            nouns |= {"pr"}
        if "cutting" in self.phrase.verb.hints and any(version_of(term.text) for term in self.content):
            nouns |= {"edition", "release"}
        around = self.object
        for one, two in pairwise(term for term in around if "remote" not in term.nouns):
            if "fresh" in one.hints:
                nouns |= two.nouns & {"pr", "issue"} & head_nouns(around)  # "do it in a separate PR"
        return nouns

    @cached_property
    def nouns(self) -> frozenset[str]:
        linked = {"pr"} if any(_links_pr(term) for term in self.object) else set()
        return self.direct_nouns.union(head_nouns(self.phrase.place), head_nouns(self.phrase.toward), linked)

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
        direct = self.phrase.direct
        for_me = bool(direct) and "for-speaker" in direct[0].hints and "grant" in self.verbs
        return for_me or not self.verbs.isdisjoint(("look", "test", "wonder", "execute"))


def _links_pr(term: Term) -> bool:
    return term.name and ("/pull/" in term.text or term.text.startswith("pr#"))
