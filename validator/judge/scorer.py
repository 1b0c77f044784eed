"""What remit needs from any model."""

import os
from typing import NamedTuple, Protocol

from ..errors import RemitError

LABELS = ("ruled out", "asked for", "neither")  # the outputs of a judge's file, in order
# Half the cores: on a busy machine, threads that wait for each other are slower than one.
THREADS = max(1, min((os.cpu_count() or 2) // 2, 4))
BUSY = "the model was late: it is busy with other calls"
NO_RUNTIME = 'this model needs llama-cpp-python: in remit\'s clone, run `pip install ".[model]"`'


class JudgeError(RemitError):
    """The model is broken, crashed or was late."""


class ModelError(Exception):
    """In the model's process: the file can't serve as a judge, or the text can't be scored."""


class Odds(NamedTuple):
    """Probabilities that an exchange asks for an act, and that it rules it out. A chat model gives only the first."""

    asked: float
    ruled_out: float = 0.0


class Scorer(Protocol):
    def warm(self) -> None:
        """Begin loading in the background."""

    def score(self, exchange: str, act: str, deadline: float) -> Odds:
        """By a `time.monotonic` deadline. Safe across threads. Raises JudgeError."""

    def close(self) -> None: ...
