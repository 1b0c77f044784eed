"""The digest as text: for its file, for the agent after compaction, and for `remit intent`."""

from pathlib import Path

from ..config.settings import Settings
from ..errors import RemitError
from ..events import DigestView
from ..intent.digest import Digest
from ..store.digest_file import char_count, digest_path, write_digest
from ..store.event_log import describe, timestamp
from ..store.redaction import redact
from .scene import Scene


def digest_text(digest: Digest, settings: Settings) -> str:
    return redact(digest.render(settings["intent.maxChars"], settings["intent.compactThreshold"]))


def export_digest(scene: Scene, *, shifted: bool | None = None) -> None:
    """Bring the file up to date, which also rebuilds a damaged one. `shifted` is set after new words."""
    if not scene.live or scene.delegated:
        return
    conversation, settings = scene.conversation, scene.settings
    body, version = digest_text(conversation.digest, settings), conversation.digest.version + 1
    try:
        write_digest(_path(scene), Path(conversation.root), body, version, conversation.last_turn)
    except (OSError, RemitError) as error:
        scene.log("intent.update_error", error=describe(error))
        return
    if shifted is not None:
        compacted = len(body) >= int(settings["intent.maxChars"] * settings["intent.compactThreshold"])
        scene.log("intent.updated", version=version, compacted=compacted, intentShift=shifted, chars=char_count(body))


def view_digest(scene: Scene) -> DigestView | None:
    conversation = scene.conversation
    if not conversation.digest.has_words:
        return None
    sql = "SELECT max(at) FROM records WHERE conversation = ? AND type = 'entry'"
    updated = timestamp(conversation.database.query(sql, conversation.id)[0][0])
    body = digest_text(conversation.digest, scene.settings)
    return DigestView(body, conversation.digest.version + 1, conversation.last_turn, updated)


def delete_digest(scene: Scene) -> None:
    if scene.live and not scene.delegated:
        _path(scene).unlink(missing_ok=True)


def _path(scene: Scene) -> Path:
    root, session = Path(scene.conversation.root), scene.conversation.session
    return digest_path(scene.folders, scene.settings, root, session, scene.origin.harness)
