"""`remit pause`: the time until which remit steps aside."""

import os
import time
from contextlib import suppress

from ..config.files import write_atomically
from ..config.folders import Folders


def pause(folders: Folders, seconds: float) -> None:
    folders.make_state()
    if seconds:
        write_atomically(folders.state / "paused-until", str(time.time() + seconds))
    else:
        (folders.state / "paused-until").unlink(missing_ok=True)


def paused_until(folders: Folders) -> float | None:
    path = f"{folders.state}/paused-until"
    if not os.access(path, os.F_OK):  # on every call, and far quicker than failing to open it
        return None
    with suppress(OSError, ValueError), open(path) as file:
        if (until := float(file.read())) > time.time():
            return until
    return None
