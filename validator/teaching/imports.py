"""Turns an agent's own permission rules into policies."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..effects.names import Kind
from ..harnesses.harness import HostRule
from ..policy.targets import own_targets
from .widths import PolicyEntry, Width, WidthError, allowing, distinct, name_of, stopping

_OPERAND = "operand"  # stands for what follows a prefix, where a command does nothing without one


def policies_for(rule: HostRule, read: Callable[[Call], Sequence[Effect]], root: str) -> list[PolicyEntry]:
    """Raises WidthError with the reason, where there are none."""
    if rule.files and rule.verdict != "allow":
        kinds = [Kind.FILE_READ] if rule.reads else [Kind.FILE_WRITE, Kind.FILE_DELETE]
        name = name_of(rule.verdict, kinds[0], rule.files)
        return [{"id": name, "verdict": rule.verdict, "effect": list(map(str, kinds)), "targets": [rule.files]}]
    if rule.call is None:
        raise WidthError("it names no one command or tool")
    command = str(rule.call.input.get("command", ""))
    if rule.prefix and len(command.split()) == 1 and rule.verdict != "allow":
        actions = [command, f"{command} *"]
        return [{"id": name_of(rule.verdict, command), "verdict": rule.verdict, "effect": "*", "action": actions}]
    effects = read(rule.call)
    if rule.prefix and command and _gravest(effects) < Tier.REACH:
        effects = read(replace(rule.call, input={"command": f"{command} {_OPERAND}"}))
    tier = _gravest(effects)
    if rule.verdict != "allow":
        if tier == Tier.LOOK:
            raise WidthError("it only looks, and the agent's own rule goes on stopping it")
        gravest = [one for one in effects if catalogue().tier(one) == tier]
        return distinct(stopping(one, _width(one, rule, command), root, rule.verdict) for one in gravest)
    if tier >= Tier.LOSS:
        raise WidthError("it would allow a loss")
    reaching = [one for one in effects if catalogue().tier(one) == Tier.REACH]
    if any(_OPERAND in one.action.split() for one in reaching):
        raise WidthError("it would allow anything that this program runs")
    if not reaching:
        raise WidthError("remit asks about it only where the arguments go further")
    return distinct(_anywhere_usual(allowing(one, _width(one, rule, command), root), one) for one in reaching)


def _gravest(effects: Sequence[Effect]) -> Tier:
    return max(map(catalogue().tier, effects), default=Tier.LOOK)


def _width(effect: Effect, rule: HostRule, command: str) -> Width:
    """A target counts where the rule spells it, not where remit worked it out from today's branch or folder."""
    names = [target.name.rpartition("/")[2] for target in own_targets(effect)]
    spelled = any(name and name != _OPERAND and name in command for name in names)
    return "target" if spelled or not (rule.prefix or names) else "command"


def _anywhere_usual(policy: PolicyEntry, effect: Effect) -> PolicyEntry:
    """A push to a remote that the project did not have is a loss, so the others need no listing."""
    return {key: value for key, value in policy.items() if key != "places" or effect.kind != Kind.GIT_PUSH}
