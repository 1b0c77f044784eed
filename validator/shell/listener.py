"""What the walk of a script tells, and asks, whoever reads its commands."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from .scope import Scope, Word


class Listener(Protocol):
    """Is told of all that a script would do."""

    def command(self, words: Sequence[Word], scope: Scope, stdin: Word | None) -> Word:
        """Take note of a command, and return what is known of its output."""

    def read(self, file: Word, scope: Scope) -> Word: ...

    def write(self, file: Word, scope: Scope, content: Word, append: bool, piped: Word | None, since: int) -> None:
        """`piped` is the command's input. The steps with numbers above `since` ran while the file was open."""

    def cannot_fail(self, words: Sequence[Word], scope: Scope) -> bool:
        """Of a command that has just been read."""

    def is_folder(self, path: str) -> bool:
        """Whether it is sure to be one at this point of the script."""

    def astray(self) -> AbstractContextManager[None]:
        """Surrounds commands that are read again in the folder where a failed step would leave them."""

    def unreadable(self, action: str, scope: Scope) -> None: ...

    def background(self) -> AbstractContextManager[None]: ...

    def tentatively(self) -> AbstractContextManager[None]:
        """Surrounds commands that were only made out in text that does not parse."""

    def exporting(self) -> AbstractContextManager[None]:
        """Surrounds commands whose output only becomes environment variables."""

    def endless(self, name: str, scope: Scope) -> None:
        """Take note of a function that starts itself again in the background."""

    @property
    def skips_dead_branches(self) -> bool:
        """Whether to skip the branches that known words rule out."""

    @property
    def last_job(self) -> Word:
        """The value of `$!`."""
