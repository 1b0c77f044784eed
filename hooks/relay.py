"""Passes one event to remit's service and prints the answer.

It runs under `python -I -S` on every call, so it imports only built-in modules. All that is rare is in recovery.py.
The request is laid out in service/protocol.py.
"""

import _socket
import posix
import sys

# All other variables go to the service, since a pack or a command can name any as the place where a call lands.
CREDENTIALS = (b"KEY", b"TOKEN", b"SECRET", b"PASSWORD", b"_PASS", b"_PWD")


def exchange(request: bytes) -> bytes:
    """The service's answer. The socket is named from inside its folder, since a socket's path has a short limit."""
    connection = _socket.socket(_socket.AF_UNIX)
    connection.settimeout(8)
    connection.connect("service.sock")
    connection.sendall(request)
    connection.shutdown(_socket.SHUT_WR)
    answer = b""
    while part := connection.recv(65536):
        answer += part
    if answer[-1:] != b"\0":
        raise ConnectionResetError
    return answer[:-1]


def main(client: str) -> None:
    environment = posix.environ
    state = environment.get(b"XDG_STATE_HOME", b"")
    state = (state if state[:1] == b"/" else environment.get(b"HOME", b"") + b"/.local/state") + b"/remit"
    fields = [" ".join(sys.argv[1:]).encode(), client.encode(errors="surrogateescape"), b"%d" % posix.getppid()]
    fields += [b"%s=%s" % pair for pair in environment.items() if not pair[0].endswith(CREDENTIALS)]
    request = b"\0".join(fields) + b"\0\0" + sys.stdin.buffer.read()
    try:
        posix.chdir(state)
        folder = posix.stat(".")
        if folder.st_uid != posix.getuid() or folder.st_mode & 0o077:
            raise PermissionError  # someone else could have put a socket there
        answer = exchange(request)
    except OSError as error:
        answer = __import__("recovery").recover(state, request, exchange, isinstance(error, TimeoutError))
    sys.stdout.buffer.write(answer)
    sys.stdout.flush()
    posix._exit(0)  # tidying up the interpreter would take longer than the whole exchange
