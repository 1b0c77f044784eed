"""What the hook client starts: `--socket FD` serves on a socket that it made, `--once` answers standard input."""

import gc
import socket
import sys


def main() -> None:
    gc.disable()  # loading makes no garbage, and looking for some would slow it by a tenth
    from ..config.builtin import load_through_cache
    from ..config.folders import Folders
    from .answer import Answerer
    from .protocol import Request
    from .server import Service

    folders = Folders.of()
    load_through_cache(folders)
    if sys.argv[1] == "--once":
        sys.stdout.buffer.write(Answerer(folders, with_judge=False).answer(Request.parse(sys.stdin.buffer.read())))
    else:
        Service(socket.socket(fileno=int(sys.argv[2])), folders).run()


main()
