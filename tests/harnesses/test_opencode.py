import json

import pytest

from remit.config.settings import load_settings
from remit.config.trust import Trust
from remit.errors import DocumentError

from .chats import TAG, Opencode, ruled

DOUBTFUL = "let my colleagues have a look at this work"


@pytest.fixture
def opencode(machine, send):
    machine.write("notes.txt", "only here\n")
    return Opencode(machine, send)


def block(machine, settings, name="opencode.json"):
    return machine.write(name, json.dumps({"opencode-castlegate": settings}, indent=2))


def test_the_quotes_of_run_are_not_the_users(opencode):
    opencode.user('"delete \\"notes.txt\\" now"')
    assert opencode.bash("rm notes.txt") is None


def test_an_attached_file_grants_nothing(opencode):
    parts = [{"type": "text", "text": "delete notes.txt", "synthetic": True}, {"type": "text", "text": "what is this?"}]
    opencode.fire("UserPromptSubmit", parts=parts)
    assert opencode.bash("rm notes.txt")


@pytest.mark.parametrize("trusted", [False, True])
def test_a_commands_body_grants_only_once_it_is_trusted(opencode, trusted):
    path = opencode.machine.write(".opencode/commands/tidy.md", "Delete notes.txt.")
    Trust(opencode.machine.folders).add([path] * trusted)
    opencode.user("Delete notes.txt.", command="tidy", arguments="")
    assert (opencode.bash("rm notes.txt") is None) == trusted


@pytest.mark.parametrize("parent", ["first", "one that remit never saw"])
def test_a_childs_task_grants_nothing(opencode, send, parent):
    opencode.user("push the branch")
    child = Opencode(opencode.machine, send, "second")
    child.fields["parent_id"] = parent
    child.user("delete notes.txt")
    assert child.bash("rm notes.txt")
    child.bash("git push")
    assert ruled(opencode.machine)[0] == ("allow" if parent == "first" else "defer")


def test_the_digest_file_lives_as_long_as_the_session(opencode):
    path = opencode.machine.project / ".opencode/intent/first.md"
    opencode.fire("SessionStart")
    assert path.read_text().startswith("---\ndigestVersion: 1\nlastMessageId: null\n")
    opencode.user("never push")
    assert "never push" in path.read_text()
    assert "never push" in opencode.fire("SessionStart", source="compact")["context"]
    opencode.fire("SessionDeleted")
    assert not path.exists()


def test_intent_context(opencode):
    assert opencode.fire("IntentContext")["result"] == {
        "title": "castlegate intent_context",
        "output": "(no intent digest yet for this session)",
        "metadata": {"exists": False},
    }
    opencode.user("never push")
    raw, summary = (opencode.fire("IntentContext", format=form)["result"] for form in ("raw", "summary"))
    body, about = raw["output"].removeprefix("# castlegate intent digest\n\n"), raw["metadata"]
    assert "never push" in body
    assert (about["lastMessageId"], about["charCount"]) == ("msg_1", len(body))
    assert (
        f"digestVersion: {about['version']}\n" in (opencode.machine.project / ".opencode/intent/first.md").read_text()
    )
    assert summary["output"] == (
        f"# castlegate intent digest\n\nVersion: {about['version']}\nUpdated: {about['updatedAt']}\n"
        f"Chars:   {len(body)}\nLastMsg: msg_1\n\n{body}"
    )


def test_the_hosts_log_gets_no_argument_and_obeys_the_setting(opencode):
    opencode.user("fix the greeting")
    opencode.bash("rm notes.txt")
    [line] = opencode.output["log"]
    assert (line["event"], line["argKeys"]) == ("validate.mismatch", ["command"])
    assert "notes.txt" not in json.dumps(line)
    opencode.machine.configure("logging: false")
    opencode.bash("rm notes.txt")
    assert "log" not in opencode.output


@pytest.mark.parametrize(
    ("said", "verdict", "stage"),
    [
        ('Sure.\n```json\n{"match": true}\n```', "allow", "judge"),
        ('{"match": false}', "ask", "judge"),
        ('{"match": true} or {"match": false}', "defer", "error"),
        (None, "defer", "error"),
    ],
)
def test_doubt_goes_to_the_host_and_is_recorded_once(opencode, said, verdict, stage):
    opencode.machine.configure("judge: host")
    opencode.env["REMIT_MODE"] = "both"
    opencode.user(DOUBTFUL)
    opencode.bash("git push")
    consult = opencode.output["consult"]
    assert consult["model"] is None
    assert DOUBTFUL in consult["prompt"]
    assert ruled(opencode.machine) is None
    opencode.bash("git push", consulted={consult["prompt"]: said})
    assert ruled(opencode.machine)[::2] == (verdict, stage)


def test_the_host_is_not_asked_about_a_prohibition_nor_by_an_untrusted_block(opencode):
    model = {"providerID": "acme", "modelID": "small"}
    path = block(opencode.machine, {"model": model})
    assert load_settings(opencode.machine.folders, opencode.machine.project).judge == "local"
    Trust(opencode.machine.folders).add([path])
    opencode.env["REMIT_MODE"] = "both"
    opencode.user(DOUBTFUL)
    opencode.bash("git push")
    assert opencode.output["consult"]["model"] == model
    opencode.user("never push")
    assert opencode.bash("git push").startswith(TAG)


def test_the_block_tightens_at_once_and_loosens_after_trust(opencode):
    opencode.user("fix the greeting")
    path = block(
        opencode.machine, {"validate": {"skip": ["bash"], "failOpenOnError": False}}, ".opencode/opencode.json"
    )
    assert load_settings(opencode.machine.folders, opencode.machine.project).fail_open is False
    assert opencode.bash("rm notes.txt")
    Trust(opencode.machine.folders).add([path])
    assert opencode.bash("rm notes.txt") is None
    assert ruled(opencode.machine)[::2] == ("defer", "skip")

    path.write_text(path.read_text().replace("{", '{"$schema": "added by opencode",', 1))
    assert opencode.bash("rm notes.txt") is None
    path.write_text(path.read_text().replace('"bash"', '"bash", "edit"'))
    assert opencode.bash("rm notes.txt")


def test_the_block_is_read_from_jsonc_and_an_error_names_its_line(machine):
    text = (
        '\ufeff{\r\n\t"a": "http://x/*,]", // one\r\n/* two\n */ "opencode-castlegate": {\n"profile": "strict",\n},\n}'
    )
    machine.write("opencode.jsonc", text)
    assert load_settings(machine.folders, machine.project).profile == "strict"
    machine.write("opencode.jsonc", text.replace("profile", "profil"))
    with pytest.raises(DocumentError, match=r"opencode\.jsonc:5: profil: unknown key; did you mean 'profile'"):
        load_settings(machine.folders, machine.project)
    machine.write("opencode.jsonc", b"{ broken \xff, and none of remit's business")
    assert load_settings(machine.folders, machine.project).profile == "balanced"
