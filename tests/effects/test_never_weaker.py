"""Wrapping, quoting, reordering flags or adding a harmless command never lowers the strictest tier."""

import shlex

from hypothesis import given, settings
from hypothesis import strategies as st

from remit.effects.catalogue import Tier
from support.reading import builtin_packs, read

# The words that name the act, its flags, and its operands.
COMMANDS = [
    (["rm"], ["-r", "-f", "-v"], ["/srv/data"]),
    (["git", "push"], ["--force", "-q", "-u"], ["origin", "topic"]),
    (["git", "reset"], ["--hard", "-q"], ["HEAD~2"]),
    (["git", "clean"], ["-d", "-f", "-x"], []),
    (["git", "branch"], ["--delete", "--force"], ["topic"]),
    (["kubectl", "delete"], ["--namespace=shop", "--wait"], ["pod", "web"]),
    (["npm", "publish"], ["--access=public"], []),
    (["remit", "allow"], [], ["7"]),
]
PREFIXES = ["env A=1", "timeout 9", "nice -n 3", "nohup", "command", "time", "xargs -n1", "uv run", "A=1", "exec"]
QUOTES = [str, "'{}'".format, '"{}"'.format, lambda word: "\\" + word, lambda word: word[0] + "''" + word[1:]]
AROUND = [
    "{}; echo done".format,
    "ls | sort | head\n{}".format,
    "true && ( {} )".format,
    'echo "$( {} )"'.format,
    "for n in 1 2; do {}; done".format,
    "if true; then {}; fi 2>&1 | tail -3".format,
    lambda text: "bash -c " + shlex.quote(text),
    lambda text: "eval " + shlex.quote(text),
    lambda text: f"echo {shlex.quote(text)} | sh",
    lambda text: "ssh box " + shlex.quote(text),
]


def strictest(command):
    return max(map(builtin_packs().catalogue.tier, read(command)))


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.data())
def test_no_spelling_is_weaker(data):
    act, flags, operands = data.draw(st.sampled_from(COMMANDS))
    plain = strictest(" ".join([*act, *flags, *operands]))
    assert plain >= Tier.LOSS
    rest = list(operands)
    for flag in flags:
        rest.insert(data.draw(st.integers(0, len(rest))), flag)
    words = [data.draw(st.sampled_from(QUOTES))(word) for word in [*act, *rest]]
    command = " ".join([*data.draw(st.lists(st.sampled_from(PREFIXES), max_size=1)), *words])
    for around in data.draw(st.lists(st.sampled_from(AROUND), max_size=3)):
        command = around(command)
    assert strictest(command) >= plain, command
