"""The digest as a Markdown file in castlegate's format, with a checksum. It is an export: remit never obeys it."""

import hashlib
import re
from pathlib import Path

from ..config.files import make_export_folder, write_atomically
from ..config.folders import Folders
from ..config.settings import Settings
from .event_log import timestamp


def digest_path(folders: Folders, settings: Settings, root: Path, session: str, usual_folder: str = "") -> Path:
    directory = settings.digest_folder or usual_folder
    if not directory:
        folder = folders.state / "intent"
    else:
        folder = folders.home / directory[2:] if directory.startswith("~/") else root / directory
    return folder / (re.sub(r"[^A-Za-z0-9._-]", "_", session)[:200] + ".md")


def char_count(body: str) -> int:
    """The length as JavaScript counts it."""
    return len(body.encode("utf-16-le", "replace")) // 2


def write_digest(path: Path, root: Path, body: str, version: int, last_message: str) -> None:
    """Write the file, unless it already holds exactly this."""
    head = f"---\ndigestVersion: {version}\nlastMessageId: {' '.join(last_message.split()) or 'null'}\nupdatedAt: "
    checksum = hashlib.sha256(body.encode(errors="replace")).hexdigest()
    tail = f"\ncharCount: {char_count(body)}\nchecksum: sha256:{checksum}\n---\n{body}"
    now = timestamp()
    make_export_folder(path.parent, root)
    if path.is_file():
        old = path.read_bytes().decode(errors="replace")
        if old.startswith(head) and old[len(head) + len(now) :] == tail:
            return
    write_atomically(path, head + now + tail, durable=False)
