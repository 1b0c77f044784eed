"""The examples in the README and the manual do what they say."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from docs import rule_reference
from remit.cli import remit as cli
from remit.config.settings import setting_schemas
from support.machine import BIN, Chat

ROOT = Path(__file__).parents[2]
PAGES = {
    str(path.relative_to(ROOT)): path.read_text()
    for path in [ROOT / "README.md", ROOT / "models/README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXIT_CODES = {"allow": 0, "defer": 0, "ask": 3, "deny": 4}


def blocks(language, *pages):
    return [text for page in pages or PAGES for text in re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.S)]


def anchors(text):
    headings = (re.sub(r"\]\(.*\)", "", heading) for heading in re.findall(r"^#+ (.*)", text, re.M))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"``.*?``", "", PAGES[page])
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        path = (ROOT / page).parent / file if file else ROOT / page
        assert path.exists(), file
        assert not anchor or anchor in anchors(path.read_text()), f"{file}#{anchor}"


@pytest.mark.parametrize("page", [page for page in PAGES if "reference" not in page])
def test_commands_and_flags_exist(page):
    for line in re.findall(r"(?:`|^ {4}|^\$ )remit ([a-z][^`\n]*)", PAGES[page], re.M):
        command, words = cli, line.split()
        while hasattr(command, "commands") and words and (command is cli or words[0] in command.commands):
            command = command.get_command(None, words.pop(0))
            assert command, line
        flags = {flag for parameter in command.params for flag in parameter.opts} | {"--help"}
        assert set(re.findall(r"(?<![\w-])--[a-z0-9-]+", re.sub(r'".*"', "", line))) <= flags, line


@pytest.mark.parametrize(("command", "shown"), re.findall(r"\$ remit (.*)\n(.*)", "".join(blocks("console"))))
def test_a_console_example_prints_what_is_shown(machine, command, shown):
    output = machine.remit(*shlex.split(command), code=EXIT_CODES[shown.split()[0]])
    assert " ".join(output.split()).startswith(" ".join(shown.split()))


TABLES = PAGES["docs/intent.md"] + PAGES["docs/judge.md"]


@pytest.mark.parametrize(
    ("words", "command", "answer"), re.findall(r"^\| (.*) \| `(.*)` \| (allow|ask) \|$", TABLES, re.M)
)
def test_the_tables_of_words(machine, send, words, command, answer):
    chat = Chat(machine, send, REMIT_MODE="both")
    chat.user(words)
    assert chat.bash(command) == answer


def test_the_python_example(machine, monkeypatch):
    monkeypatch.chdir(machine.project)
    [example] = blocks("python")
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("example", blocks("yaml", "docs/configuration.md", "docs/judge.md"))
def test_a_config_example_loads(machine, example):
    machine.configure(example)
    assert str(machine.folders.settings) in machine.remit("config", "--json")


@pytest.mark.parametrize("example", [text for text in blocks("yaml", "docs/rule-packs.md") if "..." not in text])
def test_a_pack_example_passes_its_own_examples(machine, example):
    if not example.startswith(("description", "destinations", "tools", "variables", "tiers")):
        example = "programs:\n" + re.sub(r"(?m)^", "  ", example)
    example = example.replace("{id: ", "{id: my-")  # some are quoted from the built-in packs
    assert "ok" in machine.remit("rules", "check", machine.write("example.yaml", example))


def test_the_example_cases_replay_as_labelled(machine):
    inline = machine.write("case.jsonl", blocks("json", "docs/checking.md")[0])
    for path in (inline, ROOT / "docs/example-session.jsonl"):
        labels = json.loads(machine.remit("replay", "--json", path))["labels"]
        assert labels["stop"] and not labels["missed"] and not labels["interrupted"]


def test_every_setting_is_in_the_manual():
    assert [key for key in setting_schemas() if f"`{key}`" not in PAGES["docs/configuration.md"]] == []


def test_the_rule_reference_is_current():
    assert PAGES["docs/rule-reference.md"] == rule_reference.page(), "run `make docs`"


def test_the_demo_of_undo_gets_the_work_back():
    done = subprocess.run([ROOT / "docs/undo-demo.sh", BIN], capture_output=True, text=True, check=True)
    lost, _, restored = done.stdout.partition("$ remit undo")
    assert "This can be undone" in lost and "price + tax" not in lost
    assert restored.endswith("cart.py:total = price + tax\nnotes.txt:ask about rounding\n")
