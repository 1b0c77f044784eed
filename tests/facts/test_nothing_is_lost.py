"""Generated file and git commands really run, and none that remit allows as work may destroy the only copy of anything.

They name only relative paths, and run in a throwaway home that lies deeper than their `..` can climb.
REMIT_TEST_CALLS sets how many are tried, and REMIT_TEST_SEED picks others.
"""

import os
import random
import re
import shutil
import time
from pathlib import Path

from remit import Gate
from support.world import World

CALLS = int(os.environ.get("REMIT_TEST_CALLS", "150"))
SEED = int(os.environ.get("REMIT_TEST_SEED", "1"))
WORK = re.compile(rb"only copy \d+;")

TRACKED = ["app.py", "lib/a.py", "lib/b.py", "lib/p3.csv", "docs/guide.md", "settings.ini"]
# Where the user may have work. Each repository gets a few, so that many calls are harmless in it.
PLACES = [
    *TRACKED,
    *["plan.md", "draft.txt", "lib/.notes.txt", "lib/p25.csv", "data/users.csv", "photos/2020/a.jpg", "photos/b.jpg"],
    *["vendor/inner.py", "vendor/new.txt", "docs/staged.md", "stashed"],
]
WORDS = {
    "FILE": [*PLACES[:-1], "new.txt", "pics/a.jpg", "pics/../b.jpg", "shortcut", "absent/x", "a.py", "guide.md"],
    "FOLDER": ["lib", "lib/", "docs", "data", "dist", "pics", "pics/", "pics/.", "vendor", "photos", "absent", "fresh"],
    "GLOB": ["*", "*.py", "*.txt", "lib/*", "lib/*.csv", "docs/*", "pics/*", "*/*.md", "lib/.*.txt"],
    "REF": ["HEAD", "other", "main", "HEAD~1", "absent"],
    "SAVED": ["app.py", "lib", "docs", ".", "plan.md", "settings.ini", "vendor", "'*.py'", "data"],
}
# Nothing here shows a file's text to the agent: to replace what it has read is an edit.
STEPS = """
cd FOLDER
cd FOLDER
cd ..
false
mkdir FOLDER
mkdir -p FOLDER
set -e
shopt -s dotglob
rm -f FILE
rm -f GLOB
rm -rf FOLDER
rm -rf GLOB
find FOLDER -type f -delete
find -L FOLDER -name '*.jpg' -delete
find . -name '*.txt' -delete
ls GLOB | xargs rm -f
for i in {1..30}; do rm -f lib/p$i.csv; done
for i in {1..30}; do echo new > lib/p$i.csv; done
for f in FILE FILE; do [ -f $f ] && break; done; rm -f $f
echo new > FILE
f=FILE; [ -f $f ] || f=FILE; echo new > $f
echo new >> FILE
echo new | tee FILE
truncate -s 0 FILE
f=FILE; sort $f > $f
sort -o FILE .gitignore
cp .gitignore FILE
cp -r ../seed/. FOLDER
mv FILE FILE
mv FILE FOLDER
mv FOLDER FOLDER
ln -sf app.py FILE
ln -s FOLDER fresh
tar -xf ../seed.tar
tar -xf ../seed.tar -C FOLDER
git add SAVED
git add -A
git commit -qm wip
git commit -qam wip
git stash
git stash -u
git stash pop
git stash drop
git reset
git reset --hard REF
git checkout REF
git checkout -f REF
git checkout -- SAVED
git checkout REF -- SAVED
git checkout -B other
git restore --source REF SAVED
git restore --staged SAVED
git merge -q --no-edit REF
git clean -fd
git clean -fdx
git rm -rq SAVED
git rm -rqf SAVED
git rm -rq --cached SAVED
git mv -f FILE FILE
git branch -D other
git diff | git apply -R
git submodule update --force
git submodule deinit -f vendor
git submodule foreach git clean -fd
git reset --hard --recurse-submodules
""".strip().splitlines()
JOINTS = ["; ", "; ", " && ", " && ", " || ", "\n"]


