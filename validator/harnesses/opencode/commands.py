"""Finds what the user typed for a slash command. opencode 2 hands over only the body, with the arguments filled in."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...config.documents import read_text
from ...errors import DocumentError

_FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---", re.DOTALL)
_GAP = re.compile(r"(\$ARGUMENTS|\$\d+|!`[^`]+`)")  # for arguments, or for a shell command's output


def typed_command(prompt: str, folders: Iterable[Path]) -> tuple[str, str] | None:
    """The name and arguments of the command in one of these folders that gives this prompt."""
    for commands in (folder / name for folder in folders for name in ("commands", "command")):
        for path in sorted(commands.rglob("*.md")):
            with suppress(DocumentError):
                if (arguments := _arguments(_FRONT_MATTER.sub("", read_text(path)).strip(), prompt)) is not None:
                    return path.relative_to(commands).with_suffix("").as_posix(), arguments
    return None


def _arguments(template: str, prompt: str) -> str | None:
    """None unless the prompt holds all of the template's fixed text, in order."""
    pieces = _GAP.split(template)
    fixed, gaps = [piece.strip() for piece in pieces[::2]], pieces[1::2]
    if not any(fixed) or not prompt.startswith(fixed[0]):
        return None
    rest, typed = prompt[len(fixed[0]) :], {}
    for gap, following in zip(gaps, fixed[1:], strict=True):
        if following not in rest:
            return None
        filling, _, rest = rest.partition(following) if following else (rest, "", "")
        if gap.startswith("$"):
            typed[gap] = filling.strip()
    return " ".join(typed.values()) if typed else rest.strip()  # with no gap for them, the arguments follow the body
