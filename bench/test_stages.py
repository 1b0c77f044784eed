"""Each stage of a decision, under pytest-benchmark. One round is one call of the workload."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pytest

from remit.config.builtin import builtin_documents
from remit.config.setup import builtin_packs, catalogue
from remit.conversation.registry import new_digest
from remit.effects.effect import Call
from remit.effects.read import read_call
from remit.facts.history import History
from remit.facts.workspace import Facts
from remit.intent.entries import Entry
from remit.policy.rulings import Policy
from remit.policy.user_rules import UserRules

from .service import temporary_home
from .workload import Case, load_cases


@dataclass
class Prepared:
    """A call, with all that came before it in its conversation taken in."""

    call: Any
    workspace: Any
    policy: Any

    def read(self) -> Any:
        return read_call(self.call, builtin_packs(), self.workspace)

    def rule(self, effects: Any) -> Any:
        return self.policy.rule_on(effects)


Workload = tuple[int, Iterator[Prepared]]


@pytest.fixture
def workload() -> Iterator[Workload]:
    with temporary_home() as home:
        cases = load_cases(home.path, os.environ.get("REMIT_BENCH_CASES") or None)
        count = sum("tool" in event for case in cases for event in case["events"])
        yield count, _prepared(cases, str(home.project), str(home.path))


def _prepared(cases: list[Case], root: str, home: str) -> Iterator[Prepared]:
    facts, rules = Facts(builtin_documents(), home, []), UserRules(catalogue(), root)
    for case in cases:
        digest, history = new_digest(root, home), History()
        for event in case["events"]:
            if "tool" in event:
                call = Call(event["tool"], event["input"], event.get("cwd", root))
                yield Prepared(
                    call, facts.workspace(root, history), Policy(digest, rules, builtin_packs().environments, call)
                )
            else:
                digest.add(Entry("user", event["user"]) if "user" in event else Entry("agent", event["assistant"]))


def _measure(benchmark: Any, workload: Workload, stage: Callable[[Prepared], Callable[[], Any]]) -> None:
    """`stage` does the earlier stages, untimed, and returns what is timed."""
    count, calls = workload
    assert benchmark.pedantic(lambda timed: timed(), setup=lambda: ((stage(next(calls)),), {}), rounds=count)


def test_effects(benchmark: Any, workload: Workload) -> None:
    _measure(benchmark, workload, lambda one: one.read)


def test_facts(benchmark: Any, workload: Workload) -> None:
    def stage(one: Prepared) -> Callable[[], Any]:
        effects = one.read()
        return lambda: one.workspace.observe(effects)

    _measure(benchmark, workload, stage)


def test_policy(benchmark: Any, workload: Workload) -> None:
    def stage(one: Prepared) -> Callable[[], Any]:
        effects = one.workspace.observe(one.read())
        return lambda: one.rule(effects)

    _measure(benchmark, workload, stage)


def test_all_three(benchmark: Any, workload: Workload) -> None:
    _measure(benchmark, workload, lambda one: lambda: one.rule(one.workspace.observe(one.read())))
