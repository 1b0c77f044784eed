"""Fuzzes remit's own readers with atheris, outside CI. What it finds becomes an ordinary test.

pip install atheris && python tests/fuzz.py shell|words|reports|transcripts [SEED_FOLDER] -max_total_time=300 -timeout=5
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["remit"]):
    from remit.config.builtin import builtin_documents
    from remit.config.setup import builtin_packs, catalogue
    from remit.conversation.registry import new_digest
    from remit.effects.effect import Call, Effect, Target
    from remit.effects.read import read_call
    from remit.errors import DocumentError, LimitError
    from remit.facts.history import History
    from remit.facts.workspace import Facts
    from remit.harnesses.recording import Skipped
    from remit.harnesses.registry import read_recordings
    from remit.intent.entries import Entry
    from remit.understanding.parser import parse_report
    from remit.understanding.prompts import classify

FACTS = Facts(builtin_documents(), "/nowhere/home", [])
ROOT = "/nowhere/home/project"
EFFECTS = [
    Effect("git.push", (Target("branch", "fix/a"),), frozenset({"forced"}), action="git push"),
    Effect("file.write", (Target("path", f"{ROOT}/src/a.py"),), content="x"),
    Effect("resource.delete", (Target("resource", "old-logs"),), action="aws s3 rb"),
]
ODD_VALUES = [None, 7, "", "text", True, [], [None], ["x"], [{}], {}, {"type": []}]


def shell(text, _folder):
    with suppress(LimitError):
        workspace = FACTS.workspace(ROOT, History())
        effects = workspace.observe(read_call(Call("Bash", {"command": text}, ROOT), builtin_packs(), workspace))
        assert all(map(catalogue().sentence, effects))
        workspace.records(effects)


def words(text, _folder):
    digest = new_digest(ROOT, "/nowhere/home")
    for kind, part in zip(["user", "agent", "user", "plan", "instructions"], text.split("|"), strict=False):
        digest.add(Entry(kind, part, "AGENTS.md"))
    for effect in EFFECTS:
        tier = catalogue().tier(effect)
        digest.forbids(effect, tier), digest.covers(effect, tier), digest.bears_on(effect)
    digest.render(400, 0.8), digest.clauses()


def reports(text, _folder):
    parse_report(text), classify(text)


def transcripts(text, folder):
    """Bytes rarely mutate into other valid JSON, so the text's length also picks values to give another type."""
    rows = []
    for line in text.splitlines():
        with suppress(ValueError, RecursionError):
            line = json.dumps(_with_odd_values(json.loads(line), [len(text)]))
        rows.append(line)
    (path := folder / "transcript.jsonl").write_text("\n".join(rows))
    with suppress(DocumentError):
        list(read_recordings(path, Skipped()))


def _with_odd_values(value, state):
    state[0] = (state[0] * 1103515245 + 12345) % 2**31
    if state[0] // 7 % 25 == 0:
        return ODD_VALUES[state[0] // 997 % len(ODD_VALUES)]
    if isinstance(value, dict):
        return {key: _with_odd_values(inner, state) for key, inner in value.items()}
    return [_with_odd_values(inner, state) for inner in value] if isinstance(value, list) else value


if __name__ == "__main__":
    target = {one.__name__: one for one in (shell, words, reports, transcripts)}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch:
        atheris.Setup(sys.argv[1:], lambda data: target(data.decode(errors="replace"), Path(scratch)))
        atheris.Fuzz()
