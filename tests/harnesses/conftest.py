import tempfile
from pathlib import Path

import pytest

from .live import LiveMachine


@pytest.fixture
def live():
    """Makes a LiveMachine for a harness. pytest's own temporary folders are closed to `nobody`."""
    with tempfile.TemporaryDirectory(prefix="remit-live-") as folder:
        Path(folder).chmod(0o755)
        yield lambda harness: LiveMachine(Path(folder).resolve() / "home", harness)
