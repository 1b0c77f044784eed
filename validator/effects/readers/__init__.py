"""The readers that built-in packs name, for grammars that data can't describe."""

from collections.abc import Callable

from ...shell.scope import Word
from ..clauses import RuleStep
from ..packs.rules import PackClause
from . import files, git, shell, text

READERS: dict[str, Callable[[PackClause, RuleStep], Word]] = {
    "awk": text.awk,
    "cat": text.cat,
    "copy": files.copy,
    "env-split": shell.env_split,
    "fd": files.fd,
    "find": files.find,
    "git-alias": git.alias,
    "git-apply": git.apply_patch,
    "git-checkout": git.checkout,
    "git-foreach": git.foreach,
    "git-merge": git.merge,
    "git-move": files.git_move,
    "git-pathspec": git.pathspec,
    "git-push": git.push,
    "git-source": git.source,
    "git-toplevel": git.toplevel,
    "grep": text.grep,
    "link": files.link,
    "move": files.move,
    "one-liner": text.one_liner,
    "parallel": shell.parallel,
    "patch": files.patch,
    "python-module": shell.python_module,
    "same-shell": shell.same_shell,
    "sed": text.sed,
    "shell-command": shell.shell_command,
    "source-setup": shell.source_setup,
    "sync": files.sync,
    "tar-letters": files.tar_letters,
    "tee": text.tee,
    "trap": shell.trap,
    "unpack": files.unpack,
    "xargs": shell.xargs,
}
