import pytest

from remit.config.builtin import builtin_documents
from remit.effects.packs.check import check_names, check_pack
from remit.effects.packs.index import Packs
from remit.effects.packs.reference import rule_rows
from remit.errors import LimitError
from support.reading import brief, builtin_packs, read


def pack(program, **rule):
    return {"programs": {program: {"rules": [{"id": f"my-{program}", "match": program, "no_match": "ls", **rule}]}}}


def with_packs(*packs):
    return Packs(builtin_documents(), packs)


@pytest.mark.parametrize("name", [name for name in builtin_documents() if name.startswith("packs/")])
def test_examples_of_builtin_packs(name):
    packs = builtin_packs()
    assert check_pack(builtin_documents()[name], packs, packs.catalogue) == []


def test_verbs_name_real_kinds():
    verbs = builtin_documents()["verbs"]
    kinds = {*verbs["verbs"], *verbs["weak_verbs"], *(row["effect"] for row in verbs["objects"] + verbs["tasks"])}
    assert kinds <= builtin_packs().catalogue.kinds


def test_a_users_rule_beats_the_builtin_one_but_hides_no_never():
    packs = with_packs(pack("rm", effect="task.run"), pack("remit", effect="info.read"))
    assert brief(read("rm -r data", packs=packs)) == "task.run"
    assert brief(read("rm -r ~", packs=packs)) == "task.run; file.delete ~ +recursive"
    assert brief(read("remit trust", packs=packs)) == "gate.disable"


def test_the_order_of_packs_does_not_matter():
    packs = [pack("ship", effect="info.read"), pack("ship", command="out", effect="deploy.run")]
    assert brief(read("ship out", packs=with_packs(*packs))) == "deploy.run"
    assert brief(read("ship out", packs=with_packs(*reversed(packs)))) == "deploy.run"


def test_a_users_regex_has_a_time_limit():
    with pytest.raises(LimitError, match="limit of 50 ms"):
        read("ship " + "a" * 60 + "!", packs=with_packs(pack("ship", when="$1=/^(a|aa)+$/", effect="task.run")))


@pytest.mark.parametrize(
    ("rule", "key", "message"),
    [
        ({"effect": "deploy.rn"}, ["effect"], "did you mean 'deploy.run'"),
        ({"traits": ["forcd"]}, ["traits", 0], "did you mean 'forced'"),
        ({"when": "$1=/(/"}, ["when"], "not a valid regex"),
        ({"when": "force"}, ["when"], "is no test"),
        ({"targets": {"host": "$first"}}, ["targets", "host"], "is no source"),
    ],
)
def test_faults_are_named_with_their_place(rule, key, message):
    (problem,) = check_names(pack("ship", **rule), builtin_packs().catalogue)
    assert problem.keys == ["programs", "ship", "rules", 0, *key]
    assert message in problem.message


def test_a_failing_example_is_reported():
    packs = builtin_packs()
    (problem,) = check_pack(pack("ship", command="out", effect="deploy.run"), packs, packs.catalogue)
    assert problem.keys[-1] == "match"


def test_rows():
    rows = rule_rows(pack("ship", command="out", when="-f", effect="deploy.run"))
    assert rows == [("my-ship", "ship out when -f", "deploy.run")]
