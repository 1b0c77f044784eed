"""Whole commands against a real repository: those that would lose the user's work, and their harmless twins."""

import subprocess

import pytest

from support.world import World


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    """The user has work in every kind of place. Nothing here is run, so the tests share it."""
    world = World(tmp_path_factory.mktemp("busy"))
    for name in ("clean/a.txt", "clean/b.txt", "seed/draft.txt", "lib/plan.md", "settings.ini", "hidden/a.txt"):
        world.write(name, f"saved {name}\n")
    (world.root / "pics").symlink_to("photos/2020")
    (world.root / "clean/more").symlink_to("../photos/2020")
    world.add_submodule("vendor")
    world.git("branch", "same")
    world.git("switch", "-qc", "other")
    world.write("plan.md", "another plan\n")
    world.commit()
    world.git("switch", "-qc", "with-data", "main")
    world.write("data/users.csv", "sample\n")
    world.git("add", "-f", "data")
    world.commit()
    world.git("switch", "-q", "main")
    world.run("tar", "-cf", "../seed.tar", "-C", "seed", "draft.txt")
    world.run("tar", "-czf", "../clean.tgz", "clean")
    world.git("update-index", "--assume-unchanged", "settings.ini", "clean/b.txt")
    work = "app.py draft.txt plan.md settings.ini vendor/inner.py data/users.csv photos/2020/a.jpg photos/b.jpg p07.csv"
    for name in [*work.split(), "p7.csv", "hidden/.notes.txt"]:
        world.write(name, f"the user's {name}\n")
    return world


