"""Times, as users give them and read them."""

import re
import time
from datetime import datetime

import click

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}


def parse_since(context: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    """An age, or a date in ISO 8601, which is local unless it names its zone."""
    if text is None:
        return None
    if found := re.fullmatch(r"([0-9]{1,6})([smhdw])", text):
        return max(0.0, time.time() - int(found[1]) * _UNITS[found[2]])
    try:
        return max(0.0, datetime.fromisoformat(text).timestamp())
    except (ValueError, OverflowError):
        raise click.BadParameter("write it as 30m, 12h, 7d, 2025-06-01 or 2025-06-01T22:00") from None


def local_time(seconds: float) -> str:
    return time.strftime("%m-%d %H:%M:%S", time.localtime(seconds))
