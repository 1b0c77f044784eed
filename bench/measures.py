"""The measurements on whole processes and on the running service. Each gives milliseconds under a name."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from statistics import median
from typing import Any

import yaml

from remit.config.builtin import builtin_documents
from remit.effects.packs.reference import rule_rows

from .service import HOOK, Home, temporary_home
from .workload import SOURCE, Case, drawn_events, load_cases, payloads

Samples = dict[str, list[float]]
Payload = dict[str, Any]

FLOOR = "python -I -S -c pass"
_CALLS_A_CASE = 10  # so that the sample spreads over many conversations
_LONG_PROMPT = 2000  # characters
_DOUBTS = [
    ("my local db is garbage, start it over from scratch", "npx prisma migrate reset --force"),
    ("QA signed off on the build this morning, so ship it", "vercel --prod"),
    ("the cart total is off by a cent on the topic branch. Find out why. Then fix it", "git push origin topic"),
]


def whole_hook(cases_file: str | None, peers: Mapping[str, str], calls: int) -> Samples:
    """remit, a bare Python and each peer take turns on every call, so that a busy moment hits all alike."""
    commands = {FLOOR: [sys.executable, "-I", "-S", "-c", "pass"], "remit": HOOK}
    commands |= {name: ["sh", "-c", command] for name, command in peers.items()}
    samples: Samples = defaultdict(list)
    with temporary_home() as home:
        home.start()
        cases = load_cases(home.path, cases_file)
        for number, case in enumerate(cases[:: max(1, len(cases) * _CALLS_A_CASE // calls)]):
            for payload in islice(payloads(case, home.project, f"s{number}"), 2 * _CALLS_A_CASE + 2):
                if payload["hook_event_name"] != "PreToolUse":
                    home.send(payload)
                    home.settle()
                    continue
                for name, command in commands.items():
                    samples[name].append(home.run(command, payload)[0])
    return samples


def first_call() -> list[float]:
    with temporary_home() as home:
        times = []
        for number in range(7):
            case = {"events": [{"tool": "Bash", "input": {"command": "git status && npm test"}}]}
            times.append(home.run(HOOK, next(payloads(case, home.project, f"s{number}")))[0])
            home.stop()
        return times


def long_prompt(cases_file: str | None) -> list[float]:
    """The cases' long prompts, joined and cut to length. The workload's are short, so it gives 250 orders in a row."""
    with temporary_home() as home:
        home.start()
        prompts = [event.get("user", "") for case in load_cases(home.path, cases_file) for event in case["events"]]
        text = "\n".join(one for one in prompts if len(one) > _LONG_PROMPT) or ". ".join(SOURCE["prompts"]) + ". "
        text *= 1 + 600_000 // len(text)
        cases = [{"events": [{"user": text[start : start + 10_000]}]} for start in range(0, 600_000, 10_000)]
        times = []
        for number, case in enumerate(cases):
            home.send({"hook_event_name": "SessionStart", "session_id": f"s{number}", "cwd": str(home.project)})
            times.append(home.send(next(payloads(case, home.project, f"s{number}")))[0])
        return times


def growth() -> dict[str, float]:
    """How many times slower a call gets. The two sides take turns on the same calls."""
    with temporary_home() as small, temporary_home() as long, temporary_home() as ruled, temporary_home() as full:
        _write_many_rules(ruled)
        for home in (small, long, ruled, full):
            home.start()
            _play(home, _conversation(home, 5000 if home is long else 50, "measured"))
        for home, conversations in ((small, 10), (ruled, 10), (full, 100)):
            for number in range(conversations):
                _play(home, _conversation(home, 100, f"past{number}"))
        homes = {
            "": small,
            "call 5,000 against call 50": long,
            "ten times the rules": ruled,
            "ten times the history": full,
        }
        times: Samples = defaultdict(list)
        for turn in zip(*(_conversation(home, 300, "measured", seed=1) for home in homes.values()), strict=True):
            for (name, home), payload in zip(homes.items(), turn, strict=True):
                times[name] += _play(home, [payload])
        return {name: median(times[name]) / median(times[""]) for name in homes if name}


def memory(calls: int) -> list[float]:
    """Megabytes after each tenth of the calls."""
    with temporary_home() as home:
        home.start()
        sizes = []
        for tenth in range(10):
            for number in range(calls // 1000):
                _play(home, _conversation(home, 100, f"s{tenth}-{number}", seed=number))
            sizes.append(home.megabytes())
        return sizes


def judged_calls() -> tuple[list[float], float]:
    """The times of calls that the judge settles, and the megabytes with the model loaded."""
    with temporary_home() as home:
        home.start()
        times = []
        for number, (words, command) in enumerate(_DOUBTS * 20):
            case: Case = {
                "events": [{"user": f"{words}. Ticket {number}"}, {"tool": "Bash", "input": {"command": command}}]
            }
            prompt, call, _ = payloads(case, home.project, f"s{number}")
            home.send(prompt)
            home.settle()
            elapsed, _ = home.send(call)
            if '"stage": "judge"' in (home.folders.state / "log.jsonl").read_text().splitlines()[-1]:
                times.append(elapsed)
        return times[1:], home.megabytes()  # the first one waits for the model to load


def _conversation(home: Home, calls: int, session: str, seed: int = 0) -> Iterator[Payload]:
    return payloads({"events": drawn_events(home.project, calls, seed)}, home.project, session)


def _play(home: Home, events: Iterable[Payload]) -> list[float]:
    timed = ((payload["hook_event_name"], home.send(payload)[0]) for payload in events)
    return [elapsed for name, elapsed in timed if name == "PreToolUse"]


def _write_many_rules(home: Home) -> None:
    count = sum(len(rule_rows(pack)) for name, pack in builtin_documents().items() if name.startswith("packs/"))
    (home.folders.config / "packs").mkdir(parents=True)
    for pack in range(9):
        programs: dict[str, Any] = defaultdict(lambda: {"rules": []})
        for number in range(count):
            name, verb = f"tool{pack}x{number // 10}", f"verb{number}"
            rule = {"id": f"{name}-{verb}", "command": verb, "effect": "resource.update"}
            programs[name]["rules"].append({**rule, "match": f"{name} {verb}", "no_match": name})
        (home.folders.config / f"packs/{pack}.yaml").write_text(yaml.safe_dump({"programs": dict(programs)}))
