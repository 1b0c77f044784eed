import pytest

POLICY = """
policies:
  - {id: keep-migrations, effect: file.*, targets: [migrations/], verdict: deny, match: rm migrations/a, no_match: rm a}
"""


@pytest.fixture
def linked(machine):
    machine.write("migrations/001.sql", "select 1;\n")
    (machine.project / "mig").symlink_to("migrations")


def test_a_prohibition_binds_a_link_into_the_folder(linked, chat):
    chat.user("fix the failing test")
    assert chat.edit("mig/001.sql") == "allow"
    chat.user("don't touch migrations/")
    assert [chat.edit("mig/001.sql"), chat.bash("cd mig && echo x > 002.sql")] == ["ask", "ask"]
    assert "goes against the user's words" in chat.reason
    assert chat.edit("app.py") == "allow"


def test_a_policy_binds_a_link_into_the_folder(linked, machine, chat):
    machine.write(machine.home / ".config/remit/packs/own.yaml", POLICY)
    chat.user("fix the failing test")
    assert chat.edit("mig/001.sql") == "deny"
    assert "keep-migrations" in chat.reason


def test_deleting_a_link_covers_nothing_behind_it(linked, chat):
    chat.user("delete ./mig")
    assert [chat.bash("rm -rf mig/"), chat.bash("rm -rf mig")] == ["ask", "allow"]
