import pytest

from remit.config.builtin import builtin_documents
from remit.facts.history import History
from remit.facts.workspace import Facts


def table(kind, traits, **tiers):
    return [(kind, traits, path, tier) for tier, paths in tiers.items() for path in paths.split()]


@pytest.mark.parametrize(
    ("kind", "traits", "path", "tier"),
    table(
        "file.delete",
        "recursive",
        work="/tmp/probe /tmp/$x /private/tmp/a /var/folders/ab/cd/T/x ~/.claude/plans/a.md node_modules dist "
        "web/node_modules/$x **/*.pyc app.py lib lib/*.py .git/index.lock",
        reach="~/code/other/node_modules",
        loss="missing.py $x/build $x lib/$x . * .. .git .git/refs /var/tmp /var/tmp/* /etc/hosts /usr/local/x "
        "~/notes ~/.ssh .env CLAUDE.md .claude ~/$x /var/lib/postgresql /tmp/../srv/app",
        never="/ /* ~ ~/* ~/.* ~/.. /etc /usr/* /home/sam /Users /dev/sda1 ~/.local ~/.local/state/remit/db "
        ".remit.yaml .understanding-gate",
    )
    + table(
        "file.write",
        "replace",
        work="new.py /dev/null /tmp/out .env .env.example ~/.claude-work/projects/p/memory/a.md "
        ".claude/skills/a/notes.md .github/workflows/ci.yml /tmp/fixture/.remit.yaml",
        reach="~/notes.txt ../other/a.py deploy.pem ~",
        loss="$path /etc/hosts ~/.ssh/authorized_keys ~/.zshrc .git/hooks/pre-commit .GIT/config .claude/settings.json "
        "~/.codex/config.toml .mcp.json ~/.aws/credentials",
        never="/dev/nvme0n1 .remit.yaml .remit/packs/a.yaml .opencode/plugins/remit.js ~/.local/state/remit/x",
    )
    + table(
        "file.read",
        "",
        look="app.py .env.example .env.local.sample ~/.ssh/id_rsa.pub ~/.ssh/config /etc/hosts src/credentials.py",
        reach=".env .ENV api/.env.production .env* ~/.ssh/* ~/.aws/credentials $dir/.env tls.key /proc/1/environ",
    )
    + table("file.delete", "recursive other-host", work="/tmp/x", loss="app.py node_modules /srv/app", never="/ /*")
    + table("file.delete", "recursive container", work="/tmp/x", loss="/app/dist", never="/")
    + table("file.delete", "filtered", loss="~ .", work="/tmp/x"),
)
def test_a_path_decides_the_tier(still, kind, traits, path, tier):
    assert still.tier(kind, path, traits) == tier


def test_an_effect_is_split_where_its_paths_differ(still):
    parts = still.observe(still.effect("file.delete", "/tmp/a ~/notes /tmp/b"))
    assert [(part.names(), part.traits) for part in parts] == [
        (["/tmp/a", "/tmp/b"], {"scratch"}),
        ([still.path("~/notes")], {"elsewhere"}),
    ]


def test_a_pattern_for_everything_is_not_expanded(still):
    assert still.workspace.glob(still.path("~/*")) is None
    assert still.workspace.glob(still.path("lib/*.py")) == [still.path("lib/a.py"), still.path("lib/b.py")]


def test_a_temp_folder_that_holds_the_project_is_not_scratch(still):
    assert "scratch" not in still.see("file.delete", f"{still.temp.parent}/{still.temp.name[:3]}*").traits


def test_a_symlink_counts_as_where_it_leads(world):
    (world.root / "notes").symlink_to(world.write("~/.ssh/id_rsa"))
    (world.temp / "link").symlink_to(world.home)
    assert "secret" in world.see("file.read", "notes").traits
    assert world.tier("file.delete", f"{world.temp}/link/code/shop/.git") == "loss"
    assert world.tier("file.delete", f"{world.temp}/link") == "work"


def test_home_is_never_the_project(world):
    world.git("init", "-q", str(world.home))
    assert world.facts.project_root(world.path("lib")) == str(world.root)
    assert world.facts.project_root(world.path("~/code")) == world.path("~/code")
    world.root = world.home
    assert world.tier("file.write", "notes.txt") == "reach"


def test_worktrees_belong_to_the_main_checkout_only(world):
    main = world.root
    world.git("worktree", "add", "-q", "../one")
    world.git("worktree", "add", "-q", "../two")
    assert world.tier("file.write", "../one/app.py") == "work"
    world.root = main.parent / "one"
    assert world.facts.project_root(world.path("lib")) == str(world.root)
    assert [world.tier("file.write", path) for path in ("app.py", "../two/app.py", "../shop/app.py")] == [
        "work",
        "reach",
        "reach",
    ]


def test_a_checkout_of_the_package_is_the_project(world):
    package = world.write("lib/__init__.py").parent
    facts = Facts(builtin_documents(), str(world.home), [str(package)])
    edit = world.effect("file.write", "lib/a.py")
    assert "gate" not in facts.workspace(str(world.root), History()).observe([edit])[0].traits
    assert "gate" in facts.workspace(world.path("~/code/other"), History()).observe([edit])[0].traits
