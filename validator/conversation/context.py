"""Everything that one event is handled against."""

from dataclasses import dataclass, field
from typing import Any, get_args

from ..config.folders import Folders
from ..config.settings import Mode, Settings, is_unattended
from ..config.setup import Setup
from ..effects.effect import Effect
from ..events import Origin
from ..store.event_log import EventLog
from .state import Conversation

_MODES: tuple[Mode, ...] = get_args(Mode)


@dataclass(frozen=True, slots=True)
class Context:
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

    @property
    def mode(self) -> Mode:
        if "validate.mode" in self.settings.managed:
            return self.settings.mode
        named = self.origin.environment.get("REMIT_MODE", "").strip().lower()
        return next((mode for mode in _MODES if mode == named), self.settings.mode)

    @property
    def shadow(self) -> bool:
        return self.live and self.settings.shadow

    @property
    def unattended(self) -> bool:
        return self.live and is_unattended(self.settings, self.origin.environment)

    def sentence(self, effect: Effect) -> str:
        return self.setup.rules.catalogue.sentence(effect, self.root, str(self.folders.home))

    def log(self, event: str, **fields: Any) -> None:
        if self.settings.logging:
            self.event_log.write(event, sessionID=self.origin.session, **fields)
            self.logged.append({"event": event, "sessionID": self.origin.session, **fields})
