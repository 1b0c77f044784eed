import codecs

import pytest

from remit import RemitError
from remit.config.edit import set_user_setting
from remit.config.settings import default_settings, load_settings, setting_schemas
from remit.config.trust import Trust

CLEAN = "approve: false\nunderstanding: 'off'\nvalidate:\n  skip: [Read]\n  cacheTtlMs: 0\n"


def load(machine):
    return load_settings(machine.folders, machine.project)


def test_defaults(machine):
    values = load(machine).values
    assert {key: value for key, value in values.items() if key.startswith(("validate.", "intent.", "logging"))} == {
        "validate.tools": None,
        "validate.skip": [],
        "validate.requireApprovalOnMismatch": True,
        "validate.failOpenOnError": True,
        "validate.cacheTtlMs": 30000,
        "validate.mode": "both",
        "intent.maxChars": 4000,
        "intent.compactThreshold": 0.8,
        "intent.maxRecentMessages": 20,
        "logging": True,
    }


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("false", "no").replace("'off'", "off").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        ("---\n# mine\n" + CLEAN + "intent:\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(machine, saved):
    machine.configure(CLEAN)
    clean = load(machine).values
    machine.configure(saved)
    assert load(machine).values == clean
    assert (clean["approve"], clean["understanding"], clean["validate.skip"]) == (False, "off", ["Read"])


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "---\n"])
def test_an_empty_file_changes_nothing(machine, text):
    defaults = load(machine).values
    machine.configure(text)
    assert load(machine).values == defaults


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("logging: true\nvalidate:\n  skp: [Read]\n", "config.yaml:3: validate.skp: unknown key; did you mean 'skip'?"),
        ("validate:\n  mode: heuristics\n", "config.yaml:2: validate.mode: 'heuristics' is not allowed; did you mean"),
        ("validate:\n  skip: Read\n", "config.yaml:2: validate.skip: found 'Read', expected a list"),
        ("validate:\n\tmode: both\n", "config.yaml:2: found character that cannot start any token; indent with spaces"),
        ("approve: true\napprove: false\n", "config.yaml:2: approve: stands twice"),
        ("- approve\n", "config.yaml:1: found ['approve'], expected keys with values"),
        ("intent: {maxChars: 0}\n", "config.yaml:1: intent.maxChars: 0 is less than the minimum"),
        ("approve: true\n# caf\xe9\n".encode("latin-1"), "config.yaml:2: not UTF-8"),
        ("model: !!python/object/apply:os.getpid []\n", "config.yaml:1: could not determine a constructor"),
        pytest.param("a: " + "[" * 50 + "]" * 50, "nested deeper than the limit", id="deep"),
        pytest.param("a: " + "[" * 500_000, "nest", id="deep enough to overflow a stack"),
        pytest.param(BOMB, "once aliases are expanded", id="aliases"),
        pytest.param("#" * 1_000_001, "larger than the limit", id="large"),
    ],
)
def test_a_broken_file_names_line_key_and_fix(machine, text, message):
    machine.configure(text)
    with pytest.raises(RemitError) as caught:
        load(machine)
    assert message in str(caught.value)


def test_a_project_can_only_tighten_until_it_is_trusted(machine):
    machine.configure("approve: false\n")
    text = (
        "approve: true\nprofile: strict\nshadow: true\nvalidate: {skip: [Bash], tools: [Read], failOpenOnError: no}\n"
    )
    path = machine.write(".remit.yaml", text)
    keys = ["approve", "profile", "shadow", "validate.skip", "validate.tools", "validate.failOpenOnError"]
    assert [load(machine).values[key] for key in keys] == [False, "strict", False, [], None, False]
    assert len(load(machine).ignored) == 4

    Trust(machine.folders).add([path])
    assert [load(machine).values[key] for key in keys] == [True, "strict", True, ["Bash"], ["Read"], False]

    path.write_text(text + "logging: false\n")
    assert [load(machine).values[key] for key in keys] == [False, "strict", False, [], None, False]


def test_even_a_trusted_project_cannot_choose_the_model(machine):
    Trust(machine.folders).add([machine.write(".remit.yaml", "model: {url: 'http://127.0.0.1:1/v1'}\n")])
    assert load(machine).model == {}
    assert "only be set in the user's own config" in load(machine).ignored[0]


def test_changing_one_setting_keeps_the_rest_of_the_file(machine):
    path = machine.configure("# mine\nmodel:\n  path: /old.gguf\n\n# quiet\nlogging: false\n")
    set_user_setting(machine.folders, "model", {"path": "/new.gguf"})
    set_user_setting(machine.folders, "understanding", "off")
    assert path.read_text() == "# mine\nmodel:\n  path: /new.gguf\n\n# quiet\nlogging: false\nunderstanding: 'off'\n"


def test_every_key_of_the_schema_has_a_typed_field():
    assert default_settings().values == {key: schema["default"] for key, schema in setting_schemas().items()}
