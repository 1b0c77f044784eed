"""What a call leaves behind once it has run: deeds, a spent yes, and an approval for the journal."""

import json
from collections.abc import Sequence
from dataclasses import astuple

from ..effects.catalogue import Tier
from ..effects.effect import Effect
from ..events import AboutToCall, Called
from ..facts.deed import Deed
from ..intent.entries import Entry
from ..policy.rulings import Ruling
from ..store.allowances import remove_allowance
from ..store.decisions import fingerprint
from ..store.encoding import effect_from_json, effect_to_json
from .scene import Scene


def worth_remembering(effect: Effect, tier: Tier) -> bool:
    return tier >= Tier.REACH or effect.kind == "git.commit"


def expect(
    scene: Scene,
    event: AboutToCall,
    rulings: Sequence[Ruling],
    deeds: Sequence[Deed],
    asked: bool,
    allowance: int | None,
) -> None:
    """Note what to remember if the call runs."""
    data = {
        "done": [effect_to_json(one.effect) for one in rulings if worth_remembering(one.effect, one.tier)],
        "asked": [effect_to_json(one.effect) for one in rulings if asked and one.answer == "ask"],
        "deeds": [astuple(deed) for deed in deeds],
        "allowance": allowance,
    }
    if any(data.values()):
        key = event.id or fingerprint(event.call)
        scene.conversation.database.insert(
            "pending_calls", conversation=scene.conversation.id, call=key, data=json.dumps(data)
        )


def settle(scene: Scene, event: Called) -> None:
    conversation, database = scene.conversation, scene.conversation.database
    key = conversation.id, event.id or fingerprint(event.call)
    for row in database.query("SELECT data FROM pending_calls WHERE conversation = ? AND call = ?", *key):
        data = json.loads(row["data"])
        if event.succeeded:
            conversation.add(*(Entry("done", effect=effect_from_json(effect)) for effect in data["done"]))
            if data["allowance"]:
                remove_allowance(database, data["allowance"])
        # A command that failed may have made its files all the same, but that is not positively known.
        conversation.add_deeds(Deed(*deed) for deed in data["deeds"] if event.succeeded)
        approvals = [Entry("approved", effect=effect_from_json(effect)) for effect in data["asked"]]
        if approvals and event.decider == "person":
            conversation.add(*approvals)
        elif approvals and event.decider is None:
            conversation.unproven[event.id] = approvals
        database.query("DELETE FROM pending_calls WHERE conversation = ? AND call = ?", *key)


def prove_approvals(scene: Scene, *, last_chance: bool) -> None:
    """Another hook can answer an ask too, so an approval counts once the transcript says that a person gave it."""
    conversation, transcript = scene.conversation, scene.origin.transcript
    for call_id in list(conversation.unproven):
        decider = transcript.decider(call_id) if transcript else None
        if decider == "person":
            conversation.add(*conversation.unproven[call_id])
        if decider or last_chance:
            del conversation.unproven[call_id]
