import pytest

from remit.dialogue.look_alikes import names_something_else
from remit.effects.effect import Effect, Target


@pytest.mark.parametrize(
    ("words", "kind", "names", "differs"),
    [
        ("cut v2.0.0", "resource", "v2.1.0", True),
        ("drop replica-9.", "resource", "replica-10", True),
        ("bin CARE-18", "resource", "CORE-18", True),
        ("keep run_016, lose run_017", "path", "/p/runs/run_017", False),
        ("lose the crashed one", "path", "/p/runs/run_017", False),
        ("clear the tests", "path", "/p/texts", False),
        ("add dayjs", "package", "dayjs lodash", True),
        ("add a date library", "package", "dayjs", False),
    ],
)
def test_a_look_alike_is_not_the_target(words, kind, names, differs):
    effect = Effect("resource.delete", tuple(Target(kind, name) for name in names.split()))
    assert names_something_else(words, effect) == differs
