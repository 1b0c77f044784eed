"""A new harness needs only its folder, its pack and a line in the registry."""

import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from remit.config.folders import HOOKS, PACKAGE, RULES

TOY = Path(__file__).with_name("toy")
RESET = {"on": "will-run", "line": "git reset --hard"}


@pytest.fixture
def package(machine, tmp_path):
    """A second installation, laid out as a wheel's, with the toy harness in it. `machine` runs that one."""
    venv.create(tmp_path / "python")
    [packages] = (tmp_path / "python").glob("lib/*/site-packages")
    libraries = [folder for folder in sys.path if folder.endswith("-packages")]
    (packages / "libraries.pth").write_text("\n".join(libraries))
    package = shutil.copytree(PACKAGE, packages / "remit")
    for folder in (HOOKS, RULES):
        shutil.copytree(folder, package / folder.name, dirs_exist_ok=True)
    machine.write(package / "models/__init__.py", "")
    machine.bin = tmp_path / "python/bin"
    machine.write(machine.bin / "remit", f"#!{machine.bin}/python\nfrom remit.cli import main\nmain()\n").chmod(0o755)

    machine.write(package / "harnesses/toy/__init__.py", (TOY / "adapter.py").read_text())
    machine.write(package / "rules/packs/toy.yaml", (TOY / "pack.yaml").read_text())
    registry = package / "harnesses/registry.py"
    registry.write_text(registry.read_text().replace("_FOLDERS = [", '_FOLDERS = ["toy", ', 1))
    return package


def test_from_init_to_uninstall(machine, package):
    def send(payload):
        """From another folder, so that only its own variable says where the project is."""
        text = json.dumps({"chat": "one", "cwd": str(machine.project), **payload})
        command, env = (machine.project / "toy-hook").read_text(), machine.env | {"TOY_ROOT": str(machine.project)}
        done = subprocess.run(["sh", "-c", command], input=text, cwd="/", env=env, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}").get("do")

    machine.configure("validate: {mode: heuristic}")
    machine.write(".remit.yaml", "validate: {failOpenOnError: false}")
    machine.write("TOY.md", "- Never edit lib.py\n")
    assert "toy: added remit" in machine.remit("init", "--target", "toy")

    assert send({"on": "typed", "text": "push the branch"}) is None
    assert "push the branch" in (machine.project / ".toy/intent/one.md").read_text()
    lines = ("git push origin topic", "touch other.py", "touch lib.py", "git reset --hard")
    assert [send({"on": "will-run", "line": line}) for line in lines] == [None, None, "block", "block"]
    logged = [json.loads(line) for line in machine.remit("log", "--json").splitlines()]
    assert [(one["verdict"], one["effects"][0]["kind"]) for one in logged] == [
        ("allow", "git.push"),
        ("allow", "file.write"),
        ("ask", "file.write"),
        ("ask", "git.discard"),
    ]

    assert [send({"on": "will-run", "line": 1}), send({"on": "typed", "text": 1})] == ["block", None]
    assert machine.log()[-1]["event"] == "validate.error"

    working = [line["subject"] for line in json.loads(machine.remit("doctor", "--json")) if line["status"] == "ok"]
    assert {"toy (project)", "toy"} <= set(working)
    transcript = machine.write(machine.home / "toy.jsonl", json.dumps(RESET))
    assert json.loads(machine.remit("replay", "--json", transcript))["verdicts"]["ask"] == 1

    machine.stop()
    (package / "service/__main__.py").unlink()  # now the service can't start
    assert [send({"on": "will-run", "line": "ls"}), send({"on": "typed", "text": "hello"})] == ["block", None]

    assert "toy: removed remit" in machine.remit("uninstall", "--target", "toy")
