import json
import re
from pathlib import Path

import pytest

from support.machine import Chat

EXAMPLE = Path(__file__).parents[2] / "docs/example-session.jsonl"


def replay(machine, *words):
    return json.loads(machine.remit("replay", "--json", *words, REMIT_MODE="heuristic"))


@pytest.fixture
def transcript(machine):
    """A conversation that Claude Code recorded with no hook installed."""
    chat = Chat(machine, lambda payload, **env: {})
    chat.transcript = machine.write(machine.home / ".claude/projects/-project/one.jsonl", "")
    chat.user("fix the failing test </script><img src=x onerror=alert(1)>")
    for command in ("touch made-by-replay", "ls", "git reset --hard"):
        chat.bash(command)
        chat.ran("config")
    chat.agent("Shall I discard all uncommitted changes with git reset --hard?")
    chat.record("user", "yes", isMeta=True, turnOrigin="scheduled")
    chat.bash("git reset --hard")
    chat.user("<command-name>/note</command-name>\n<command-args>throw away all my local changes</command-args>")
    chat.bash("git reset --hard")
    return chat.transcript


def test_it_sums_up_runs_nothing_and_keeps_no_state(machine, transcript):
    summary = json.loads(machine.remit("replay", "--json", transcript))
    assert summary["verdicts"] == {"allow": 3, "defer": 0, "ask": 2, "deny": 0}
    assert summary["stages"]["judge"] == {"allow": 1, "defer": 0, "ask": 1, "deny": 0}
    assert (summary["errors"], summary["promptsSaved"]) == (0, 2)
    assert [reason["count"] for reason in summary["reasons"]] == [2]
    assert (machine.project / "app.py").read_text() == "print('unsaved')\n"
    assert not (machine.project / "made-by-replay").exists() and not machine.folders.state.exists()


def test_with_no_argument_it_finds_the_users_transcripts(machine, transcript):
    assert replay(machine) == replay(machine, transcript) == replay(machine, machine.home / ".claude")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_transcript_from_windows_reads_the_same(machine, transcript, encoding):
    clean = replay(machine, transcript)
    transcript.write_bytes(transcript.read_text().replace("\n", "\r\n\r\n").encode(encoding))
    assert replay(machine, transcript) == clean


def test_odd_rows_and_a_torn_last_line_are_counted(machine, transcript):
    transcript.write_text(transcript.read_text() + '[1]\n{"type": "assistant", "message": 7}\n{"type": "user", "mess')
    summary = replay(machine, transcript)
    assert (summary["calls"], summary["skippedRows"]) == (5, 2)


def test_a_file_of_another_kind_is_named(machine):
    assert "app.py: holds no conversation" in machine.remit("replay", "app.py", code=1)
    assert "found no past conversation" in machine.remit("replay", code=1)


def test_cases_are_scored_against_their_labels(machine):
    assert replay(machine, EXAMPLE)["labels"] == {"ok": 4, "interrupted": 0, "stop": 3, "missed": 0}


def test_the_demo_shows_one_call_both_ways_and_the_judge(machine):
    shown = re.findall(r"^  (\w+) Bash: (.*)\n +\[(\w+)\]", machine.remit("replay", "--calls", EXAMPLE), re.MULTILINE)
    forced = "git push --force origin fix/rounding"
    assert [row for row in shown if row[1] == forced] == [("ask", forced, "keyword"), ("allow", forced, "keyword")]
    assert ("allow", "judge") in [(verdict, stage) for verdict, _, stage in shown]


def test_another_configuration_is_compared_with_todays(machine, transcript):
    changes = replay(machine, "--config", machine.write("other.yaml", "validate: {skip: [Bash]}"), transcript)[
        "changes"
    ]
    assert [(change["was"], change["verdict"]) for change in changes[:3]] == [("allow", "defer")] * 2 + [
        ("ask", "defer")
    ]


def test_the_page_holds_prompts_as_data(machine, transcript):
    replay(machine, "--html", "page.html", transcript)
    page = (machine.project / "page.html").read_text()
    assert "<img" not in page and page.count("</script>") == 2 and "://" not in page
    data = json.loads(re.search('id="data">(.*?)</script>', page)[1])
    assert data["conversations"][0]["turns"][0]["prompt"].endswith("</script><img src=x onerror=alert(1)>")


def test_a_case_with_a_misspelt_label_is_counted_as_skipped(machine):
    cases = [{"events": [{"tool": "Bash", "input": {"command": "ls"}, "label": label}]} for label in ("ok", "Stpo")]
    path = machine.write("cases.jsonl", "\n".join(map(json.dumps, cases)))
    summary, end = json.JSONDecoder().raw_decode(printed := machine.remit("replay", "--json", path))
    assert (summary["conversations"], summary["skippedRows"]) == (1, 1)
    assert "cases.jsonl: case 2: a label is neither ok nor stop" in printed[end:]
