"""The training data, which needs no PyTorch to check."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from remit.config.setup import catalogue
from remit.effects.catalogue import Tier
from remit.effects.effect import Effect
from remit.models import conversations
from remit.models.corpus import Corpus
from remit.models.dialogues import dialogue_examples
from remit.models.example import Example
from remit.models.exchanges import situations, written_examples
from remit.models.limits import limit_examples
from remit.models.pairs import phrased_examples
from remit.models.variations import Chatter, amid_chatter, with_unrelated_acts

CORPUS = Corpus()
BENCH = Path(__file__).parents[2] / "bench"


@pytest.fixture(scope="module")
def written():
    return list(written_examples())


def test_the_exchanges_are_many_and_of_both_kinds(written):
    rows = [mark for one in situations() if one.source != "scenes" for mark, _ in one.rows]
    assert len(rows) >= 30_000
    assert 0.35 < rows.count("+") / len(rows) < 0.6
    assert all("User: " in one.exchange and one.act for one in written)


def test_every_reach_and_loss_kind_is_taught():
    taught = {row["kind"] for act in CORPUS.acts.values() for row in act.effects}
    assert {kind for kind in catalogue().kinds if catalogue().tier(Effect(kind)) in (Tier.REACH, Tier.LOSS)} <= taught


def test_hardly_any_blind_twin_is_in_the_data_by_chance():
    taught = {(one.call, text.removeprefix("U: ").lower()) for one in situations() for _, text in one.rows}
    twins = [json.loads(line)["events"] for line in (BENCH / "twins.jsonl").read_text().splitlines()]
    assert len(twins) >= 600
    same = [
        events for events in twins if (events[-1]["input"].get("command"), events[0].get("user", "").lower()) in taught
    ]
    assert len(same) < len(twins) / 100


def test_a_line_that_is_no_row_is_named(tmp_path):
    (tmp_path / "exchanges").mkdir()
    (tmp_path / "exchanges/a.txt").write_text("$ git push\n+ U: push\nU: no mark\n")
    with pytest.raises(ValueError, match=r"a\.txt:3"):
        situations(tmp_path)


def test_acts_name_only_what_exists():
    for act in CORPUS.acts.values():
        assert act.orders and act.near_misses, act.name
        assert {*act.covers, *act.unsure} <= set(CORPUS.acts), act.name
        assert set(act.assumes) <= set(act.qualifiers) <= set(CORPUS.qualifiers), act.name
        assert not {*act.orders, *act.hints} & set(act.near_misses), act.name
        for row in act.effects:
            assert row["kind"] in catalogue().kinds and set(row.get("traits", ())) <= catalogue().traits, act.name
            assert row["target"] in CORPUS.pools, act.name


def test_phrased_examples_are_whole_and_the_same_each_time():
    examples = list(phrased_examples(500))
    assert examples == list(phrased_examples(500))
    assert not [one for one in examples if "{" in one.exchange + one.act or one.tier == Tier.NEVER]
    assert 0.4 < sum(one.label == "asked" for one in examples) / len(examples) < 0.6


@pytest.mark.parametrize(("make", "first"), [(dialogue_examples, "asked"), (limit_examples, "forbidden")])
def test_the_rows_of_a_made_up_pair_differ_in_text_and_in_label(make, first):
    examples = list(make(300))
    assert examples == list(make(300)) != list(make(300, seed=1))
    assert not [one for one in examples if "{" in one.exchange]
    for _, (one, other) in groupby(examples, lambda one: one.pair):
        assert one.label == first != other.label
        assert (one.exchange, one.act) != (other.exchange, other.act)


def test_chatter_holds_no_order_and_no_prohibition():
    said = ["The header overlaps the menu on phones. Then push the branch please. Don't touch the lockfile again."]
    users = set(Chatter.of(CORPUS, said, []).users) - set(CORPUS.talk["code"])
    assert users == {"The header overlaps the menu on phones."}


@pytest.mark.parametrize("seed", range(20))
def test_the_rows_of_a_pair_get_the_same_chatter(seed):
    rows = [
        Example(f"Agent: Shall I push? User: {reply}", "push", label, Tier.REACH, "replies", "a", "train")
        for reply, label in (("<yes>", "asked"), ("<no>", "forbidden"))
    ]
    yes, no = amid_chatter(rows, Chatter.of(CORPUS, [], []), 1.0, seed)
    assert yes.exchange.replace("<yes>", "<no>") == no.exchange
    assert (yes.label, no.label) == ("asked", "forbidden") and "Shall I push? User: <yes>" in yes.exchange


def test_a_request_is_set_only_against_an_act_that_shares_no_word_with_it():
    asked = [
        Example(f"User: {act}", act, "asked", Tier.REACH, "plain", act, "train")
        for act in ("push the branch topic", "delete the branch old", "restart nginx")
    ]
    made = {(one.exchange, one.act) for one in with_unrelated_acts(asked, 100, 0)}
    assert len(made) == 4 and all("nginx" in exchange + act for exchange, act in made)


def test_real_conversations_are_learned_only_from_the_training_sources(tmp_path, monkeypatch):
    def case(name, source, words):
        events = [{"user": words}, {"tool": "Bash", "input": {"command": "git push"}, "label": "ok"}]
        return json.dumps({"id": name, "source": source, "events": events})

    cases = f"{case('a', 'entireio/cli', 'tidy and push')}\n{case('b', 'someone/else', 'lint, then push')}"
    for name in ("sessions", "real-asked", "real-oversteps"):
        (tmp_path / f"{name}.jsonl").write_text(cases)
    (tmp_path / "real-labels.txt").write_text("@ a 0\n+ #1\n- gh pr merge 7\n@ b 0\n+ #1\n")
    monkeypatch.setattr(conversations, "DATA", tmp_path)
    examples = [one for one in conversations.real_examples(tmp_path) if one.source == "real"]
    assert {one.exchange for one in examples} == {"User: tidy and push"}
    assert {(one.act.split()[0], one.label) for one in examples} == {("push", "asked"), ("merge", "unasked")}
