"""remit pause"""

import re
import time

import click

from ..config.folders import Folders
from ..store import pause as pauses
from ..store.event_log import EventLog, timestamp
from .context import audit
from .output import say

_UNITS = {"s": 1, "m": 60, "h": 3600}


@click.command()
@click.argument("duration")
def pause(duration: str) -> None:
    """Leave calls to the agent's own permissions for a while. What remit never allows stays refused.

    \b
    Examples:
      remit pause 10m
      remit pause off
    """
    found = re.fullmatch(r"(\d{1,4})([smh])|off|0", duration)
    if not found:
        raise click.BadParameter("write it as 90s, 10m, 2h or off", param_hint="DURATION")
    seconds, folders = int(found[1]) * _UNITS[found[2]] if found[1] else 0, Folders.of()
    pauses.pause(folders, seconds)
    until = time.time() + seconds
    EventLog(folders.state).write("gate.paused" if seconds else "gate.resumed", until=timestamp(until))
    audit("pause" if seconds else "resume", f"until {timestamp(until)}" if seconds else "")
    say(f"Paused until {time.strftime('%a %H:%M:%S', time.localtime(until))}." if seconds else "remit is on.")
