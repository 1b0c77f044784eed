"""What to remember of a call once it has run. It is worked out beforehand, while the disk still shows it."""

import json
from dataclasses import dataclass

from ..effects.effect import Effect
from ..facts.records import Record, decode, encode
from .database import Database
from .encoding import effect_from_json, effect_to_json

_EFFECTS = ("done", "asked", "granted", "done_anyway")


@dataclass(frozen=True, slots=True)
class PendingCall:
    fingerprint: str
    done: tuple[Effect, ...]  # those that the digest must know of
    asked: tuple[Effect, ...]  # those that the user was asked about
    granted: tuple[Effect, ...]  # reaches that the judge allowed
    done_anyway: tuple[Effect, ...]  # losses that may have happened even if the call fails
    history: tuple[Record, ...]


def add_pending_call(database: Database, conversation: int, call_id: str, call: PendingCall) -> None:
    data = {
        **{key: [effect_to_json(effect) for effect in getattr(call, key)] for key in _EFFECTS},
        "deeds": [encode(one) for one in call.history],
        "fingerprint": call.fingerprint,
    }
    database.insert("pending_calls", conversation=conversation, call=call_id, data=json.dumps(data))


def pending_call(database: Database, conversation: int, call_id: str) -> PendingCall | None:
    rows = database.query("SELECT data FROM pending_calls WHERE conversation = ? AND call = ?", conversation, call_id)
    if not rows:
        return None
    data = json.loads(rows[0]["data"])
    done, asked, granted, done_anyway = (tuple(map(effect_from_json, data.get(key, ()))) for key in _EFFECTS)
    return PendingCall(
        data["fingerprint"], done, asked, granted, done_anyway, tuple(filter(None, map(decode, data["deeds"])))
    )


def delete_pending_call(database: Database, conversation: int, call_id: str) -> None:
    database.query("DELETE FROM pending_calls WHERE conversation = ? AND call = ?", conversation, call_id)
