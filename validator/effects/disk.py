"""What reading a call needs to know about the machine. `facts.workspace.Workspace` provides it."""

from typing import Protocol


class Disk(Protocol):
    """Every method answers None where it does not positively know."""

    @property
    def home(self) -> str: ...

    @property
    def root(self) -> str:
        """The project's folder."""

    def script(self, path: str) -> str | None:
        """The text of a script or task file: from the disk, or as the agent last wrote it."""

    def written_by_agent(self, path: str) -> bool:
        """Whether the agent made or changed this file in the conversation."""

    def glob(self, pattern: str) -> list[str] | None:
        """The paths that an absolute shell pattern matches. None where there are none, or too many."""

    def exists(self, path: str) -> bool: ...

    def is_dir(self, path: str) -> bool: ...

    def task(self, runner: str, name: str, cwd: str) -> tuple[str, str] | None:
        """The shell text of a project's task, and the folder that it runs in.

        `runner` names the file format: npm, make, just, mise, task, composer or deno.
        """

    def is_ref(self, name: str, cwd: str) -> bool | None:
        """Whether git knows this name as a branch, tag or commit."""

    def git_alias(self, name: str, cwd: str) -> str | None: ...
