"""Takes in what is said, and decides whose words they are."""

import json
from collections.abc import Sequence
from pathlib import Path

from ..config.instructions import Wanted, find_instructions, folders_with_instructions, read_instructions
from ..config.struck import Struck
from ..effects.effect import Call
from ..events import AgentSaid, Called, UserSaid
from ..intent.clauses import Clause
from ..intent.entries import Entry
from ..store.conversations import add_launch, recent_launches
from ..store.database import Database
from .clearing import clear_refused_calls
from .context import Context

_SHORTEST_TASK = 8  # a shorter prompt, such as "yes", stands in many a command by chance


def hear_user(context: Context, said: UserSaid) -> list[Clause]:
    """Returns the prohibitions that this prompt set."""
    conversation = context.conversation
    recorded: list[Clause] = []
    if context.delegated:
        pass  # a subagent's task grants nothing, and must not come between the user and their own agent
    elif not typed_by_person(context, said):
        conversation.add(Entry("notice", said.text[:200]))
    else:
        clear_refused_calls(context, conversation.question, said.text)
        recorded = conversation.add(Entry("user", said.text))
        if path := next((path for path in said.command_files if path.is_file()), None):
            body, problem = read_instructions("command", path, said.text.split()[0], context.setup.trust)
            recorded += conversation.add(body)
            conversation.unread_files += [problem] if problem else []
    conversation.mark("turn", [said.turn])
    return recorded


def typed_by_person(context: Context, said: UserSaid) -> bool:
    text = said.text.strip()
    if context.delegated or not said.by_person or context.conversation.has("scheduled", text):
        return False
    if context.conversation.digest.has_words or len(text) < _SHORTEST_TASK:
        return True
    return not any(_letters(text) in launch for launch in recent_launches(context.conversation.database))


def hear_agent(context: Context, said: AgentSaid) -> None:
    note_schedules(context, said.schedules)
    if said.text and not context.delegated:
        context.conversation.add(Entry("agent", said.text))


def hear_dialog(context: Context, called: Called) -> list[Clause]:
    entries = [Entry("answer", answer, question) for question, answer in called.answers]
    for question, answer in called.answers:
        clear_refused_calls(context, question, answer)
    if called.plan and not context.delegated:
        entries.append(Entry("plan", called.plan))
    return context.conversation.add(*entries)


def read_instruction_files(context: Context) -> None:
    """As they stand now. Subfolders are searched once, since that takes a while in a large project."""
    conversation, origin, root = context.conversation, context.origin, Path(context.conversation.root)
    if conversation.subfolders is None:
        conversation.subfolders, _ = folders_with_instructions(origin.project_instructions, root)
    wanted = Wanted(origin.project_instructions, tuple(origin.instruction_files()), origin.instruction_overrides)
    start, home = Path(origin.project), context.folders.home
    found = find_instructions(wanted, root, start, conversation.subfolders, home, context.setup.trust)
    struck, present = Struck(context.folders), {entry.about for entry in found.entries}
    for kind, about in list(conversation.documents):
        if kind == "instructions" and about.startswith("/") and about not in present:
            conversation.replace(Entry("instructions", "", about))
    for entry in found.entries:
        conversation.add(*(one for one in struck.of(entry.about) if one not in conversation.dropped))
        conversation.replace(entry)
    conversation.unread_files = found.problems


def note_schedules(context: Context, prompts: Sequence[str]) -> None:
    context.conversation.mark("scheduled", [prompt.strip() for prompt in prompts])


def note_launch(database: Database, call: Call) -> None:
    """Remember a call that starts an agent, whose prompt then arrives as if a person had typed it."""
    text = " ".join(value if isinstance(value, str) else json.dumps(value) for value in call.input.values())
    add_launch(database, _letters(text))


def _letters(text: str) -> str:
    """Without the quotes, escapes and spacing that a shell changes."""
    return "".join(filter(str.isalnum, text))
