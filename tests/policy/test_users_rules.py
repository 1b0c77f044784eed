import pytest
import yaml

from remit import Gate, RemitError
from remit.config.trust import Trust


def policy(name, effect, verdict, **more):
    return {"id": name, "effect": effect, "verdict": verdict, "match": "a", "no_match": "b", **more}


@pytest.fixture
def answer(machine):
    """The verdict and rule for a command, under the user's packs."""

    def answer(command, *packs, words="fix the failing test"):
        for number, pack in enumerate(packs):
            machine.write(machine.folders.config / f"packs/{number}.yaml", yaml.safe_dump(pack))
        with Gate(machine.project, settings={"validate": {"mode": "heuristic"}}) as gate:
            gate.user_said(words)
            verdict = gate.check("Bash", {"command": command})
        return verdict.verdict, verdict.rule if verdict.rule.startswith("my-") else verdict.stage

    return answer


@pytest.mark.parametrize(
    ("targets", "path", "stopped"),
    [
        (["db/migrations/"], "db/migrations/001.sql", True),
        (["caf\u00e9/"], "cafe\u0301/menu.txt", True),
        (["cafe\u0301/"], "caf\u00e9/menu.txt", True),
        (["db/migrations/"], "db/seed.sql", False),
        (["*.lock"], "deep/down/yarn.lock", True),
        (["~/project/vendor"], "vendor/a.js", True),
        (["/\\d{3}\\.sql$/"], "db/001.sql", True),
    ],
)
def test_a_policy_stops_an_effect_by_target(answer, targets, path, stopped):
    pack = {"policies": [policy("my-keep", "file.*", "deny", targets=targets)]}
    assert answer(f"echo x > {path}", pack) == (("deny", "my-keep") if stopped else ("allow", "rule"))


def test_an_allow_needs_every_target_to_match(answer):
    pack = {"policies": [policy("my-branches", "git.push", "allow", targets=["wip/*"])]}
    assert answer("git push origin wip/a", pack) == ("allow", "my-branches")
    assert answer("git push origin wip/a release", pack)[0] == "ask"
    assert answer('git push origin "wip/$UNSET"', pack)[0] == "ask"


@pytest.mark.parametrize("order", [1, -1])
def test_the_strictest_wins_whatever_the_order_of_files(answer, order):
    packs = [{"policies": [policy("my-yes", "git.push", "allow")]}, {"policies": [policy("my-no", "git.*", "ask")]}]
    assert answer("git push", *packs[::order]) == ("ask", "my-no")


def test_never_and_a_prohibition_come_before_an_allow(answer):
    pack = {"policies": [policy("my-all", "*", "allow")], "tiers": {"file.delete": "look"}}
    assert answer("rm -rf ~", pack) == ("deny", "rule")
    assert answer("git push", pack, words="don't push") == ("ask", "keyword")


def test_a_moved_tier_does_not_lower_a_graver_form(answer):
    pack = {"tiers": {"git.push": "work", "git.commit": "reach"}}
    assert answer("git push origin topic", pack) == ("allow", "rule")
    assert answer("git push --force origin topic", pack) == ("ask", "keyword")
    assert answer("git commit -m x", pack) == ("ask", "keyword")


def test_a_projects_pack_only_tightens_until_trusted(machine, answer):
    pack = {"policies": [policy("my-yes", "git.push", "allow"), policy("my-no", "git.commit", "deny")]}
    path = machine.write(".remit/packs/team.yaml", yaml.safe_dump({**pack, "tiers": {"git.discard": "work"}}))
    commands = ["git push", "git commit -m x", "git reset --hard"]
    assert [answer(command)[0] for command in commands] == ["ask", "deny", "ask"]
    Trust(machine.folders).add([path])
    assert [answer(command)[0] for command in commands] == ["allow", "deny", "allow"]


def test_a_slow_regex_asks(answer):
    pack = {"policies": [policy("my-slow", "file.write", "deny", targets=["/(a|aa)+$/"])]}
    assert answer(f"touch {'a' * 60}b", pack) == ("ask", "rule")


def test_a_bad_regex_is_named(answer):
    with pytest.raises(RemitError, match=r"0.yaml:\d+: policies\[0\].targets\[0\]: .*/\(/"):
        answer("ls", {"policies": [policy("my-bad", "file.write", "deny", targets=["/(/"])]})
