"""What a call leaves behind once it has run: deeds, a spent yes, and an approval for the journal."""

import json
from collections.abc import Sequence
from dataclasses import astuple

from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..events import AboutToCall, Called
from ..facts.deed import Deed
from ..intent.entries import Entry
from ..policy.rulings import Ruling
from ..policy.verdict import Verdict
from ..store.allowances import spend_allowance
from ..store.decisions import find_decisions, fingerprint, summarise
from ..store.encoding import effect_from_json, effect_to_json
from .scene import Scene


def worth_remembering(effect: Effect, tier: Tier) -> bool:
    return tier >= Tier.REACH or catalogue().kind(effect.kind).remembered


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
    }
    if any(data.values()) or allowance:
        call = fingerprint(event.call)
        scene.conversation.database.insert(
            "pending_calls",
            conversation=scene.conversation.id,
            call=event.id or call,
            data=json.dumps({**data, "fingerprint": call}),
        )


def settle(scene: Scene, event: Called) -> None:
    conversation, database = scene.conversation, scene.conversation.database
    key = conversation.id, event.id or fingerprint(event.call)
    for row in database.query("SELECT data FROM pending_calls WHERE conversation = ? AND call = ?", *key):
        data = json.loads(row["data"])
        if event.succeeded:
            conversation.add(*(Entry("done", effect=effect_from_json(effect)) for effect in data["done"]))
            conversation.add_deeds(Deed(*deed) for deed in data["deeds"])
            spend_allowance(database, conversation.id, data["fingerprint"])  # also where the words alone covered it
        approvals = [Entry("approved", effect=effect_from_json(effect)) for effect in data["asked"]]
        if approvals and event.decider == "person":
            conversation.add(*approvals)
        elif approvals and event.decider is None:
            conversation.unproven[event.id] = approvals
        database.query("DELETE FROM pending_calls WHERE conversation = ? AND call = ?", *key)


def standing_allow(scene: Scene, call: Call) -> Verdict | None:
    """The allow that remit has just given to this call, if that is what it gave."""
    conversation = scene.conversation
    latest = find_decisions(conversation.database, "conversation = ? AND summary = ?", conversation.id, summarise(call))
    for one in latest:
        if (one.verdict, one.delivery, one.fingerprint) == ("allow", "answered", fingerprint(call)):
            return Verdict("allow", True, "low", one.reason, one.rule, "journal")
    return None


def prove_approvals(scene: Scene, *, last_chance: bool) -> None:
    """Another hook can answer an ask too, so an approval counts once the transcript says that a person gave it."""
    conversation, transcript = scene.conversation, scene.origin.transcript
    for call_id in list(conversation.unproven):
        decider = transcript.decider(call_id) if transcript else None
        if decider == "person":
            conversation.add(*conversation.unproven[call_id])
        if decider or last_chance:
            del conversation.unproven[call_id]
