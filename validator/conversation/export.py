"""The digest as text: for its file, for the agent after compaction, and for `remit intent`."""

from pathlib import Path

from ..config.settings import Settings
from ..errors import RemitError
from ..events import DigestView
from ..intent.digest import Digest
from ..store.conversations import last_entry_time
from ..store.digest_file import char_count, digest_path, write_digest
from ..store.event_log import describe, timestamp
from ..store.redaction import redact
from .context import Context


def digest_text(digest: Digest, settings: Settings) -> str:
    return redact(digest.render(settings.digest_max_chars, settings.digest_compact_share))


def export_digest(context: Context, *, shifted: bool | None = None) -> None:
    """Bring the file up to date, which also rebuilds a damaged one. `shifted` is set after new words."""
    if not context.live or context.delegated:
        return
    conversation, settings = context.conversation, context.settings
    body, version = digest_text(conversation.digest, settings), conversation.digest.version + 1
    try:
        write_digest(_path(context), Path(conversation.root), body, version, conversation.last_turn)
    except (OSError, RemitError) as error:
        context.log("intent.update_error", error=describe(error))
        return
    if shifted is not None:
        compacted = len(body) >= int(settings.digest_max_chars * settings.digest_compact_share)
        context.log("intent.updated", version=version, compacted=compacted, intentShift=shifted, chars=char_count(body))


def view_digest(context: Context) -> DigestView | None:
    conversation = context.conversation
    if not conversation.digest.has_words:
        return None
    updated = timestamp(last_entry_time(conversation.database, conversation.id))
    body = digest_text(conversation.digest, context.settings)
    return DigestView(body, conversation.digest.version + 1, conversation.last_turn, updated)


def delete_digest(context: Context) -> None:
    if context.live and not context.delegated:
        _path(context).unlink(missing_ok=True)


def _path(context: Context) -> Path:
    root, session = Path(context.conversation.root), context.conversation.session
    return digest_path(context.folders, context.settings, root, session, context.origin.digest_folder)
