"""Whether Gemini CLI can show a dialog. Only its process tells, and a wrong yes would hang it for ever."""

import os
from collections.abc import Sequence

_INTERACTIVE = ("-i", "--prompt-interactive")
_SWITCHES = ("-y", "--yolo", "-d", "--debug", "-s", "--sandbox", "--screen-reader", "--skip-trust")
_WITH_VALUE = ("-m", "--model", "--approval-mode", "--include-directories", "-r", "--resume", *_INTERACTIVE)


def shows_dialogs(pid: int) -> bool:
    """False wherever that is not positively known, and so on a system with no /proc."""
    try:
        streams = [os.readlink(f"/proc/{pid}/fd/{stream}") for stream in (0, 1)]  # psutil lists only regular files
    except OSError:
        return False
    return all(stream.startswith(("/dev/pts/", "/dev/tty")) for stream in streams) and is_interactive(_command(pid))


def _command(pid: int) -> list[str]:
    import psutil

    try:
        return psutil.Process(pid).cmdline()
    except psutil.Error:
        return []


def is_interactive(command: Sequence[str]) -> bool:
    """A command line with nothing on it that could be a one-shot prompt."""
    script = next((index for index, word in enumerate(command) if os.path.basename(word).startswith("gemini")), None)
    if script is None:
        return False
    takes_value = False
    for word in command[script + 1 :]:
        if word.startswith("-"):
            if word not in _SWITCHES and word.partition("=")[0] not in _WITH_VALUE:
                return False
        elif not takes_value:
            return False
        takes_value = word in _WITH_VALUE
    return True
