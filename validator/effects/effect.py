"""A tool call, and the effects that it is read into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from typing import Any, Literal

from ..shell.scope import Word
from .destinations.destination import Destination
from .names import Trait

TargetType = Literal[
    "path",  # absolute and normalised
    "branch",  # also a tag or another ref
    "remote",  # a git remote, or a repository on a forge
    "number",  # a pull request or an issue
    "package",
    "host",
    "resource",  # a bucket, table, container, job, service: anything else with a name
    "context",  # where a resource lives: a namespace, profile, project, stage or environment
    "process",  # a process id, a name, a job, or `port:3000`
    "program",
]
# With one of these traits, paths and processes are not this machine's.
NOT_HERE: frozenset[str] = frozenset({Trait.OTHER_HOST, Trait.CONTAINER})


@dataclass(frozen=True, slots=True)
class Call:
    """A tool call under the harness's own tool and argument names."""

    tool: str
    input: Mapping[str, Any]
    cwd: str


@dataclass(frozen=True, slots=True)
class Target:
    type: TargetType
    name: str
    resolved: bool = True  # False where part of the name is only known when the call runs
    real: str = field(default="", compare=False)  # where a link leads this path, once facts have found that
    pattern: str = field(default="", compare=False)  # the glob that matched it
    maybe: tuple[str, ...] = field(default=(), compare=False)  # all that an unresolved path may turn out to be

    @property
    def spellings(self) -> tuple[str, ...]:
        """What forbids either forbids this target."""
        return (self.name, self.real) if self.real else (self.name, *self.maybe)


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that a call would do. Kinds and traits are listed in rules/catalogue.yaml."""

    kind: str
    targets: tuple[Target, ...] = ()
    traits: frozenset[str] = frozenset()
    rule: str = ""  # id of the pack rule that found it
    action: str = ""  # the words that name the act, without flags or operands: "kubectl rollout restart"
    cwd: str = ""  # where it happens; empty where a `cd` could not be followed
    content: str | None = None  # for a write: the new text, where the call shows it
    previous: str | None = None  # for an edit: the text that `content` replaces
    note: str = ""  # what facts add for the user: "discards unsaved changes in 3 files"
    details: frozenset[str] = field(default=frozenset(), compare=False)  # the traits that only lead to facts
    source: str = field(default="", compare=False)  # the commit from which git takes the files or a branch's new tip
    branch: str = field(default="", compare=False)  # that a commit goes on
    step: int = field(default=0, compare=False)  # the number of its command in the call
    after: frozenset[int] = field(default=frozenset(), compare=False)  # the steps that have succeeded if it happens
    command: str = ""  # for a kind that carries any command elsewhere: a hash of the one that it carries
    destination: Destination | None = None  # where a remote effect lands
    mentions: frozenset[str] = field(default=frozenset(), compare=False)  # the environments that its command names
    resource_types: tuple[str, ...] = ()  # where an operand gives them: "pod"
    # The simple command that it comes from, after those that started that one. Of a project's script, only its start.
    commands: tuple[Sequence[Word], ...] = field(default=(), compare=False, repr=False)
    repeats: tuple[tuple[Sequence[Word], ...], ...] = field(default=(), compare=False, repr=False)  # later `commands`
    scripted: bool = field(default=False, compare=False, repr=False)  # it stands in a script of the project's own

    def names(self, *types: TargetType) -> list[str]:
        """The names of the targets of these types, or of all targets."""
        return [target.name for target in self.targets if not types or target.type in types]

    def goes_on_branch(self, pattern: str) -> bool:
        """For a commit. The pattern is in lower case, as the names in a prohibition are."""
        return bool(self.branch) and fnmatchcase(self.branch.lower(), pattern)

    def follows(self, other: "Effect") -> bool:
        """Whether an earlier effect of the call is sure to have happened, if this one does."""
        return other.step == self.step or other.step in self.after

    def same_command(self, other: "Effect") -> bool:
        """Whether both come from the same program and subcommand."""
        return self.action == other.action

    def with_traits(self, *traits: str) -> "Effect":
        return replace(self, traits=self.traits.union(traits)) if traits else self
