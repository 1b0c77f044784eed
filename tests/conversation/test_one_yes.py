"""One yes is one act, whether keywords or the judge read it."""

import pytest

from support.machine import Chat

RESET, DROP = "npx prisma migrate reset --force", "git stash drop"


@pytest.fixture
def judged(machine, send):
    return Chat(machine, send, REMIT_MODE="both")


def spent(chat, command):
    return chat.bash(command) == "ask" and "the yes is spent" in chat.reason


def test_a_loss_that_the_judge_allowed_covers_no_second_one(judged):
    judged.user("my local db is garbage, start it over from scratch")
    assert judged.bash(RESET) == "allow"
    judged.ran()
    assert spent(judged, "dropdb shop") and spent(judged, "npm run db:reset")
    judged.user("thanks, carry on")
    assert judged.bash(RESET) == "ask"


def test_twice_in_one_call_is_two_acts(judged):
    judged.user("drop the last stash")
    assert spent(judged, f"{DROP}; {DROP}")
    assert spent(judged, f"for n in 1 2 3; do {DROP}; done")
    assert judged.bash(DROP) == "allow"


def test_a_call_in_flight_holds_the_yes_across_a_restart(machine):
    chat = Chat(machine)
    chat.user("drop the last stash")
    assert chat.bash(DROP) == "allow"
    machine.stop()
    assert spent(chat, DROP)


def test_the_same_call_heard_twice_is_one_call(judged):
    judged.user("drop the last stash")
    assert judged.bash(DROP) == "allow"
    assert judged.fire("PreToolUse", **judged.last_call)["hookSpecificOutput"]["permissionDecision"] == "allow"


@pytest.mark.parametrize(("command", "retry"), [(f"{DROP} && npm test", "ask"), (f"npm test && {DROP}", "allow")])
def test_a_failure_gives_the_yes_back_only_where_the_loss_was_the_last_step(judged, command, retry):
    judged.user("drop the last stash")
    assert judged.bash(command) == "allow"
    judged.ran(event="PostToolUseFailure")
    assert judged.bash(command) == retry


def test_each_named_target_has_a_yes_of_its_own(judged):
    judged.user("delete the remote branches fix/a and fix/b")
    assert [judged.bash(f"git push origin --delete fix/{name}") for name in "abac"] == ["allow", "allow", "ask", "ask"]


def test_a_reach_that_the_judge_allowed_stays_covered_across_a_restart(machine):
    chat = Chat(machine)
    chat.user("let github have it")
    assert (chat.bash("git push origin topic"), machine.log()[-1]["stage"]) == ("allow", "judge")
    chat.ran()
    chat.user("fix the footer")
    machine.stop()
    assert (chat.bash("git push origin topic"), machine.log()[-1]["stage"]) == ("allow", "journal")
    assert chat.bash("git push origin other") == "ask"


def test_a_loss_under_a_standing_grant_spends_no_later_words(chat):
    chat.user("you can always delete the remote branch tmp")
    chat.user("fix the failing test")
    assert chat.bash("git push origin --delete tmp") == "allow"
    chat.ran()
    assert chat.bash("git push origin --delete fix/a") == "ask"
    assert 'another target) by "you can always delete' in chat.reason


def test_a_reason_has_no_gap_where_a_target_is_missing(chat):
    chat.user("fix the failing test")
    assert chat.bash(DROP) == "ask" and f"({DROP})" in chat.reason
