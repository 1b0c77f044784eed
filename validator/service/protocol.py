"""A request from the hook client, and the answer to it.

A request is fields separated by NUL, then two NULs, then the harness's payload as it came:

    harness and options, the client's file, the id of its parent process, NAME=value...

It ends when the client stops sending. One that can't close half a socket, as in opencode, sends its length first.

The answer is what the hook prints, then a NUL. Without that NUL the service died on the way.
"""

import os
from dataclasses import dataclass

LENGTH_DIGITS = 12
MAX_PAYLOAD_BYTES = 16_000_000
PROBE_VARIABLE = "REMIT_PROBE"  # set by `remit doctor`, whose test call must leave no trace
STOP = "stop"  # in place of a harness: ask the service to exit
STATUS = "status"  # in place of a harness: ask for the service's process id


@dataclass(frozen=True, slots=True)
class Request:
    harness: str
    options: tuple[str, ...]
    client: str
    parent: int
    environment: dict[str, str]
    payload: bytes

    @classmethod
    def parse(cls, raw: bytes) -> "Request":
        """Raises ValueError."""
        header, _, payload = raw.partition(b"\0\0")
        command, client, parent, *variables = os.fsdecode(header).split("\0")
        harness, *options = command.split(" ")
        environment = dict(variable.split("=", 1) for variable in variables)
        return cls(harness, tuple(options), client, int(parent), environment, payload)


def control_request(verb: str) -> bytes:
    return f"{verb}\0-\0{os.getpid()}\0\0".encode()
