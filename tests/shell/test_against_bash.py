"""Real bash is the reference. The scripts here only print, and touch files in a temporary folder."""

import shlex
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import HOME, ROOT, read

WORDS = [
    r"""a\ b "c d" 'e f' g"h"'i' $'j\x41\562\t' "k\"\\\$" l\
m""",
    "{a,b}{1,2} x{1..3} {c} '{d,e}' {f,{g,h}}i {z..x}",
    '$v "$v" ${v}x "${v}"y $empty "a$empty"',
    '"${list[@]}" ${list[1]} "${list[*]}" x${list[0]}',
    "${file%.*} ${file%%.*} ${file#*/} ${file##*/} ${file/a/b} ${file//a/b}",
    '${empty:-d} ${empty-d}x ${v:+set} "${v:-d}" ${v:?} ${new:=n} $new',
    "~ ~/a '~/b' a~ \\~ x=~/c",
    '$(echo a b) "$(echo c d)" `echo e` `echo f` "$(printf %s-%s g h)" $(basename a/b.c) $(dirname a/b/c)',
    '"a\nb" "c $v d" "  $v" "$ e" f$',
    'a#b "#c" é "日本 語"',
]
SETUP = "v='p q'; empty=; list=(one 'two three'); file=dir/a.tar.gz; "


@pytest.mark.parametrize("words", WORDS)
def test_words_expand_as_in_bash(words):
    script = f"{SETUP}printf '%s\\0' {words}"
    printed = subprocess.run(["bash", "-c", script], env={"HOME": HOME, "PATH": "/usr/bin:/bin"}, capture_output=True)
    expected = printed.stdout.decode().split("\0")[:-1]
    assert expected
    (effect,) = [effect for effect in read(f"{SETUP}git branch -D {words}") if effect.kind != "info.read"]
    assert effect.names("branch") == list(dict.fromkeys(expected))


def _backticks(script):
    return "`" + script.replace("\\", "\\\\").replace("`", "\\`") + "`"


AROUND = [
    lambda a, b: f"{a}\n{b}",
    lambda a, b: f"echo | cat | cat\n{a}\nx=1 y=2\n{b}",
    lambda a, b: f"export x=a$\n{a}\necho [\\\n$\n{b}",
    lambda a, b: f"echo a ==\n{a}\necho \\ #; {b}",
    lambda a, b: f"echo a\r#; {a}\necho \\\r\n{b}",
    lambda a, b: f'echo "a"#; {a}\necho $(echo)#; {b}',
    lambda a, b: f"{{ {a}\n}} && {{ {b}\n}}",
    lambda a, b: f"( {a}\n) | ( {b}\n)",
    lambda a, b: f"! {{ {a}\n}} || {{ {b}\n}}",
    lambda a, b: f"if {a}\nthen {b}\nfi",
    lambda a, b: f"if false; then :; elif {a}\nthen {b}\nfi",
    lambda a, b: f"for i in 1; do {a}\ndone 2>/dev/null; {b}",
    lambda a, b: f"while {a}\ndo {b}\nbreak; done",
    lambda a, b: f"case x in y) :;; x) {a}\n;; esac; {b}",
    lambda a, b: f"time {{ {a}\n}}; {b}",
    lambda a, b: f'echo "$( {a}\n)" $( {b}\n)',
    lambda a, b: f"echo {_backticks(a)} {_backticks(b)}",
    lambda a, b: f"x=$( {a}\n) : ${{unset:-$( {b}\n)}}",
    lambda a, b: f'[[ -n $( {a}\n) ]]; [ -n "$( {b}\n)" ]',
    lambda a, b: f": $((1 + $( {a}\n))); cat <( {b}\n)",
    lambda a, b: f"bash -c {shlex.quote(a)}; eval {shlex.quote(b)}",
    lambda a, b: f"printf '%s\\n' {shlex.quote(a)} | bash; bash <<<{shlex.quote(b)}",
    lambda a, b: f"cat <<'END{len(a)}' | bash\n{a}\nEND{len(a)}\n{b}",
    lambda a, b: f"cat <<END{len(a)} >/dev/null; :\n  it's $( {a}\n)\nEND{len(a)}\n{b}",
    lambda a, b: f'cat <<-END{len(a)}\n\t"$( {a}\n)\n\tEND{len(a)}\n{b}',
    lambda a, b: f"f{len(a)}() {{ {a}\n}}; f{len(a)} # it's a comment\n{b}",
    lambda a, b: f'export y="$( {a}\n)"; z=($( {b}\n))',
]
LEAVES = [
    "touch {}",
    "\\touch {}",
    "tou\\\nch {}",
    "touch \\\n {}",
    "\\\n# it's a comment\ntouch {}",
    "echo a\\\n\\\n#b; touch {}",
    "> {}",
    "echo >>{} x",
    "A=1 touch 2>&1 '{}'",
    "touch {} # a",
    "touch {} 2>&1 | cat | cat",
    "touch {} >/dev/null",
]

trees = st.recursive(
    st.sampled_from(LEAVES), lambda inner: st.tuples(st.sampled_from(AROUND), inner, inner), max_leaves=5
)


def render(tree, names):
    if isinstance(tree, str):
        names.append(f"made{len(names)}")
        return tree.format(names[-1])
    return tree[0](render(tree[1], names), render(tree[2], names))


def unseen_files(script):
    """The files that bash makes and remit neither names nor asks about."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {"PATH": "/usr/bin:/bin"}
        subprocess.run(["bash", "-c", script], cwd=folder, env=environment, capture_output=True, input=b"", timeout=20)
        made = {f"{ROOT}/{path.name}" for path in Path(folder).iterdir()}
    effects = read(script)
    if any(effect.kind == "unknown" for effect in effects):
        return set()
    return made - {name for effect in effects if effect.kind == "file.write" for name in effect.names("path")}


@pytest.mark.parametrize("around", AROUND)
def test_each_construct_is_read_in_full(around):
    effects = read(around("touch one", "touch two"))
    assert sorted(e.names() for e in effects if e.kind != "info.read") == [[f"{ROOT}/one"], [f"{ROOT}/two"]]


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(trees)
def test_nothing_that_bash_runs_goes_unseen(tree):
    script = render(tree, [])
    assert not unseen_files(script), script
