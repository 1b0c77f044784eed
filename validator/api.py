"""The gate in process, for programs that run an agent themselves."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from .config.documents import Document
from .config.folders import Folders
from .effects.effect import Call
from .errors import DocumentError
from .events import AboutToCall, AgentSaid, Called, Origin, UserSaid
from .gate import Gatekeeper
from .harnesses.registry import completed
from .policy.verdict import Verdict
from .store.database import Database


class Gate:
    """One conversation, kept in memory. It reads the user's and the project's configuration, and writes nothing.

    `settings` has the shape of config.yaml and lies on top of it. A broken configuration raises RemitError.
    """

    def __init__(self, project: str | os.PathLike[str] = ".", *, settings: Mapping[str, Any] | None = None) -> None:
        overrides = (Document(Path("settings"), dict(settings)),) if settings else ()
        self._keeper = Gatekeeper(Folders.of(), Database(), live=False, overrides=overrides)
        self._origin = completed(Origin("api", "api", os.path.abspath(project), environment=os.environ))
        if problem := self._keeper.setups.of(self._keeper.facts.project_root(self._origin.project)).problem:
            self.close()
            raise DocumentError(problem)

    def user_said(self, text: str) -> None:
        """Words that a person typed. Pass nothing else: only these can grant."""
        self._keeper.handle(self._origin, UserSaid(text))

    def agent_said(self, text: str) -> None:
        """The agent's last message of a turn, which a following yes accepts."""
        self._keeper.handle(self._origin, AgentSaid(text))

    def check(self, tool: str, arguments: Mapping[str, Any], *, cwd: str | os.PathLike[str] | None = None) -> Verdict:
        """The verdict on a call, such as `check("Bash", {"command": "git push"})`. Nothing is run."""
        verdict = self._keeper.handle(self._origin, AboutToCall(self._call(tool, arguments, cwd))).verdict
        assert verdict is not None
        return verdict

    def ran(
        self,
        tool: str,
        arguments: Mapping[str, Any],
        *,
        cwd: str | os.PathLike[str] | None = None,
        approved: bool = False,
    ) -> None:
        """A checked call succeeded, which spends a yes to a loss. `approved`: a person said yes to its `ask`."""
        called = Called(self._call(tool, arguments, cwd), decider="person" if approved else "machine")
        self._keeper.handle(self._origin, called)

    def close(self) -> None:
        """Stop the judge's process, if one was started."""
        self._keeper.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _call(self, tool: str, arguments: Mapping[str, Any], cwd: str | os.PathLike[str] | None) -> Call:
        return Call(tool, arguments, os.path.normpath(os.path.join(self._origin.project, cwd or ".")))
