"""Takes in what is said, and decides whose words they are."""

import json
import time
from collections.abc import Sequence
from pathlib import Path

from ..config.instructions import project_instruction_files, read_instructions
from ..effects.effect import Call
from ..events import AgentSaid, Called, UserSaid
from ..intent.clauses import Clause
from ..intent.entries import Entry
from ..store.database import Database
from .clearing import clear_refused_calls
from .scene import Scene

_LAUNCH_SECONDS = 10 * 60
_SHORTEST_TASK = 8  # a shorter prompt, such as "yes", stands in many a command by chance


def hear_user(scene: Scene, said: UserSaid) -> list[Clause]:
    """Returns the prohibitions that this prompt set."""
    conversation = scene.conversation
    recorded: list[Clause] = []
    if scene.delegated:
        pass  # a subagent's task grants nothing, and must not come between the user and their own agent
    elif not typed_by_person(scene, said):
        conversation.add(Entry("notice", said.text[:200]))
    else:
        clear_refused_calls(scene, conversation.question, said.text)
        recorded = conversation.add(Entry("user", said.text))
        if path := next((path for path in said.command_files if path.is_file()), None):
            recorded += conversation.add(read_instructions("command", path, said.text.split()[0], scene.setup.trust))
    conversation.mark("turn", [said.turn])
    return recorded


def typed_by_person(scene: Scene, said: UserSaid) -> bool:
    text = said.text.strip()
    if scene.delegated or not said.by_person or scene.conversation.has("scheduled", text):
        return False
    if scene.conversation.digest.has_words or len(text) < _SHORTEST_TASK:
        return True
    launches = scene.conversation.database.query(
        "SELECT text FROM launches WHERE at > ?", time.time() - _LAUNCH_SECONDS
    )
    return not any(_letters(text) in launch["text"] for launch in launches)


def hear_agent(scene: Scene, said: AgentSaid) -> None:
    note_schedules(scene, said.schedules)
    if said.text and not scene.delegated:
        scene.conversation.add(Entry("agent", said.text))


def hear_dialog(scene: Scene, called: Called) -> list[Clause]:
    entries = [Entry("answer", answer, question) for question, answer in called.answers]
    for question, answer in called.answers:
        clear_refused_calls(scene, question, answer)
    if called.plan and not scene.delegated:
        entries.append(Entry("plan", called.plan))
    return scene.conversation.add(*entries)


def read_instruction_files(scene: Scene) -> list[Clause]:
    recorded = []
    for path in [*scene.origin.instruction_files, *project_instruction_files(Path(scene.conversation.root))]:
        recorded += scene.conversation.replace(read_instructions("instructions", path, str(path), scene.setup.trust))
    return recorded


def note_schedules(scene: Scene, prompts: Sequence[str]) -> None:
    scene.conversation.mark("scheduled", [prompt.strip() for prompt in prompts])


def note_launch(database: Database, call: Call) -> None:
    """Remember a call that starts an agent, whose prompt then arrives as if a person had typed it."""
    text = " ".join(value if isinstance(value, str) else json.dumps(value) for value in call.input.values())
    database.query("DELETE FROM launches WHERE at < ?", time.time() - _LAUNCH_SECONDS)
    database.insert("launches", at=time.time(), text=_letters(text))


def _letters(text: str) -> str:
    """Without the quotes, escapes and spacing that a shell changes."""
    return "".join(filter(str.isalnum, text))