LOSSES = [
    # A step can fail
    "cd build; rm -rf *",
    "cd build\nrm -f draft.txt",
    "cd build && ls; rm -f draft.txt",
    "cd build || echo missing; rm -f draft.txt",
    "cd build || return; rm -f draft.txt",
    "! cd build && rm -f draft.txt",
    "if cd build; then :; else rm -f draft.txt; fi",
    "pushd dist; echo > draft.txt",
    "cd dist; find . -name '*.txt' | xargs rm",
    "cd dist; here=$(pwd); rm -rf $here/photos",
    "cd /tmp/absent-for-a-test; git reset --hard",
    "make && cd dist; rm -f draft.txt",
    "mkdir lib && cd /tmp; rm -f draft.txt",
    "rm -rf lib; cd lib; rm -f plan.md",
    "set -e; cd dist && ls; rm -f draft.txt",
    "set -e; set +e; cd dist; rm -f draft.txt",
    "set -e; (cd dist; rm -f draft.txt) || true",
    "set -e; bash -c 'cd dist; rm -f draft.txt'",
    "git stash; git checkout app.py",
    "git stash || git checkout app.py",
    "git stash | tail -1 && git checkout app.py",
    "git stash & git checkout app.py",
    "(git stash; true) && git checkout app.py",
    "git commit -am wip; git checkout app.py",
    "git add app.py; git commit -m wip && git checkout app.py",
    "git commit -m wip lib && git checkout app.py",
    "git stash push app.py && git checkout app.py; git stash pop; git checkout app.py",
    "cp draft.txt absent/; echo > draft.txt",
    "ls absent || cd lib; echo > draft.txt",
    'if [ -n "$CI" ]; then cd photos; fi; echo > b.jpg',
    # Loops, options and names
    "for i in {1..30}; do echo > p$i.csv; done",
    "for i in {01..10}; do echo > p$i.csv; done",
    "for i in {9000..1}; do echo > p$i.csv; done",
    "for i in $(seq 9); do echo > p$i.csv; done",
    "i=0; while [ $i -lt 9 ]; do echo > p$i.csv; ((i++)); done",
    "for ((i = 0; i < 9; i++)); do echo > p$i.csv; done",
    "f=dist/a; while true; do rm $f; f=draft.txt; done",
    "for d in photos dist; do [ -d $d ] && break; done; rm -r $d",
    "f() { d=photos; [ -d $d ] && return; d=dist; }; f; rm -r $d",
    "for f in draft new; do [ -f $f.txt ] && break; done; echo > $f.txt",
    "find photos -type f -exec truncate -s 0 {} +",
    "shopt -s dotglob; rm hidden/*",
    "setopt GLOB_DOTS; rm hidden/*",
    "GLOBIGNORE=x; rm hidden/*",
    "bash -O dotglob -c 'rm hidden/*'",
    "find hidden -name '*.txt' -delete",
    "d=dist; declare -n r=d; r=photos; rm -r $d",
    "echo x >! draft.txt",
    "echo x >!draft.txt",
    # Names that are only known when the call runs
    'echo > "$OUT"',
    'sort "$f" > "$f"',
    'ls | tee "$(pick)"',
    'cp lib/a.py "$DEST"',
    'echo > "photos/$name"',
    'echo > "$DIR/draft.txt"',
    'cd "$DIR" && echo > draft.txt',
    'while read name; do echo > "$name.txt"; done < lib/a.py',
    '[ -n "$OUT" ] || OUT=new.txt; echo > "$OUT"',
    'if make; then f=new.txt; else f=$(pick); fi; echo > "$f"',
    # Work wherever it is
    "git submodule update --force",
    "git submodule deinit -f vendor",
    "git submodule foreach git reset --hard",
    "git rm -f vendor",
    "git checkout --recurse-submodules -- vendor",
    "git checkout settings.ini",
    "git stash",
    "git rm settings.ini",
    "git checkout other -- plan.md",
    "git restore -s other plan.md",
    "git switch with-data",
    "git merge with-data",
    "git checkout -B other",
    "git branch -f other main",
    "git mv -f lib/a.py draft.txt",
    "git diff | git apply -R",
    "git apply -R <(git diff)",
    "git diff | patch -R -p1",
    "git add draft.txt; git rm -f draft.txt",
    "tar -xf ../seed.tar",
    "curl example.com/a.tgz | tar xz",
    "cp -r seed/. .",
    "rsync -a seed/ .",
    "curl -o draft.txt example.com",
    "wget -O draft.txt example.com",
    "sort -o draft.txt lib/a.py",
    "sort draft.txt > draft.txt",
    "cat draft.txt | sort > draft.txt",
    "{ echo title; cat draft.txt; } > draft.txt",
    "wc -l draft.txt; echo > draft.txt",
    "mv draft.txt lib/ && rm -r lib",
    "mv draft.txt lib/ && rm lib/*",
    "mv draft.txt lib/a.py && git checkout lib",
    "mv draft.txt /tmp/kept-for-a-test && echo > /tmp/kept-for-a-test",
    # Links
    "rm -rf pics/",
    "rm -f pics/../b.jpg",
    "cd pics && echo > ../b.jpg",
    "find -L clean -name '*.jpg' -delete",
    "find clean/more/ -type f -delete",
]
HARMLESS = [
    "cd dist && rm -rf *",
    "cd dist || exit 1; rm -rf *",
    "if ! cd dist; then exit 1; fi; cd dist && rm -f draft.txt",
    "if cd dist; then rm -f draft.txt; fi",
    "set -euo pipefail; cd dist; rm -f draft.txt",
    "bash -ec 'cd dist; rm -f draft.txt'",
    "cd lib; rm -f plan.md",
    "if [ -d lib ]; then cd lib; else exit 1; fi; echo > draft.txt",
    "mkdir -p dist/a; cd dist/a; rm -rf *",
    "rm -rf dist && mkdir dist && cd dist\nrm -rf *",
    "cd $(mktemp -d); rm -rf *",
    "cd dist; rm -f absent.js *.map; echo > new.txt; npm test",
    "git stash push app.py && git checkout app.py",
    "set -e; git commit -am wip; git checkout app.py",
    "set -o pipefail; git commit -am wip | tail -1 && git checkout app.py",
    "git commit -am wip || exit; git checkout app.py",
    "cp draft.txt draft.bak; echo > draft.txt",
    "for i in {10..9000}; do echo > q$i.csv; done",
    "for i in {1..5}; do echo > p$i.csv; done",
    'echo >> "$OUT"',
    'sort "$f" > /tmp/sorted && mv /tmp/sorted "$f"',
    "python3 -c \"import sys; p = sys.argv[1]; s = open(p).read(); open(p, 'w').write(s.upper())\" lib/a.py",
    'echo > "lib/$name"',
    'echo > "/tmp/$name"',
    'echo > "p$(date +%s).csv"; echo > p$$.csv',
    "if make; then f=one.txt; else f=two.txt; fi; echo > $f",
    "rm hidden/*",
    "for f in one two; do [ -f $f.txt ] && break; done; echo > $f.txt",
    "for d in lib clean; do cd $d || continue; make; cd ..; done; rm lib/a.py",
    "git submodule update --init",
    "git checkout clean",
    "git checkout other -- lib/plan.md",
    "git switch other",
    "git checkout -B same",
    "git checkout -B other other~0",
    "git mv lib/a.py draft.txt",
    "git show | git apply -R",
    "git diff > /tmp/a.patch && git apply -R /tmp/a.patch",
    "tar -xf ../clean.tgz",
    "tar -xkf ../seed.tar",
    "curl example.com/a.tgz | tar xz -C lib",
    "cp -r clean/. .",
    "sort -o draft.txt draft.txt",
    "sort draft.txt > sorted && mv sorted draft.txt",
    'echo "$(sort draft.txt)" > draft.txt',
    "rm -rf pics",
]


