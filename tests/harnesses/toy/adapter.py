"""A made-up harness that shares no name with a real one. test_new_harness.py adds it to a copy of remit."""

from remit.effects.effect import Call
from remit.events import AboutToCall, Origin, UserSaid
from remit.harnesses.harness import PROBE_COMMAND, Harness, HookChange, refusal_reason, required
from remit.harnesses.recording import Recording, TranscriptFormat, json_rows


def read(payload, hook):
    project = HARNESS.project(hook.environment, hook.cwd)
    origin = Origin("toy", required(payload, "chat", str), project, can_ask=False, environment=hook.environment)
    return origin, _event(payload, project)


def _event(payload, project):
    if payload["on"] == "typed":
        return UserSaid(required(payload, "text", str))
    return AboutToCall(Call("toy_shell", {"line": required(payload, "line", str)}, project))


def answer(payload, reply):
    reason = refusal_reason(payload, reply)
    return {"do": "block", "because": reason} if reason else None


def install(installation):
    _hook_file(installation).write_text(HARNESS.command())
    return HookChange(_hook_file(installation), True)


def uninstall(installation):
    _hook_file(installation).unlink()
    return HookChange(_hook_file(installation), True)


def _hook_file(installation):
    return installation.folder(lambda home, environment: home, ".") / "toy-hook"


def recordings(path, skipped):
    return [Recording(path.stem, "/", [_event(row, "/") for row in json_rows(path, skipped)])]


HARNESS = Harness(
    name="toy",
    title="Toy",
    program="toy",
    read=read,
    answer=answer,
    event_field="on",
    call_events=("will-run",),
    refusal_word="block",
    probe=lambda cwd: {"on": "will-run", "chat": "probe", "line": PROBE_COMMAND},
    variables=("TOY_ROOT",),
    project_variable="TOY_ROOT",
    instruction_files=("TOY.md",),
    digest_folder=".toy/intent",
    formats=(TranscriptFormat("lines", recordings, lambda row: "on" in row),),
    install=install,
    uninstall=uninstall,
    installed=lambda installation: [path.read_text() for path in [_hook_file(installation)] if path.exists()],
    problems=lambda installation: [],
)
