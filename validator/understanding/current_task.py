"""The task that a conversation is on, and whether the Understanding gate holds its changes."""

import json
from dataclasses import dataclass

from ..conversation.context import Context
from ..store.reports import Offer, State, Task, ensure_task, find_task, update_task
from .approval import Approvals, state_of
from .exports import Exports
from .report import Report
from .switches import Switches


@dataclass(slots=True)
class CurrentTask:
    context: Context
    switches: Switches
    name: str
    task: Task | None  # as it was when the event came. None until there is something to store

    @property
    def always(self) -> bool:
        return self.context.settings.understanding == "always" or bool(self.switches.mode)

    @property
    def engaged(self) -> bool:
        """Whether changes need an approved report."""
        return self.always or bool(self.task and self.task.required)

    @property
    def state(self) -> State:
        state = state_of(self.task, self.context.settings) if self.task else "drafted"
        return "drafted" if state == "cancelled" else state

    @property
    def closed(self) -> bool:
        return self.engaged and self.state != "approved"

    @property
    def mode(self) -> str:
        return self.switches.mode or (self.task.mode if self.task else "fast_confirm")

    @property
    def offer(self) -> Offer:
        return self.task.offer if self.task and self.task.offered_in == self.context.conversation.id else ""

    @property
    def report(self) -> Report | None:
        return json.loads(self.task.latest.text) if self.task and self.task.latest else None

    @property
    def exports(self) -> Exports:
        return Exports.of(self.context.conversation.root, self.switches.report_folder)

    def stored(self) -> Task:
        conversation = self.context.conversation
        self.task = self.task or ensure_task(conversation.database, conversation.root, self.name)
        return self.task

    def approvals(self) -> Approvals:
        return Approvals(self.context.conversation.database, self.exports, self.stored())

    def set_offer(self, offer: Offer) -> None:
        self.update(offer=offer, offered_in=self.context.conversation.id)

    def update(self, **columns: object) -> None:
        update_task(self.context.conversation.database, self.stored(), **columns)


def current_task(context: Context) -> CurrentTask | None:
    """None where the layer is switched off."""
    switches, conversation = Switches(context.origin.environment, context.origin.project), context.conversation
    if not context.live or context.settings.understanding == "off" or switches.disabled:
        return None
    name = switches.task or conversation.session
    if (
        context.delegated
        and switches.task
        and find_task(conversation.database, conversation.root, conversation.session)
    ):
        name = conversation.session  # an agent can't move its subagent to another task
    return CurrentTask(context, switches, name, find_task(conversation.database, conversation.root, name))