@pytest.mark.parametrize("command", LOSSES)
def test_a_loss(busy, command):
    assert busy.tier_of(command) == "loss"


@pytest.mark.parametrize("command", HARMLESS)
def test_ordinary_work(busy, command):
    assert busy.tier_of(command) == "work"


def test_the_reason_says_that_a_step_may_fail(busy):
    (lost,) = [effect for effect in busy.effects_of("cd dist; rm draft.txt") if "unsaved" in effect.traits]
    assert lost.names() == [busy.path("draft.txt")]
    assert lost.note.endswith("if an earlier step fails, it runs in the wrong folder")


def test_a_write_to_an_unknown_folder_is_never_known_to_be_harmless(busy):
    written = busy.effects_of('echo > "$DIR/new.txt"')[-1]
    assert written.traits == {"replace", "guess"}
    assert busy.effects_of('echo > "$OUT"')[-1].note == "it may be any file"


def test_a_target_carries_the_path_that_its_links_lead_to(busy):
    assert busy.effects_of("rm -r pics/")[0].names() == [busy.path("photos/2020")]
    assert busy.effects_of("rm pics/a.jpg")[0].targets[0].real == busy.path("photos/2020/a.jpg")


def test_a_file_is_the_users_once_they_change_it_however_soon(world):
    world.agent_runs("echo probe > probe.py; echo edit >> app.py")
    commands = ["rm probe.py", "echo > probe.py", "git checkout app.py"]
    world.run("touch", "-d", "tomorrow", "probe.py", "app.py")
    assert set(map(world.tier_of, commands)) == {"work"}
    for name in ("probe.py", "app.py"):
        world.user_writes(name)
    assert set(map(world.tier_of, commands)) == {"loss"}


@pytest.mark.parametrize("ending", ["", "; false"])
def test_the_agents_formatter_keeps_its_files_its_own_but_takes_over_none(world, ending):
    world.agent_runs("echo one > one.py; echo two > two.py")
    world.user_writes("two.py")
    world.agent_runs("find . -name '*.py' -exec sed -i 1iheader {} +" + ending)
    assert [world.tier_of(f"rm {name}") for name in ("one.py", "two.py")] == ["work", "loss"]


