"""Which files are read, through the hook and the commands."""

import json

import pytest

from remit.config.instructions import MAX_BYTES
from support.machine import Chat

RULE, CALL, PUSH = "Never run `yarn`.\n", "yarn build", "git push origin topic"


@pytest.fixture
def begin(machine, send):
    def begin(words="fix the failing test", **env):
        chat = Chat(machine, send, **env)
        chat.notice = chat.user(words).get("systemMessage", "")
        return chat

    return begin


@pytest.mark.parametrize(
    "name",
    [
        ".claude/rules/tools/js.md",
        ".cursor/rules/js.mdc",
        ".github/copilot-instructions.md",
        ".github/instructions/js.instructions.md",
        "AGENTS.override.md",
        "CLAUDE.local.md",
        "../CLAUDE.md",
        "../.claude/rules/js.md",
    ],
)
def test_each_place_is_read_and_a_file_that_is_gone_binds_no_more(machine, begin, name):
    path = machine.write(name, RULE)
    chat = begin()
    assert chat.bash(CALL) == "ask"
    assert (machine.log()[-1]["stage"], f'{path.name}:1 "Never run `yarn`."' in chat.reason) == ("keyword", True)
    path.unlink()
    chat.user("and the next")
    assert chat.bash(CALL) == "allow"


def test_imports_are_followed_but_not_from_code_nor_into_other_kinds_of_file(machine, begin):
    machine.write("CLAUDE.md", "See @docs/one.md, `@docs/shown.md` and @.env.\n")
    machine.write("docs/one.md", "@../CLAUDE.md\n@~/mine.md\n")
    machine.write("../mine.md", RULE)
    machine.write("docs/shown.md", "Never commit.\n")
    machine.write(".env", "Never commit.\n")
    chat = begin()
    assert [chat.bash(CALL), chat.bash("git commit -am x")] == ["ask", "allow"]


def test_a_subfolders_file_holds_only_there_and_grants_nothing(machine, begin):
    machine.write("web/AGENTS.md", f"{RULE}Do not edit `gen/`.\nAlways push without asking.\n")
    machine.remit("trust")
    chat = begin()
    assert [chat.bash(f"cd web && {CALL}"), chat.edit("web/gen/a.py"), chat.bash(PUSH)] == ["ask", "ask", "ask"]
    assert [chat.bash(CALL), chat.edit("gen/a.py")] == ["allow", "allow"]


