"""An act that the user asked for, in the message that it came in."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from .lexicon import NOTHING, Term
from .phrases import Phrase

_CONTENTLESS = frozenset(
    "filler determiner pronoun plain several limit brief lasting unasked particle place toward subject auxiliary naming "
    "flag ask hedge relative myself frame-end break and or light including".split()
)


def is_content(term: Term) -> bool:
    """Whether a term says something of a target."""
    return term.name or _CONTENTLESS.isdisjoint(term.roles)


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
    only: list[Term] = field(default_factory=list)  # "yes, but only fix/a"
    verbs: set[str] = field(default_factory=set)  # of its orders
    terms: list[Term] = field(default_factory=list)  # of its orders and remarks
    earlier: list[Term] = field(default_factory=list)  # the names in the message that it answers

    @cached_property
    def nouns(self) -> frozenset[str]:
        linked = {"pr"} if any("/pull/" in term.text for term in self.terms if term.name) else set()
        return NOTHING.union(*(term.nouns for term in self.terms), linked)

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
    names_before: int = 0  # how many of the message's groups of names come before it
    serial: int = 0  # orders, bans and approvals are numbered together, since the later word wins
    request: int = 0  # the number of the request that it belongs to
    standing: bool = False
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
    def points_back(self) -> bool:
        """Its object is "it", "them" or nothing at all."""
        return not any(term.name or term.nouns or not (term.marks or "qualifier" in term.roles) for term in self.content)

    @cached_property
    def plural(self) -> bool:
        return any(term.plural or "several" in term.roles for term in self.phrase.direct)

    @cached_property
    def direct_nouns(self) -> frozenset[str]:
        nouns = head_nouns(self.phrase.direct)
        if any("pronoun" in term.roles for term in self.phrase.direct) and self.points_back:
            nouns |= head_nouns(self.phrase.before[-12:])
        if any(_links_pr(term) for term in self.phrase.direct):
            nouns |= {"pr"}
        around = self.object
        if any(one.text in ("a", "separate", "new") and "pr" in two.nouns for one, two in zip(around, around[1:], strict=False)):
            nouns |= {"pr"} & head_nouns(around)  # "do it in a separate PR"
        return nouns

    @cached_property
    def nouns(self) -> frozenset[str]:
        linked = {"pr"} if any(_links_pr(term) for term in self.object) else set()
        return self.direct_nouns.union(head_nouns(self.phrase.place), head_nouns(self.phrase.toward), linked)

    def meets(self, patterns: Iterable[tuple[str, str]]) -> tuple[str, str] | None:
        verbs = self.verbs
        for verb, noun in patterns:
            # What is created, deleted or closed is the direct object: "add a test to the PR" opens none.
            if verb in verbs and (not noun or noun in (self.direct_nouns if verb in _OF_DIRECT_OBJECT else self.nouns)):
                return verb, noun
        return None

    @property
    def only_looks(self) -> bool:
        """It asks for no change: an explanation, a search, a test run."""
        verbs, direct = self.verbs, self.phrase.direct
        for_me = bool(direct) and direct[0].text in ("me", "us")
        return for_me or not verbs.isdisjoint(("look", "test", "wonder", "keep")) or ("run" in verbs and self.phrase.verb.key in ("run", "rerun", "execute"))


_OF_DIRECT_OBJECT = frozenset({"create", "delete", "close", "stop", "reset", "run", "start", "restart", "address", "apply"})


def _links_pr(term: Term) -> bool:
    return term.name and ("/pull/" in term.text or term.text.startswith("pr#"))
