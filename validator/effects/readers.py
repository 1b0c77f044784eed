"""The readers that built-in packs name, for grammars that data can't describe."""

from collections.abc import Callable

from ..shell.scope import Word
from . import readers_files, readers_git, readers_shell, readers_text
from .clauses import Step
from .rules import Clause

READERS: dict[str, Callable[[Clause, Step], Word]] = {
    "awk": readers_text.awk,
    "cat": readers_text.cat,
    "copy": readers_files.copy,
    "env-split": readers_shell.env_split,
    "fd": readers_files.fd,
    "find": readers_files.find,
    "git-alias": readers_git.alias,
    "git-checkout": readers_git.checkout,
    "git-pathspec": readers_git.pathspec,
    "git-push": readers_git.push,
    "git-toplevel": readers_git.toplevel,
    "grep": readers_text.grep,
    "link": readers_files.link,
    "move": readers_files.move,
    "parallel": readers_shell.parallel,
    "patch": readers_files.patch,
    "python-module": readers_shell.python_module,
    "same-shell": readers_shell.same_shell,
    "sed": readers_text.sed,
    "shell-command": readers_shell.shell_command,
    "source-setup": readers_shell.source_setup,
    "tar-letters": readers_files.tar_letters,
    "tee": readers_text.tee,
    "trap": readers_shell.trap,
    "xargs": readers_shell.xargs,
}