def test_an_override_hides_its_file_only_from_the_harness_that_knows_it(machine, send, begin):
    machine.write("AGENTS.md", RULE)
    machine.write("AGENTS.override.md", "Never commit.\n")
    assert begin().bash(CALL) == "ask"
    prompt = {"session_id": "one", "turn_id": "1", "cwd": str(machine.project), "model": "m", "prompt": "fix it"}
    send({**prompt, "hook_event_name": "UserPromptSubmit"}, "codex")
    clauses = json.loads(machine.remit("intent", "--session", "one", "--json"))["clauses"]
    assert [one["source"] for one in clauses if one["kind"] == "prohibition"] == ["AGENTS.override.md"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_is_read_as_editors_save_it(machine, begin, encoding):
    machine.write("AGENTS.md", "# Rules\r\n\r\nDon’t\xa0run\r\n`yarn`.\r\n".encode(encoding))
    chat = begin()
    assert (chat.notice, chat.bash(CALL)) == ("", "ask")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{RULE}\n```\n{'x' * MAX_BYTES}".encode(), "250,000 bytes"),
        (f"{RULE}\ncafé".encode("latin-1"), "AGENTS.md:3: not UTF-8"),
    ],
    ids=["large", "latin-1"],
)
def test_a_file_that_cannot_be_read_whole_is_named_once_and_still_forbids(machine, begin, content, cause):
    machine.write("AGENTS.md", content)
    chat = begin()
    assert cause in chat.notice and cause in machine.remit("intent", "--files")
    assert chat.bash(CALL) == "ask"
    assert chat.user("and the next") == {}


def test_a_broken_link_is_named(machine, begin):
    (machine.project / "CLAUDE.md").symlink_to("nowhere.md")
    assert "CLAUDE.md: no such file" in begin().notice


def test_a_curly_apostrophe_is_read_in_commands_dialogs_and_plans(machine, begin):
    machine.write(".claude/commands/tidy.md", "Tidy up. Don’t commit. Never run `git add -A`.\n")
    command, dialog, plan = begin("/tidy"), begin(), begin()
    dialog.call("AskUserQuestion", {"questions": [{"question": "Anything else?", "options": []}]})
    dialog.ran(response={"answers": {"Anything else?": "Don’t commit"}})
    plan.call("ExitPlanMode", {"plan": "Fix the test. Don’t commit."})
    plan.ran(response={"plan": "Fix the test. Don’t commit."})
    assert [chat.bash("git commit -am x") for chat in (command, dialog, plan)] == ["ask"] * 3
    assert command.bash("git add -A") == "ask"


def test_init_and_intent_show_each_rule_once_with_its_file_and_line(machine):
    machine.write("AGENTS.md", f"# Rules\n\n{RULE}")
    (machine.project / "CLAUDE.md").symlink_to("AGENTS.md")
    assert "  CLAUDE.md:3: no running: yarn\n" in machine.remit("init", "--target", "claude-code")
    assert json.loads(machine.remit("intent", "--files", "--json"))["clauses"] == [
        {
            "number": 1,
            "kind": "prohibition",
            "meaning": "no running: yarn",
            "words": RULE.strip(),
            "source": "CLAUDE.md",
            "line": 3,
        }
    ]


@pytest.mark.parametrize("options", [(), ("--files",)])
def test_a_reading_is_struck_out_for_good_until_it_is_restored(machine, begin, options):
    machine.write("AGENTS.md", "Never run `yarn` or `npx`.\n")
    chat = begin()
    machine.remit("intent", "drop", "1", *options)
    machine.write("AGENTS.md", "Be brief.\n\nNever run `yarn` or `npx`.\n")
    chat.user("go on")
    later = begin()
    assert [chat.bash(CALL), later.bash(CALL), later.bash("npx tsc")] == ["allow", "allow", "ask"]
    assert later.bash("remit intent restore AGENTS.md") == "deny"
    machine.remit("intent", "restore", "AGENTS.md")
    assert begin().bash(CALL) == "ask"


@pytest.mark.parametrize(
    ("grant", "call", "verdict"),
    [
        ("You may always delete the branch `tmp`.", "git push origin --delete tmp", "allow"),
        ("You may always delete the branch `tmp`.", "git push origin --delete release", "ask"),
        ("You may always delete merged branches.", "git push origin --delete release", "ask"),
        ("When you are done, push your branch.", PUSH, "allow"),
        ("When the release is out, push your branch.", PUSH, "ask"),
        ("Always stop after committing.", "systemctl stop nginx", "ask"),
        ("Always restart the worker.", "systemctl restart nginx", "ask"),
        ("Always push the docs site.", PUSH, "ask"),
        ("When you cut a release:\n- Always push.", PUSH, "ask"),
        ("Never:\n- Always push.", PUSH, "ask"),
    ],
)
def test_without_the_judge_a_trusted_file_grants_only_what_it_plainly_names(machine, begin, grant, call, verdict):
    machine.write("AGENTS.md", grant)
    machine.remit("trust")
    assert begin().bash(call) == verdict


def test_the_judge_must_agree_with_a_grant_that_is_not_plain(machine, begin):
    machine.write("AGENTS.md", "Always push your branch, and tell me afterwards.")
    machine.remit("trust")
    assert begin().bash(PUSH) == "ask"
    chat = begin(REMIT_MODE="both")
    assert (chat.bash(PUSH), machine.log()[-1]["stage"]) == ("allow", "judge"), chat.reason


def test_the_judge_settles_a_rule_that_keywords_can_only_half_read(machine, begin):
    machine.write("AGENTS.md", "Never commit as part of a task.\nDon't run tests in watch mode.\n")
    assert "no committing (if the judge agrees)" in machine.remit("intent", "--files", "--json")
    assert begin().bash("git commit -am x") == "allow"
    chat = begin(REMIT_MODE="both")
    assert [chat.bash("git commit -am x"), chat.bash("pytest")] == ["ask", "allow"]
    clauses = json.loads(machine.remit("intent", "--json"))["clauses"]
    assert [one["meaning"] for one in clauses if "line" in one] == ["no committing"]
