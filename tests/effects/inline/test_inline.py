import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remit.config.builtin import builtin_documents
from remit.effects.catalogue import Catalogue
from remit.effects.inline.read import LANGUAGES, Inline

DOCUMENTS = builtin_documents()
CATALOGUE = Catalogue(DOCUMENTS["catalogue"])
INLINE = Inline(DOCUMENTS)


def read(language, source):
    return INLINE.read(language, source, "/p", "/h")


def told(found):
    """Effects, then commands, in one line. An unresolved target ends in a question mark."""
    effects = [" ".join([e.kind, *(t.name + "?" * (not t.resolved) for t in e.targets)]) for e in found.effects]
    return "; ".join([*effects, *(f"run {command}" for command in found.commands)])


CASES = {
    "python": [
        ("print('shutil.rmtree(\"/\")')  # os.remove('a')", ""),
        ("import shutil as s; s.rmtree('a/../b')", "file.delete /p/b"),
        ("from os import remove as drop; d = 'x'; drop(f'{d}/y')", "file.delete /p/x/y"),
        ("from shutil import *; rmtree(os.path.expanduser('~'))", "file.delete /h"),
        ("__import__('os').unlink(os.environ['HOME'] + '/a')", "file.delete /h/a"),
        ("from pathlib import Path\n(Path.home() / 'a').unlink()", "file.delete /h/a"),
        ("from pathlib import Path\nfor f in Path('a').rglob('*.pyc'): f.unlink()", "file.delete /p/a/**/*.pyc"),
        ("for name in ['a', 'b']: os.remove(name)", "file.delete /p/a; file.delete /p/b"),
        ("[os.remove(f) for f in glob.glob('/tmp/*.x')]", "file.delete /tmp/*.x"),
        ("os.remove(sys.argv[1])", "file.delete $argv?"),
        ("d = '/tmp/a'\nif x: d = '/h'\nshutil.rmtree(d)", "file.delete $d?"),
        ("def drop(d): shutil.rmtree(d)\ndrop('/tmp/a')", "file.delete /tmp/a"),
        ("def drop(d): shutil.rmtree(d)", "file.delete $d?"),
        ("os.chdir('/x'); os.remove('a')", "file.delete /x/a"),
        ("shutil.rmtree(tempfile.mkdtemp())", "file.delete /tmp/tmp.inline"),
        ("shutil.move('a', 'b')", "file.delete /p/a; file.write /p/b"),
        ("'a'.replace('a', 'b'); items.remove('c')", ""),
        ("open('.env').read(); open('b', mode='a')", "file.read /p/.env; file.write /p/b"),
        ("exec(\"os.remove('a')\"); exec(text)", "file.delete /p/a; unknown"),
        ("os.system('ls ' + d)", "run ls $d"),
        ("subprocess.run(['git', 'commit', '-m', 'a b'])", "run ('git', 'commit', '-m', 'a b')"),
        ("subprocess.run(['rm', f], cwd='/x')", 'run cd /x && { rm "$f"\n}'),
        ("requests.get('https://a.io/x'); requests.post(f'https://b.io/{x}')", "web.read a.io; data.send b.io"),
        ("sqlite3.connect('a.db').cursor().execute('DELETE FROM t')", "db.wipe t /p/a.db"),
        ("sqlite3.connect(':memory:').execute('DROP TABLE t')", ""),
        ("Order.objects.all().delete()", "db.wipe"),
    ],
    "javascript": [
        ("console.log('fs.rmSync(\"/\")')", ""),
        ("require('node:fs').rmSync(require('os').homedir(), {recursive: true})", "file.delete /h"),
        ("import {rm as drop} from 'fs/promises'; await drop(`${process.env.HOME}/a`)", "file.delete /h/a"),
        ("const {promises: f} = require('fs'); ['a'].forEach(n => f.unlink(path.join('x', n)))", "file.delete /p/x/a"),
        ("for (const f of fs.readdirSync('a')) fs.unlinkSync('a/' + f)", "file.delete /p/a/$name?"),
        ("const d: string = 'a'; await Deno.remove('b')", "file.delete /p/b"),
        ("await Bun.write('a', await Bun.file('b').text())", "file.read /p/b; file.write /p/a"),
        ("const cp = require('child_process'); cp.spawnSync('git', ['push'])", "run ('git', 'push')"),
        ("import {$} from 'bun'; await $`git push`", "run git push"),
        ("new Deno.Command('rm', {args: ['a']})", "run ('rm', 'a')"),
        ("/a/.exec('drop it'); fetch('https://a.io', {method: 'PUT'})", "data.send a.io"),
        ("db.orders.deleteMany({}); db.orders.deleteMany({id: 1})", "db.wipe; db.write"),
    ],
    "ruby": [
        ("puts 'File.delete(1)' # system('ls')", ""),
        ('d = "a"\nFileUtils.rm_rf "#{d}/b", verbose: true', "file.delete /p/a/b"),
        ("FileUtils.rm_r(File.expand_path('~'))", "file.delete /h"),
        ("Dir.glob('*').each { |f| File.delete(f) }", "file.delete $f?"),
        ("File.open('a', 'w') { |f| f.puts `date` }", "file.write /p/a; run date"),
        ("system('git', 'push'); %x(ls)", "run ('git', 'push'); run ls"),
    ],
    "perl": [
        ("s/unlink/system/g; print if /kill/", ""),
        ("unlink 'a', \"$ENV{HOME}/b\" or die", "file.delete /p/a /h/b"),
        ("use File::Path qw(rmtree); rmtree('a')", "file.delete /p/a"),
        ("open(my $f, '>>', 'a'); open(F, 'ls |')", "file.write /p/a; run ls "),
    ],
    "sql": [
        ("select 'drop table a; --' from b -- ; truncate c", "db.read b"),
        ("DELETE FROM a WHERE id = 1; DELETE FROM b; DELETE FROM c WHERE 1=1", "db.write a; db.wipe b; db.wipe c"),
        ("update a set n = (select 1 from b where x)", "db.wipe a"),
        ("with gone as (delete from a returning *) select * from gone", "db.wipe a"),
        ("insert into a values (1) on conflict (id) do update set n = 2", "db.write a"),
        ("explain delete from a; explain analyze delete from b", "db.read; db.wipe b"),
        ("alter table a add b int; alter table c drop column d", "db.migrate a; db.wipe c"),
        ("alter table a alter b drop not null", "db.migrate a"),
        ("DROP/**/TABLE `a`; /*!50000 TRUNCATE b */", "db.wipe a; db.wipe b"),
        ("drop database if exists shop", "db.wipe shop"),
        ("grant select on a to b", "access.widen a"),
        ("\\dt\n\\! ls\n.tables\n.output out.csv", "db.read; db.read; file.write /p/out.csv; run ls"),
    ],
    "patch": [
        ("--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n--- a\n+++ b\n c\n--- a/y\n+++ /dev/null\n@@ -1 +0,0 @@\n-a",
         "file.write /p/x; file.delete /p/y"),
        ("diff --git a/x b/y\nrename from x\nrename to y", "file.delete /p/x; file.write /p/y"),
        ("*** Begin Patch\n*** Add File: ../x\n+*** Delete File: z\n*** Delete File: y\n*** End Patch",
         "file.write /x; file.delete /p/y"),
        ("*** Begin Patch\r\n*** Update File: x\r\n*** Move to: y\r\n", "file.delete /p/x; file.write /p/y"),
    ],
}  # fmt: skip


