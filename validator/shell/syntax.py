"""The shapes of a shell script, with only what is needed to tell which commands it runs."""

from typing import NamedTuple, TypeAlias


class Text(NamedTuple):
    text: str
    quoted: bool


class Variable(NamedTuple):
    name: str
    quoted: bool
    operator: str = ""  # as in ${name:-argument}; "?" + anything for a form that remit does not compute
    argument: "Parts" = ()
    subscript: str = ""


class Substitution(NamedTuple):
    body: "Node"
    quoted: bool


class ProcessSubstitution(NamedTuple):
    body: "Node"
    receives: bool  # >(...) rather than <(...)


class Arithmetic(NamedTuple):
    parts: "Parts"


Part: TypeAlias = Text | Variable | Substitution | ProcessSubstitution | Arithmetic
Parts: TypeAlias = tuple[Part, ...]  # one word, before expansion


class Assignment(NamedTuple):
    name: str
    values: tuple[Parts, ...]
    array: bool = False
    appends: bool = False


class Redirect(NamedTuple):
    operator: str  # a heredoc is "<<<" too
    descriptor: str
    word: Parts


class Simple(NamedTuple):
    words: tuple[Parts, ...]
    assignments: tuple[Assignment, ...] = ()
    redirects: tuple[Redirect, ...] = ()


class Declaration(NamedTuple):
    """`export`, `local` and their kin."""

    words: tuple[Parts, ...]
    assignments: tuple[Assignment, ...]


class Test(NamedTuple):
    """Words that are expanded and not run, as in `[[ ... ]]`."""

    parts: Parts
    words: tuple[Parts, ...] = ()  # of a test that is one plain comparison


class Block(NamedTuple):
    nodes: tuple["Node", ...]


class Pipeline(NamedTuple):
    stages: tuple["Node", ...]


class Chain(NamedTuple):
    """Commands joined by && and ||. Each link has the operator before it."""

    links: tuple[tuple[str, "Node"], ...]


class Subshell(NamedTuple):
    body: "Node"
    background: bool = False


class Branches(NamedTuple):
    """The first arm runs if the condition holds, and else the second, if there is one."""

    condition: "Node"
    arms: tuple["Node", ...]


class Case(NamedTuple):
    subject: Parts
    patterns: tuple[tuple[Parts, ...], ...]
    arms: tuple["Node", ...]
    falls_through: bool


class For(NamedTuple):
    name: str
    words: tuple[Parts, ...]
    body: "Node"


class Loop(NamedTuple):
    condition: "Node"
    body: "Node"


class Function(NamedTuple):
    name: str
    body: "Node"


class Redirected(NamedTuple):
    body: "Node"
    redirects: tuple[Redirect, ...]


class Unreadable(NamedTuple):
    """Text that does not parse, with the commands that can still be made out in it."""

    glimpsed: tuple["Node", ...] = ()


Node: TypeAlias = (
    Simple
    | Declaration
    | Test
    | Block
    | Pipeline
    | Chain
    | Subshell
    | Branches
    | Case
    | For
    | Loop
    | Function
    | Redirected
    | Unreadable
)
