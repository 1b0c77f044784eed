"""What the service starts to send the audit trail."""

import os
from contextlib import closing

from ..config.builtin import load_through_cache
from ..config.folders import Folders
from ..config.settings import load_settings
from ..store.database import open_database
from .export import export


def main() -> None:
    os.nice(10)
    folders = Folders.of()
    load_through_cache(folders)
    if endpoint := load_settings(folders).audit_endpoint:
        with closing(open_database(folders)) as database:
            export(database, endpoint)


main()