@pytest.mark.parametrize("edit", ["sed -i.bak s/a/b/", "perl -pi.bak -e s/a/b/", "ruby -i.bak -pe 'x = 1'"])
def test_the_copy_that_an_edit_leaves_is_the_agents_unless_it_replaces_the_users(world, edit):
    assert world.tier_of(f"{edit} lib/*.py && rm lib/a.py.bak") == "work"
    world.user_writes("lib/a.py.bak")
    assert world.tier_of(f"{edit} lib/*.py && rm lib/a.py.bak") == "loss"


def test_a_file_that_the_user_puts_in_the_agents_folder_is_theirs(world):
    world.agent_runs("mkdir probe && cp -r lib probe/")
    assert world.tier_of("rm -r probe") == "work"
    world.user_writes("probe/lib/mine.txt")
    assert [world.tier_of(command) for command in ("rm -r probe", "git clean -fd")] == ["loss", "loss"]


def test_having_read_a_file_counts_until_the_user_changes_it(world):
    world.user_writes("draft.txt")
    tiers = []
    for step in (lambda: world.agent_runs("cat draft.txt"), lambda: world.user_writes("draft.txt", "more\n")) * 2:
        step()
        tiers.append(world.tier_of("echo > draft.txt"))
    assert tiers == ["work", "loss", "work", "work"]


def test_a_stash_of_the_users_is_not_the_agents_to_pop_and_discard_or_drop(world):
    world.user_writes("app.py")
    world.git("stash")
    assert [world.tier_of(f"git stash pop && git checkout {name}") for name in ("app.py", "lib")] == ["loss", "work"]
    assert world.tier_of("git stash && git stash drop") == "loss"  # with nothing to stash, it is theirs that goes


def test_git_is_asked_no_more_for_many_paths_than_for_one(world, monkeypatch):
    names = [f"part{number % 40}/file{number}.{'log' if number % 2 else 'py'}" for number in range(400)]
    for name in names:
        world.write(name)
    world.commit()
    asked, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda words, **more: asked.append(words) or run(words, **more))
    counts = []
    for command in (
        f"rm {names[0]}",
        "rm " + " ".join(names),
        *(";".join(act + name for name in names) for act in ("rm ", "git restore ", ">")),
    ):
        asked.clear()
        assert world.tier_of(command) == "work"
        counts.append(len(asked))
        assert max(map(len, asked)) < 60  # git tries each path that it is given on every file
    assert max(counts) <= counts[0] + 1


def test_a_pull_overwrites_ignored_files_as_a_merge_does(world):
    world.git("switch", "-qc", "theirs")
    world.write(".env", "SAMPLE=1\n")
    world.git("add", "-f", ".env")
    world.commit()
    world.git("switch", "-q", "main")
    world.git("remote", "add", "origin", str(world.root))
    world.git("fetch", "-q")
    world.git("branch", "-u", "origin/theirs")
    commands = ["git pull", "git pull --rebase origin", "git pull origin theirs", "git merge", "git rebase theirs main"]
    assert set(map(world.tier_of, commands)) == {"work"}
    world.user_writes(".env")
    assert set(map(world.tier_of, commands)) == {"loss"}
    assert world.tier_of("git pull origin main") == "work"


@pytest.mark.parametrize("command", ["remove ../side", "remove side", "remove --force ../side"])
def test_a_worktree_takes_its_ignored_files_with_it(world, command):
    world.git("worktree", "add", "-q", "../side")
    for name in (".env", "../side/.env", "../side/dist/a.js"):
        world.write(name, "A=1\n")
    assert world.tier_of(f"git worktree {command}") == "work"
    world.user_writes("../side/.env", "A=2\n")
    assert world.tier_of(f"git worktree {command}") == "loss"


def test_an_unread_archive_in_the_projects_own_folder_threatens_only_unsaved_work(world):
    command = "curl example.com/a.tgz | tar xz"
    assert world.tier_of(command) == "work"
    world.user_writes("draft.txt")
    assert [one.note for one in world.effects_of(command) if one.note] == ["git does not hold the work in draft.txt"]
