import os
import subprocess
import sys
from pathlib import Path

import pytest

from remit.harnesses.lineage import lineage


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_process_has_the_name_that_the_first_release_stored():
    def stored(pid):
        return f"{pid}@{Path(f'/proc/{pid}/stat').read_text().rpartition(')')[2].split()[19]}"

    assert lineage(os.getpid())[:2] == [stored(os.getpid()), stored(os.getppid())]


def test_the_shell_that_runs_the_hook_is_passed_over_and_a_process_that_ended_has_none():
    with subprocess.Popen(["sh", "-c", "echo; read line"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        shell.stdout.readline()
        assert lineage(shell.pid) == lineage(os.getpid())
    assert lineage(shell.pid) == []
