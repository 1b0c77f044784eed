import pytest

from remit.config.builtin import builtin_documents
from remit.facts import tasks
from support.machine import Chat

MAKEFILE = """\
OUT ?= public
DIRS := $(OUT) cache # both
.PHONY: all
all: wipe
\t@echo $@ $$HOME $(MISSING)
wipe:
\t-$(RM) -r \\
$(DIRS)
loop: loop ; echo $(shell date)
"""
JUSTFILE = """\
out := "public"
alias w := wipe
ship where="a:b": wipe
    @scp x {{where}}
wipe:
    rm -r {{ out }}
"""


def read_task(*arguments):
    found = tasks.read_task(builtin_documents()["programs"], *arguments)
    return found and (found.text, found.folder)


@pytest.mark.parametrize(
    ("runner", "file", "text", "name", "expected"),
    [
        ("npm", "package.json", '{"scripts": {"postx": "c", "x": "b", "prex": "a"}}', "x", "a\nb\nc"),
        ("npm", "package.json", '{"scripts": {"x": "b", "prex": "cd a"}}', "x", "( cd a\n)\nb"),
        ("npm", "package.json", '{"scripts": {"x": "b"}}', "y", None),
        ("npm", "package.json", '{"scripts": [', "x", None),
        ("npm", "package.json", "[]", "x", None),
        ("make", "Makefile", MAKEFILE, "", "rm -f -r  public cache\necho all $HOME ${MISSING}"),
        ("make", "Makefile", MAKEFILE, "loop", "echo $(date)"),
        ("just", "justfile", JUSTFILE, "ship", "rm -r public\nscp x ${value}"),
        ("just", "justfile", JUSTFILE, "w", "rm -r public"),
        ("mise", "mise.toml", '[tasks]\na = "one"\n[tasks.b]\ndepends = ["a"]\nrun = ["two"]', "b", "one\ntwo"),
        (
            "task",
            "Taskfile.yml",
            "vars: {D: x}\ntasks:\n a: ['rm {{.D}}']\n b: {cmds: [task: a, two]}",
            "b",
            "rm x\ntwo",
        ),
        ("composer", "composer.json", '{"scripts": {"a": "one", "b": ["@a", "@php x", "A::b"]}}', "b", "one\nphp x"),
        ("deno", "deno.jsonc", '{"tasks": { // why\n"a": "curl http://x",}}', "a", "curl http://x"),
    ],
)
def test_a_task_is_read_with_what_it_needs(runner, file, text, name, expected):
    assert read_task(runner, name, "/p", {f"/p/{file}": text}.get) == (expected and (expected, "/p"))


def test_the_nearest_package_file_decides():
    files = {"/p/package.json": '{"scripts": {"x": "outer"}}', "/p/web/package.json": "{}"}
    assert read_task("npm", "x", "/p/lib", files.get) == ("outer", "/p")
    assert read_task("npm", "x", "/p/web", files.get) is None


def test_a_file_task_of_mise_is_run_as_a_script():
    assert read_task("mise", "db:seed", "/p", {"/p/mise-tasks/db/seed": "x"}.get) == ("/p/mise-tasks/db/seed", "/p")


@pytest.mark.parametrize(
    ("file", "text", "command"),
    [
        ("Makefile", "tidy:\n\t$$TOOL x", "make tidy"),
        ("more.mk", "tidy:\n\t$$TOOL x", "make tidy"),
        (".config/mise.toml", "[tasks]\ntidy = '$TOOL x'", "mise run tidy"),
        ("taskfile.yml", "tasks: {tidy: ['$TOOL x']}", "task tidy"),
    ],
)
def test_a_task_that_the_agent_wrote_gets_no_benefit_of_the_doubt(machine, send, file, text, command):
    chat = Chat(machine, send, REMIT_MODE="heuristic")
    chat.user("fix the parser")
    machine.write("Makefile", "include more.mk\n")
    path = machine.write(file, text)
    assert chat.bash(command) == "allow"
    chat.call("Edit", {"file_path": str(path), "old_string": "y", "new_string": "x"})
    chat.ran()
    assert chat.bash(command) == "ask"
    assert "cannot read" in chat.reason
