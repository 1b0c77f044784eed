"""What reading a call needs to know about the machine. `facts.workspace.Workspace` provides it."""

from typing import NamedTuple, Protocol


class TaskText(NamedTuple):
    text: str  # as shell
    folder: str  # where it runs
    files: tuple[str, ...] = ()  # what it was read from


class Disk(Protocol):
    """Every method answers None where it does not positively know."""

    @property
    def home(self) -> str: ...

    @property
    def root(self) -> str:
        """The project's folder."""

    def script(self, path: str) -> str | None:
        """The text of a script or task file: from the disk, or as the agent last wrote it."""

    def variable(self, name: str) -> str | None:
        """Its value for the hook that fired. It may hold a credential, so it must never become part of an effect."""

    def written_by_agent(self, path: str) -> bool:
        """Whether the agent made or changed this file in the conversation."""

    def glob(self, pattern: str, wide: bool = False) -> list[str] | None:
        """The paths that an absolute shell pattern matches. None where there are none, or too many.

        A `wide` one also matches hidden names, and in any case.
        """

    def exists(self, path: str) -> bool: ...

    def is_dir(self, path: str) -> bool: ...

    def can_write(self, folder: str) -> bool: ...

    def real(self, path: str) -> str:
        """The path with its links resolved. Each `..` is taken from where they lead."""

    def contents(self, path: str) -> list[str] | None:
        """The files in a folder or an archive, by their names inside it."""

    def task(self, runner: str, name: str, cwd: str) -> TaskText | None:
        """One of the project's tasks. `runner` is a key of `task-files` in rules/programs.yaml."""

    def is_ref(self, name: str, cwd: str) -> bool | None:
        """Whether git knows this name as a branch, tag or commit."""

    def git_alias(self, name: str, cwd: str) -> str | None: ...
