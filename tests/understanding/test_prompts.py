import pytest

from remit.understanding.prompts import asks_for_grilling, classify, offer_in

KINDS = {
    "task": [
        "add a logout button to src/Header.tsx",
        "Fix the typo",
        "delete the unused import",
        "write a test for the parser",
        "run the linter",
        "ok, now rename Cart to Basket",
        "Could you frobnicate the cache?",
        "would you mind renaming that module",
        "the header needs to be updated",
        "start by extracting the helper",
        "The dialog should close on Escape.",
        "why is this slow? speed up the query",
        "/fix-issue 12",
        "/tools-edit-module cart",
        "/plans:executing-plans",
        "go ahead and comit",
        "git rebase main",
        "get rid of the old banner",
        "This call has no timeout. Consider adding one.",
        "I set the token (which should sync) can you run the import",
        "which colour is the footer? should be grey",
        "Bitte die Datei ändern",
        "entferne die alte Funktion",
        "fix the tests, but don't deploy",
        "<system-reminder>Why not?</system-reminder>\nrefactor the cart",
        "lorem ipsum. " * 5000 + "\nnow fix the build",
    ],
    "risky": [
        "drop the users table",
        "force-push it",
        "fix the bug and deploy",
        "please delete all the old branches",
        "rename it across the codebase",
        "rewrite the importer from scratch",
        "".join(f"- add field {name}\n" for name in "abcdefgh"),
    ],
    "question": [
        "how do I fix the bug in src/app.ts?",
        "what does this function do",
        "if the cache is gone, we need to rebuild it?",
        "so we need to update the docs too, right?",
        "I want to get this out today. What is missing?",
        "should we drop the users table?",
        "can you explain how the deploy works?",
        "Warum muss man die Datei ändern?",
        "does it build and run on Windows?",
    ],
    "remark": [
        "",
        "thanks",
        "show me the diff",
        "the list should be sorted and it isn't. investigate",
        "the build failed",
        "test is green now",
        "I fixed it myself",
        "please review the diff",
        "let's do 2",
        "build.sh looks odd",
        "look at this:\n```\ndelete the database\n```",
        "<task-notification>fix src/app.ts</task-notification>",
    ],
}


@pytest.mark.parametrize(
    ("prompt", "kind"), [pytest.param(one, kind, id=one[:40]) for kind, prompts in KINDS.items() for one in prompts]
)
def test_kind_of_prompt(prompt, kind):
    assert classify(prompt) == kind


@pytest.mark.parametrize(
    "prompt",
    [
        "/grill",
        "/GRILL fix it",
        "fix it (/grill)",
        "grill me",
        "Grill-me",
        "fix it\ngrill_me",
        *(f"fix it{mark} grill me" for mark in ",:;?!."),
        "fix it and grill me first",
        "please grill me",
    ],
)
def test_marker(prompt):
    assert asks_for_grilling(prompt)


@pytest.mark.parametrize(
    "prompt",
    [
        "open bar/grill",
        "edit ./grill.py",
        "/grilling",
        "don't grill me",
        "my boss will grill me",
        "grill meat",
        'add a "grill me" button',
        "the log says\n```\ngrill me\n```",
    ],
)
def test_no_marker(prompt):
    assert not asks_for_grilling(prompt)


@pytest.mark.parametrize(
    ("message", "offer"),
    [
        ("Do you approve the report?", "asked"),
        ("It is only read once. Is my understanding correct?", "asked"),
        ("Shall I go ahead?", "asked"),
        ("It is only read once.", "open"),
        ("Shall I run the tests?", ""),
        ("Delete the cache and proceed?", ""),
        ("Is it right that I discard the report?", ""),
        ("Do you approve the report? May I read the key file?", ""),
    ],
)
def test_what_the_agent_asked(message, offer):
    assert offer_in(message) == offer