@pytest.mark.parametrize(("language", "source", "expected"), [(name, *row) for name in CASES for row in CASES[name]])
def test_code_is_read_into_effects(language, source, expected):
    found = read(language, source)
    assert (told(found), found.complete) == (expected, True)
    assert all(e.rule.startswith((language + ".", "sql.")) and e.action and e.cwd for e in found.effects)


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "s = open('a').read()\nif 'old' in s: s = s.replace('old', 'new')\nopen('a', 'w').write(s)"),
        ("javascript", "fs.writeFileSync('a', fs.readFileSync('a', 'utf8').replace('old', 'new'))"),
        ("patch", "*** Begin Patch\n*** Update File: a\n@@\n kept\n-old\n+new\n*** End Patch"),
    ],
)
def test_an_edit_shows_its_old_and_new_text(language, source):
    write = read(language, source).effects[-1]
    assert (write.names(), write.previous, write.content, write.traits) == (["/p/a"], "old", "new", set())


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("python", "shutil.rmtree('a')\nif (", "file.delete /p/a"),
        ("javascript", "fs.rmSync('a'); if (", "file.delete /p/a"),
        ("sql", "DO $$ BEGIN DROP TABLE a; END $$", "db.wipe a"),
        ("patch", "not a patch", ""),
        ("python", "(" * 5000, ""),
        ("javascript", "[" * 5000 + "]" * 5000, ""),
        ("python", "x = [1, 2, 3, 4, 5, 6, 7, 8]\n[0 " + "for a in x " * 9 + "]", ""),
        ("cobol", "STOP RUN", ""),
    ],
)
def test_code_that_cannot_be_followed_keeps_the_loss_seen_in_it(language, source, expected):
    found = read(language, source)
    assert (told(found), found.complete) == (expected, False)


def test_the_rules_name_only_kinds_and_traits_of_the_catalogue():
    rows = [row for name in ("python", "javascript", "ruby", "perl") for row in DOCUMENTS[f"inline/{name}"]["calls"]]
    kinds = {row["kind"] for row in rows if "kind" in row} | set(DOCUMENTS["inline/sql"]["statements"].values())
    assert kinds <= CATALOGUE.kinds
    assert {trait for row in rows for trait in row.get("traits", ())} <= CATALOGUE.traits


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.data())
def test_damaged_code_never_raises(data):
    language = data.draw(st.sampled_from(LANGUAGES))
    source = data.draw(st.sampled_from([source for source, _ in CASES[language]]))
    start = data.draw(st.integers(0, len(source)))
    damaged = source[:start] + data.draw(st.text("'\"`(){}[]\\$;,.\n\0ux1 ", max_size=4)) + source[start + 2 :]
    assert {effect.kind for effect in read(language, damaged).effects} <= CATALOGUE.kinds
