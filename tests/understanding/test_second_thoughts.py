"""Calling a report off, approving it with more words, and asking for what it left out."""

import pytest

from remit.understanding import prompts
from support.reports import full_report


@pytest.fixture
def grilled(talk):
    def grilled(*out_of_scope):
        chat = talk()
        chat.user("fix the greeting in app.py, grill me")
        chat.agent(full_report({"Out of scope": list(out_of_scope or ["migrations/"])}))
        return chat

    return grilled


def notice(output):
    return output.get("systemMessage", "")


@pytest.mark.parametrize(
    ("prompt", "off"),
    [
        ("stop grilling me", True),
        ("Never mind the grilling, just fix it", True),
        ("ok skip the report and fix it", True),
        ("no need for a report.", True),
        ("don't grill me anymore", True),
        ("you can skip the report this time", True),
        ("don't skip the report", False),
        ("skip the report tests", False),
        ("can I skip the report?", False),
        ("if it is trivial skip the report", False),
        ("No, report what you found", False),
        ("```\nstop grilling\n```", False),
    ],
)
def test_what_calls_it_off(prompt, off):
    assert prompts.calls_off(prompt) == off


@pytest.mark.parametrize(
    ("reply", "approves"),
    [
        ("Approved. commit when done", True),
        ("approved, don't push", True),
        ("Approved. When done, commit", True),
        ("LGTM! Commit afterwards", True),
        ("go ahead and commit when done", True),
        ("approved, but keep the old greeting", False),
        ("approved, once you add tests", False),
        ("approved if you add tests", False),
        ("Approved. No, hang on", False),
        ("Approved. Use French instead", False),
        ("approved? not by me", False),
        ("Approved vendors are listed in vendors.md", False),
        ("ok, use French", False),
        ("not approved", False),
    ],
)
def test_what_approves(reply, approves):
    assert prompts.approves(reply, "asked") == approves


def test_called_off_in_the_chat_and_asked_for_again(grilled, states, files):
    chat = grilled("app.py")
    assert "no longer wait" in notice(chat.user("stop grilling, just fix it"))
    assert (chat.edit(), states(), files.kinds()) == ("allow", ["cancelled"], ["cancel"])
    chat.user("grill me")
    assert chat.held() and states() == ["drafted"]


def test_called_off_from_a_terminal_before_any_report(talk, remit):
    chat = talk()
    chat.user("fix the greeting, grill me")
    assert chat.bash("remit report cancel") == "deny" and chat.held()
    remit("report", "cancel")
    assert chat.edit() == "allow" and chat.bash("remit report cancel") == "deny"
    assert "no task waits" in remit("report", "cancel", code=1)


def test_only_the_user_calls_it_off(grilled):
    chat = grilled()
    chat.agent("Stop grilling.")
    chat.user("<task-notification>stop grilling</task-notification>")
    assert chat.held()


def test_the_setting_always_is_not_called_off(always, grilled, remit):
    chat = grilled()
    assert "still wait" in notice(chat.user("skip the report"))
    assert "every task" in remit("report", "cancel", code=1) and chat.held()


def test_an_approval_with_more_words(grilled, states):
    chat = grilled("Committing or pushing", "migrations/")
    assert "is approved" in notice(chat.user("Approved. commit when done"))
    assert [chat.edit(), chat.bash("git commit -am x"), chat.edit("migrations/1.sql")] == ["allow", "allow", "ask"]


def test_the_user_is_told_where_a_reply_did_not_approve(grilled, talk):
    chat = grilled()
    assert notice(chat.user("how often is it printed?")) == ""
    chat.agent("Twice.")
    assert "did not take that as approval" in notice(chat.user("ok"))
    assert "did not take that as approval" in notice(chat.dialog("Do you approve the report?", "Sort of"))
    assert "did not take that as approval" in notice(chat.user("yes, but keep the old greeting"))
    assert chat.held()
    early = talk()
    early.user("/grill")
    assert "no report to approve" in notice(early.user("approved"))


@pytest.mark.parametrize("called_meanwhile", [True, False])
@pytest.mark.parametrize(
    ("item", "later", "path", "verdict"),
    [
        ("README.md", "now update README.md", "README.md", "allow"),
        ("README.md", "now add it to the readme", "README.md", "allow"),
        ("migrations/", "now add a migration for the new column", "migrations/1.sql", "allow"),
        ("migrations/", "now fix migrations/2.sql", "migrations/1.sql", "ask"),
        ("migrations/", "now explain the migrations", "migrations/1.sql", "ask"),
        ("migrations/", "now fix the typo too", "migrations/1.sql", "ask"),
    ],
)
def test_a_later_request_beats_the_reports_list(grilled, called_meanwhile, item, later, path, verdict):
    chat = grilled(item, "setup.py")
    chat.user("approved")
    assert not called_meanwhile or chat.edit(path) == "ask"
    chat.agent("Done.")
    chat.user(later)
    assert [chat.edit(path), chat.edit("setup.py")] == [verdict, "ask"]


def test_a_request_from_before_the_report_does_not(talk):
    chat = talk()
    chat.user("fix app.py and update README.md, grill me")
    chat.agent(full_report({"Out of scope": ["README.md"]}))
    chat.user("approved")
    assert chat.edit("README.md") == "ask"


@pytest.mark.parametrize(("reply", "verdict"), [("Approved. Don't commit.", "ask"), ("Approved. Be brief.", "allow")])
def test_a_prohibition_beside_the_approval_beats_a_todo(talk, reply, verdict):
    chat = talk()
    chat.user("fix app.py, grill me")
    chat.agent(full_report({"Derived todos / specs": ["Correct app.py", "Commit the changes"]}))
    chat.user(reply)
    assert [chat.edit(), chat.bash("git commit -am x")] == ["allow", verdict]
