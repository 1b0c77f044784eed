"""One line of `remit doctor`."""

import time
from typing import Literal, NamedTuple


class Diagnosis(NamedTuple):
    status: Literal["ok", "note", "problem"]
    subject: str
    text: str


def when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
