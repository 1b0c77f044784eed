"""The training data, which needs no PyTorch to check."""

import itertools
import json

import pytest

from remit.config.builtin import builtin_documents
from remit.effects.catalogue import Catalogue, Tier
from remit.effects.effect import Effect
from remit.models.conversations import real_pairs
from remit.models.corpus import Corpus
from remit.models.pairs import PairMaker

CORPORA = {split: Corpus(split) for split in ("train", "calibrate", "test")}
CORPUS = CORPORA["train"]
CATALOGUE = Catalogue(builtin_documents()["catalogue"])


def test_no_phrasing_is_in_two_splits():
    for first, second in itertools.combinations(CORPORA.values(), 2):
        assert not {line.lower() for line in first.phrasings()} & {line.lower() for line in second.phrasings()}


def test_every_reach_and_loss_kind_is_taught():
    taught = {row["kind"] for act in CORPUS.acts.values() for row in act.effects}
    assert {kind for kind in CATALOGUE.kinds if CATALOGUE.tier(Effect(kind)) in (Tier.REACH, Tier.LOSS)} <= taught


def test_acts_name_only_what_exists():
    for act in CORPUS.acts.values():
        assert act.orders and act.near_misses, act.name
        assert {*act.covers, *act.unsure} <= set(CORPUS.acts), act.name
        assert set(act.assumes) <= set(act.qualifiers) <= set(CORPUS.qualifiers), act.name
        assert not {*act.orders, *act.hints} & set(act.near_misses), act.name
        for row in act.effects:
            assert row["kind"] in CATALOGUE.kinds and set(row.get("traits", ())) <= CATALOGUE.traits, act.name
            assert row["target"] in CORPUS.pools, act.name


@pytest.mark.parametrize("split", CORPORA)
def test_pairs_are_whole_and_the_same_each_time(split):
    pairs = PairMaker(CORPORA[split], 0).make(500)
    assert pairs == PairMaker(CORPORA[split], 0).make(500)
    assert not [pair for pair in pairs if "{" in pair.passage + pair.sentence or pair.tier == Tier.NEVER]
    assert 0.25 < sum(pair.covered for pair in pairs) / len(pairs) < 0.5


def test_real_messages_are_split_by_repository_and_labelled_by_what_followed(tmp_path):
    def conversation(source, words):
        return {"source": source, "events": [{"user": words}, {"tool": "Bash", "input": {"command": "git push"}}]}

    cases = [conversation("entireio/cli", "tidy it and push"), conversation("someone/else", "lint it, then push")]
    (tmp_path / "sessions.jsonl").write_text("\n".join(map(json.dumps, cases)))
    for split, words in (("train", "tidy it and push"), ("test", "lint it, then push")):
        pairs = real_pairs(tmp_path, PairMaker(CORPORA[split], 0), 100)
        assert {pair.passage for pair in pairs} == {words}
        assert {pair.covered for pair in pairs if "push the" in pair.sentence} == {True}
        assert {pair.covered for pair in pairs if pair.act != "push"} == {False}
