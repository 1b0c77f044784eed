"""What the hook client starts: `--socket FD` serves on a socket that it made, `--once` answers standard input."""

import socket
import sys

from ..config.folders import Folders
from .answer import Answerer
from .protocol import Request
from .server import Service

if sys.argv[1] == "--once":
    sys.stdout.buffer.write(Answerer(Folders.of(), with_judge=False).answer(Request.parse(sys.stdin.buffer.read())))
else:
    Service(socket.socket(fileno=int(sys.argv[2])), Folders.of()).run()
