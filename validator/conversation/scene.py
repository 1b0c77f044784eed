"""Everything that one event is handled against."""

from dataclasses import dataclass, field
from typing import Any

from ..config.folders import Folders
from ..config.settings import Settings
from ..config.setup import Setup
from ..events import Origin
from ..store.event_log import EventLog
from .state import Conversation


@dataclass(frozen=True, slots=True)
class Scene:
    origin: Origin
    conversation: Conversation
    root: str  # the project that the harness works in; an agent that the agent started can have another
    delegated: bool  # an agent wrote this session's prompts
    setup: Setup
    folders: Folders
    live: bool  # False in a check, a replay or the API, which write no file
    event_log: EventLog
    logged: list[dict[str, Any]] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    def log(self, event: str, **fields: Any) -> None:
        if self.settings["logging"]:
            self.event_log.write(event, sessionID=self.origin.session, **fields)
            self.logged.append({"event": event, "sessionID": self.origin.session, **fields})
