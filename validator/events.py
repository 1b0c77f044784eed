"""What a harness tells remit and what remit says back, in terms that no harness owns."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from .effects.effect import Call
from .policy.verdict import Verdict

Decider = Literal["person", "machine"]


@dataclass(frozen=True, slots=True)
class Began:
    compacted: bool = False  # the agent has lost its memory of the conversation


@dataclass(frozen=True, slots=True)
class UserSaid:
    text: str
    turn: str = ""
    by_person: bool = True
    command_files: tuple[Path, ...] = ()  # for a slash command: where its body may be, the likeliest first


@dataclass(frozen=True, slots=True)
class AgentSaid:
    """The agent's last message of a turn."""

    text: str
    schedules: tuple[str, ...] = ()  # prompts that will come back looking like the user's
    retried: bool = False  # a hook already sent the agent back once in this turn
    problem: str = ""  # why the harness could not hand the message over


@dataclass(frozen=True, slots=True)
class AboutToCall:
    call: Call
    id: str = ""
    schedules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Called:
    """The call ran. Its dialog answers count only now, since the agent can fill them in beforehand."""

    call: Call
    id: str = ""
    succeeded: bool = True
    answers: tuple[tuple[str, str], ...] = ()  # (question, what the user picked)
    plan: str = ""  # a plan that the user approved
    decider: Decider | None = None  # who answered an ask. None: the transcript will say
    running: bool = False  # it was only started, and goes on in the background


@dataclass(frozen=True, slots=True)
class Declined:
    """The call got a no in the harness's dialog, and did not run."""

    call: Call
    id: str = ""


@dataclass(frozen=True, slots=True)
class Deleted:
    pass


@dataclass(frozen=True, slots=True)
class HostAsks:
    """The harness is about to ask the user about a call that remit has already ruled on."""

    call: Call


@dataclass(frozen=True, slots=True)
class DigestWanted:
    pass


News = Began | UserSaid | AgentSaid | Called | Declined | Deleted | HostAsks | DigestWanted  # these need no decision
Event = AboutToCall | News


class Transcript(Protocol):
    """The harness's own record of a conversation."""

    def events(self) -> Iterator[Event]: ...

    def recent_turns(self) -> set[str]:
        """The ids of the last prompts, found without reading all of it. Empty where it has no such ids."""

    def decider(self, call_id: str) -> Decider | None:
        """Who let this call run. None while that is not yet written."""


@dataclass(frozen=True, slots=True)
class Origin:
    """Where an event comes from."""

    harness: str
    session: str
    project: str  # the folder that the harness was started in
    turn: str = ""  # the id of the prompt being worked on, where the harness gives one
    mode: Literal["default", "plan", "auto"] = "default"
    can_ask: bool = True  # False where an ask must become a refusal
    has_permissions: bool = True  # False where the harness never asks, so that a deferred call would just run
    subagent: bool = False
    parent: str = ""  # the session whose agent started this one
    # Set where a subagent names no parent. A session that begins with this event belongs to the last to use this tool.
    delegating_tool: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)  # the hook's, never the service's
    instruction_files: Callable[[], list[Path]] = list  # the user's own, outside the project
    project_instructions: tuple[str, ...] = ()  # the names of instruction files, below the project's root
    instruction_overrides: tuple[tuple[str, str], ...] = ()  # the first name hides the second in its folder
    digest_folder: str = ""  # below the project's root, unless the settings name one. Empty: in the state folder
    force_before_pause: bool = False  # where the Understanding gate is both forced and paused, the audit says forced
    transcript: Transcript | None = None
    lineage: Callable[[], list[str]] = list  # the harness's process, then its ancestors
    unseen_input: bool = False  # the agent can type into a running program, and no hook fires
    # What the harness's own model said to each consultation so far; None where it failed. None: it lends no model.
    consulted: Mapping[str, str | None] | None = None


@dataclass(frozen=True, slots=True)
class Consultation:
    """A question for the harness's own model. The harness sends the event again, with the answer."""

    prompt: str
    model: Mapping[str, str]  # empty: the harness's default


@dataclass(frozen=True, slots=True)
class DigestView:
    body: str
    version: int
    last_message: str
    updated_at: str


@dataclass(frozen=True, slots=True)
class Reply:
    verdict: Verdict | None = None
    context: str = ""  # for the agent
    notice: str = ""  # for the user
    retry: str = ""  # at the end of a turn: why the agent must go on
    consultation: Consultation | None = None
    digest: DigestView | None = None
    logged: tuple[Mapping[str, Any], ...] = field(default=(), compare=False)  # for a harness that keeps a log
