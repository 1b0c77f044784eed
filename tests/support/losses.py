"""An agent whose commands really run, in a throwaway home, and what is needed to see that all came back."""

import json
import os
import stat
import subprocess
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from remit.cli import remit
from remit.errors import RemitError

from .machine import Chat

IDENTITY = "[user]\nname = dev\nemail = dev@example.com\n[gc]\nauto = 0\n[maintenance]\nauto = false\n"
# All that git can do to forget. The stash's log is the list of stashes, so it stays.
COLLECT = "rm -rf .git/logs/{HEAD,refs/heads,refs/remotes} .git/ORIG_HEAD; git gc -q --prune=now"


class Agent(Chat):
    def __init__(self, machine, send=None, **env):
        super().__init__(machine, send, **env)
        machine.write(machine.home / ".gitconfig", IDENTITY)

    def sh(self, command, check=True):
        """Runs a command that remit is not told of."""
        done = subprocess.run(
            ["bash", "-c", command], cwd=self.machine.project, env=self.machine.env, capture_output=True
        )
        assert not (check and done.returncode), done.stderr
        return os.fsdecode(done.stdout)

    def run(self, command, check=True):
        """The user says yes, if asked. Returns the verdict."""
        verdict = self.bash(command)
        assert verdict != "deny", self.reason
        self.sh(command, check)
        self.ran()
        return verdict

    def cli(self, *words, code=0, typed=None):
        """remit's command line in this process, which is quicker. HOME must be the machine's."""
        with chdir(self.machine.project):
            result = CliRunner().invoke(remit, [str(word) for word in words], input=typed)
        if result.exception and not isinstance(result.exception, RemitError | OSError | SystemExit):
            raise result.exception
        output = result.output + (str(result.exception) if isinstance(result.exception, RemitError | OSError) else "")
        assert result.exit_code == code, output
        return output

    def undo(self, *words, code=0):
        return self.cli("undo", "--yes", *words, code=code)

    def saved(self):
        return json.loads(self.cli("undo", "--list", "--json"))

    def last_id(self):
        return json.loads(self.cli("log", "--json", "-n", "1"))["id"]

    def everything(self, *folders):
        """The files, the index and the refs."""
        git = "git ls-files --stage; git for-each-ref; cat .git/HEAD; git stash list --format='%H %gs'"
        return [tree(folder) for folder in (self.machine.project, *folders)], self.sh(git).splitlines()


def tree(top, skip=(".git",)):
    """Each path's mode, and its content or its link's target."""
    found = {}
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if name not in skip]
        for path in (Path(folder, name) for name in (*inner, *names)):
            mode = path.lstat().st_mode
            content = os.readlink(path) if stat.S_ISLNK(mode) else path.read_bytes() if stat.S_ISREG(mode) else None
            found[str(path.relative_to(top))] = oct(mode), content
    return found
