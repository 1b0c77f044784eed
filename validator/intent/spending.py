"""One yes is one act: the losses that have run or are running, and whether they have used up the user's words."""

from collections import deque
from collections.abc import Sequence

from .matching.subject import Subject

_KEPT = 200


class Spending:
    def __init__(self) -> None:
        self._done: deque[tuple[int, Subject]] = deque(maxlen=_KEPT)  # with the number of the user's last message
        self.in_flight: dict[str, list[Subject]] = {}  # by call id

    def begin(self, call: str, subject: Subject) -> None:
        self.in_flight.setdefault(call, []).append(subject)

    def end(self, call: str) -> None:
        self.in_flight.pop(call, None)

    def end_all(self) -> None:
        """The user has spoken, so a call whose end was never reported holds up nothing more."""
        self.in_flight.clear()

    def spend(self, message: int, subject: Subject) -> None:
        self._done.append((message, subject))

    def running(self, subject: Subject, call: str, earlier: Sequence[Subject]) -> list[Subject]:
        """The like acts of other calls in flight, and the `earlier` ones of this call."""
        others = [one for name, subjects in self.in_flight.items() if name != call for one in subjects]
        return [one for one in (*others, *earlier) if one.use == subject.use]

    def last_done(self, subject: Subject) -> tuple[int, list[Subject]]:
        """The last message under which a like act was done, and those acts."""
        like = [(message, one) for message, one in self._done if one.use == subject.use]
        last = like[-1][0] if like else 0
        return last, [one for message, one in like if message == last]