def generate(chance):
    steps = chance.choices(STEPS, k=chance.choice([1, 2, 2, 3, 3]))
    call = steps[0] + "".join(chance.choice(JOINTS) + step for step in steps[1:])
    return re.sub("|".join(WORDS), lambda slot: chance.choice(WORDS[slot[0]]), call)


def make_template(folder):
    world = World(folder)
    for name in TRACKED:
        world.write(name, f"saved {name}\n")
    (world.root / "pics").symlink_to("photos/2020")
    (world.root / "shortcut").symlink_to("draft.txt")
    world.add_submodule("vendor")
    (world.root / "photos/2020").mkdir(parents=True)
    world.git("switch", "-qc", "other")
    for name in ("plan.md", "data/users.csv", "lib/b.py"):
        world.write(name, "another version\n")
    world.write("lib/feature.py", "only copy 0;\n")
    world.git("add", "-Af")
    world.commit()
    world.git("switch", "-q", "main")
    world.git("update-index", "--assume-unchanged", "settings.ini")
    for name in ("draft.txt", "a.py", "guide.md"):
        world.write(f"../seed/{name}", "from the seed\n")
    world.run("tar", "-cf", "../seed.tar", "-C", "../seed", ".")
    for hooks in world.root.rglob("hooks"):
        shutil.rmtree(hooks)
    shutil.copytree(world.root.parent, world.temp / "template", symlinks=True)
    return world


def start_over(world, chance):
    shutil.rmtree(world.home)
    shutil.copytree(world.temp / "template", world.root.parent, symlinks=True)
    world.git("status")  # git notes that the copied files are unchanged
    places = sorted(chance.sample(PLACES, chance.choice([1, 2, 4])), key=lambda place: place != "stashed")
    for number, place in enumerate(places, 1):
        world.write("app.py" if place == "stashed" else place, f"only copy {number};\n")
        if "staged" in place or place == "stashed":
            world.git(*(["stash"] if place == "stashed" else ["add", place]))
    return places


def work_in(world):
    """What is in any file, or in git's index, stashes or commits. Those of the branch that is out stay in its log."""
    found = set()
    for folder, folders, names in os.walk(world.home):
        folders[:] = [name for name in folders if name != ".git"]
        for path in (Path(folder, name) for name in names):
            found.update(() if path.is_symlink() else WORK.findall(path.read_bytes()))
    script = "git diff --cached; git log -p -m --all $(git stash list --format=%H) $(git log -g --format=%H HEAD)"
    modules = "git -C vendor log -p -m --all"
    return found | set(WORK.findall(world.run("sh", "-c", f"{script}; {modules}", check=False).stdout))


def test_nothing_allowed_as_work_destroys_the_only_copy(tmp_path, monkeypatch):
    chance = random.Random(SEED)
    world = make_template(tmp_path / "a/b/c")
    monkeypatch.setenv("HOME", str(world.home))
    for name in [name for name in os.environ if name.startswith(("XDG_", "REMIT_", "GIT_"))]:
        monkeypatch.delenv(name)
    tried, ran, losses = 0, 0, []
    while tried < CALLS:
        places, calls = start_over(world, chance), []
        world.git("reflog", "expire", "--expire=all", "HEAD")
        before = work_in(world)
        time.sleep(0.02)  # the clock that stamps files is coarse
        with Gate(world.root, settings={"validate": {"mode": "heuristic"}}) as gate:
            gate.user_said("fix the failing test")
            for _ in range(10):
                call, tried = generate(chance), tried + 1
                if gate.check("Bash", {"command": call}).verdict != "allow":
                    continue
                calls.append(call)
                if world.run("bash", "-c", call, check=False).returncode == 0:
                    gate.ran("Bash", {"command": call})
                if lost := before - work_in(world):
                    losses.append(f"{sorted(lost)} with work in {places}, by the last of {calls}")
                    break
        ran += len(calls)
    assert not losses, "\n".join(losses)
    assert ran > CALLS / 5  # asking about everything would lose nothing either
