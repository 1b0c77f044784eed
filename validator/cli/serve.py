"""remit serve"""

import os
import signal
from importlib import import_module

import click

from ..config.folders import Folders
from ..errors import RemitError
from ..service.control import stop_service
from ..service.server import IDLE_SECONDS, Service
from .output import say


@click.command()
@click.option("--stop", is_flag=True, help="Stop the service that is running.")
@click.option("--idle", default=IDLE_SECONDS, show_default=True, metavar="SECONDS", help="Exit when unused this long.")
def serve(stop: bool, idle: int) -> None:
    """Run the service in the foreground. The hook starts one by itself, so this is rarely needed."""
    folders = Folders.of()
    if stop:
        say("Stopped the service." if stop_service(folders) else "No service is running.")
        return
    recovery = import_module("remit.hooks.recovery")
    recovery.enter(os.fsencode(folders.state))
    listener = recovery.listen()
    if listener is None:
        raise RemitError("the service is already running; `remit serve --stop` stops it")
    service = Service(listener, folders, idle)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: service.stop())
    say(f"Serving in {folders.state}")
    service.run()
