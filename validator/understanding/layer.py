"""What the gate calls. Each function runs with the conversation's lock held."""

from collections.abc import Sequence

from ..conversation.scene import Scene
from ..effects.effect import Call, Effect
from ..events import AgentSaid, Reply
from ..policy.verdict import Verdict


def user_said(scene: Scene, text: str) -> Reply:
    """A person's prompt, after the digest has taken it in."""
    return Reply()


def user_answered(scene: Scene, question: str, answer: str) -> Reply:
    return Reply()


def agent_said(scene: Scene, said: AgentSaid) -> Reply:
    return Reply()


def approved_report(scene: Scene) -> str:
    """The text of the digest's `report` entry: empty where no approval is in force."""
    return ""


def hold(scene: Scene, call: Call, effects: Sequence[Effect]) -> Verdict | None:
    """A refusal, where the call changes something and the report is not approved."""
    return None
