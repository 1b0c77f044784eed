"""What `remit doctor` can learn of an agent itself. A hook that answers a test call may still never be run."""

import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import RemitError
from ..events import UserSaid
from ..harnesses.harness import Harness, Installation
from ..harnesses.recording import Skipped
from ..harnesses.registry import read_recordings
from .diagnosis import Diagnosis, when

_VERSION = re.compile(r"\d+\.\d+(?:\.\d+)?")
_VERSION_SECONDS = 15
_TRANSCRIPTS_READ = 10


def check_version(harness: Harness) -> Diagnosis:
    if (program := shutil.which(harness.program)) is None:
        return Diagnosis("note", harness.name, f"`{harness.program}` is not on PATH, so its version is unknown")
    said = ""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = [program, "--version"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_VERSION_SECONDS)
        said = done.stdout.decode(errors="replace")
    if (found := _VERSION.search(said)) is None:
        return Diagnosis("note", harness.name, f"`{harness.program} --version` gave no version")
    version, tested = found[0], harness.tested_version
    if harness.oldest_version and _numbers(version) < _numbers(harness.oldest_version[0]):
        oldest, fault = harness.oldest_version
        return Diagnosis("problem", harness.name, f"version {version} {fault}: upgrade to {oldest} or later")
    if not tested:
        return Diagnosis("note", harness.name, f"version {version}. remit has not been run in any real one")
    if _numbers(version)[0] > _numbers(tested)[0]:
        text = f"version {version} is a major release past {tested}, the last that was tested, and may skip the hooks"
        return Diagnosis("note", harness.name, text)
    return Diagnosis("ok", harness.name, f"version {version}; remit was tested with {tested}")


def check_contact(harness: Harness, installations: Sequence[Installation], last_call: float) -> Iterator[Diagnosis]:
    """Whether it has called remit since the last `remit init`, and if not, whether it has run since."""
    launcher = installations[0].folders.launcher
    installed = launcher.stat().st_mtime if launcher.exists() else 0.0
    if last_call >= installed:
        return
    for path in _written_since(harness, installations[0], installed):
        with suppress(RemitError):
            recordings = list(read_recordings(path, Skipped()))
            prompted = [one for one in recordings if any(isinstance(event, UserSaid) for event in one.events)]
            if any(_is_guarded(one.project, installations) for one in prompted):
                # A file with many conversations may have been written for another project.
                sure = len(recordings) == 1 or any(one.scope != "project" for one in installations)
                text = f"it ran at {when(path.stat().st_mtime)}, after `remit init`, and did not call remit"
                fix = "start it anew, and trust this folder and its hooks if it asks"
                yield Diagnosis("problem" if sure else "note", harness.name, f"{text}: {fix}")
                return
    yield Diagnosis("note", harness.name, "it has not called remit since `remit init`, so it is not known to be on")


def _written_since(harness: Harness, installation: Installation, since: float) -> list[Path]:
    paths = harness.transcripts(installation.folders.home, installation.environment)
    times = {path: path.stat().st_mtime for path in paths if path.exists()}
    return sorted((path for path in times if times[path] > since), key=lambda path: -times[path])[:_TRANSCRIPTS_READ]


def _is_guarded(project: str, installations: Sequence[Installation]) -> bool:
    return any(one.scope != "project" or Path(project) == one.project for one in installations)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
