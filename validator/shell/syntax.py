"""The shapes of a shell script, with only what is needed to tell which commands it runs."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


class LiteralText(NamedTuple):
    text: str
    quoted: bool


@dataclass(slots=True)
class Variable:
    name: str
    quoted: bool
    operator: str = ""  # as in ${name:-argument}; "?" + anything for a form that remit does not compute
    argument: "Parts" = ()
    subscript: str = ""


@dataclass(slots=True)
class Substitution:
    body: "Node"
    quoted: bool


@dataclass(slots=True)
class ProcessSubstitution:
    body: "Node"
    receives: bool  # >(...) rather than <(...)


@dataclass(slots=True)
class Arithmetic:
    parts: "Parts"
    changes: tuple[str, ...] = ()  # the variables that it sets


Part: TypeAlias = LiteralText | Variable | Substitution | ProcessSubstitution | Arithmetic
Parts: TypeAlias = tuple[Part, ...]  # one word, before expansion


@dataclass(slots=True)
class Assignment:
    name: str
    values: tuple[Parts, ...]
    array: bool = False
    appends: bool = False


@dataclass(slots=True)
class Redirect:
    operator: str  # a heredoc is "<<<" too
    descriptor: str
    word: Parts


@dataclass(slots=True)
class Simple:
    words: tuple[Parts, ...]
    assignments: tuple[Assignment, ...] = ()
    redirects: tuple[Redirect, ...] = ()


@dataclass(slots=True)
class Declaration:
    """`export`, `local` and their kin."""

    words: tuple[Parts, ...]
    assignments: tuple[Assignment, ...]


@dataclass(slots=True)
class TestExpression:
    """Words that are expanded and not run, as in `[[ ... ]]`."""

    parts: Parts
    words: tuple[Parts, ...] = ()  # of a test that is one plain comparison


@dataclass(slots=True)
class Block:
    nodes: tuple["Node", ...]


@dataclass(slots=True)
class Pipeline:
    stages: tuple["Node", ...]


@dataclass(slots=True)
class Chain:
    """Commands joined by && and ||. Each link has the operator before it."""

    links: tuple[tuple[str, "Node"], ...]


@dataclass(slots=True)
class Negated:
    body: "Node"


@dataclass(slots=True)
class Subshell:
    body: "Node"
    background: bool = False


@dataclass(slots=True)
class Branches:
    """The first arm runs if the condition holds, and else the second, if there is one."""

    condition: "Node"
    arms: tuple["Node", ...]


@dataclass(slots=True)
class Case:
    subject: Parts
    patterns: tuple[tuple[Parts, ...], ...]
    arms: tuple["Node", ...]
    falls_through: bool


@dataclass(slots=True)
class For:
    name: str
    words: tuple[Parts, ...]
    body: "Node"


@dataclass(slots=True)
class Loop:
    condition: "Node"
    body: "Node"


@dataclass(slots=True)
class Function:
    name: str
    body: "Node"


@dataclass(slots=True)
class Redirected:
    body: "Node"
    redirects: tuple[Redirect, ...]


@dataclass(slots=True)
class Unreadable:
    """Text that does not parse, with the commands that can still be made out in it."""

    glimpsed: tuple["Node", ...] = ()


Node: TypeAlias = (
    Simple
    | Declaration
    | TestExpression
    | Block
    | Pipeline
    | Chain
    | Negated
    | Subshell
    | Branches
    | Case
    | For
    | Loop
    | Function
    | Redirected
    | Unreadable
)
