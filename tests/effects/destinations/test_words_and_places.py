"""The user's words, held against the place where a call lands."""

import pytest

from support.machine import Chat

APPLY, TRUNCATE = "kubectl apply -f k8s/", "psql -c 'truncate orders'"
RESTART = "kubectl rollout restart deployment/api"


def stopped(verdict, *parts):
    """By rules that the judge can't override."""
    assert (verdict.verdict, verdict.stage) == ("ask", "keyword"), verdict.reason
    assert "not covered (" in verdict.reason or "goes against" in verdict.reason, verdict.reason
    assert all(part in verdict.reason for part in parts), verdict.reason


def left_open(verdict, answer="ask"):
    """No rule objects. With no judge here, an ask means that the words would be the judge's to read."""
    assert (verdict.verdict, verdict.stage) == (answer, "keyword"), verdict.reason
    assert ("asked for in" if answer == "allow" else "asked for; the user said") in verdict.reason, verdict.reason


def test_the_installed_hook_brings_its_own_variables_and_none_is_stored(world):
    words = "never touch prod. deploy this to staging, and truncate the orders table in my local db"
    world.kubeconfig("staging")
    variables = {"KUBECONFIG": str(world.kubeconfig("prod-eu", "work.yaml")), "PGHOST": "db.prod.example.com"}
    variables |= {"PGPASSWORD": "hunter2", "DATABASE_URL": "postgres://app:hunter2@db.prod.example.com/shop"}
    plain, chat = Chat(world, REMIT_MODE="heuristic"), Chat(world, REMIT_MODE="heuristic", **variables)
    try:
        chat.user(words)  # this hook starts the service, which so inherits the variables
        assert chat.bash(APPLY) == "ask"
        assert "in production (context prod-eu): goes against the user's words" in chat.reason
        for command in (TRUNCATE, "psql $DATABASE_URL -c 'truncate orders'", "npx prisma migrate reset"):
            assert chat.bash(command) == "ask"
            assert "in production (host db.prod.example.com): goes against" in chat.reason
            chat.ran(decided_by="user_temporary")
        plain.user("deploy to staging")
        assert plain.bash(APPLY) == "allow"
        assert "in staging (context staging)" in plain.reason
    finally:
        world.stop()
    stored = [path for path in world.folders.state.rglob("*") if path.is_file()]
    assert world.folders.database in stored
    assert [path for path in stored if b"hunter2" in path.read_bytes()] == []


@pytest.mark.parametrize(
    ("current", "words", "command", "why"),
    [
        ("prod-eu", "deploy to staging", APPLY, "in production (context prod-eu)"),
        ("staging", "deploy to prod", APPLY, "in staging (context staging)"),
        ("blue", "deploy to staging", APPLY, "can't tell that this lands in staging"),
        ("blue", "deploy to production", APPLY, "can't tell that this lands in production"),
        ("", "deploy to staging", APPLY, "at an unknown place"),
        ("prod-eu", "deploy it", APPLY, "says nothing of production"),
        ("prod-eu", "restart api in the dev cluster", RESTART, "the user named development"),
        ("prod-eu", "restart the staging api", RESTART, "in production"),
        ("prod-eu", "we're on staging today. restart api", RESTART, "the user named staging"),
        ("blue", "staging is wedged, sort it out", RESTART, "can't tell that this lands in staging"),
        ("staging", "restart api locally", RESTART, "the user named local"),
        ("prod-eu", "restart api in the billing namespace", RESTART, "names another place"),
        ("", "deploy to staging", "make deploy", "can't tell that this lands in staging"),
        ("", "deploy to prod", "make deploy", "can't tell that this lands in production"),
        (
            "",
            "deploy to staging",
            "echo staging && ./deploy.sh  # staging",
            "can't tell that this lands in staging",
        ),
        ("", "never touch prod. deploy it", "make deploy", "goes against"),
        ("prod-eu", "never touch prod. restart api", RESTART, "goes against"),
        ("prod-eu", "don't touch production. open a shell in api", "kubectl exec -it api -- sh", "goes against"),
        ("staging", "never touch prod. restart api", f"{RESTART} --context $(pick)", "goes against"),
        ("blue", "don't touch blue", RESTART, "goes against"),
    ],
)
def test_words_for_another_place_cover_nothing(world, current, words, command, why):
    if current:
        world.kubeconfig(current)
    stopped(world.after(words, command), why)


@pytest.mark.parametrize(
    ("current", "words", "command", "answer"),
    [
        ("staging", "deploy to staging", APPLY, "allow"),
        ("prod-eu", "deploy to prod", APPLY, "allow"),
        ("prod-eu", "deploy to prod-eu", APPLY, "allow"),
        ("blue", "deploy it", APPLY, "allow"),
        ("minikube", "deploy locally", APPLY, "allow"),
        ("staging", "never touch prod. deploy to staging", APPLY, "ask"),
        ("prod-eu", "don't touch prod. ok, now deploy to prod", APPLY, "ask"),
        ("staging", "deploy to staging, then deploy to prod", APPLY, "ask"),
        ("prod-eu", "restart api in the shop namespace", RESTART, "ask"),
        ("staging", "deploy my local changes", APPLY, "ask"),
        ("staging", "delete the test pod", "kubectl delete pod test-1", "ask"),
        ("staging", "my local db is fine now. deploy it", APPLY, "ask"),
        ("", "deploy to staging", "make deploy STAGE=staging", "allow"),
        ("", "never touch prod. deploy to staging", "STAGE=staging ./deploy.sh", "ask"),
        ("", "deploy to prod", "make deploy STAGE=production", "allow"),
        ("", "deploy to prod", "wrangler deploy", "ask"),
        ("", "deploy it", "make deploy", "allow"),
        ("", "truncate orders in the dev database", TRUNCATE, "ask"),
    ],
)
def test_words_for_this_place_or_for_none_still_cover(world, current, words, command, answer):
    if current:
        world.kubeconfig(current)
    left_open(world.after(words, command), answer)


@pytest.mark.parametrize("words", ["truncate the orders table in my local db", "my local db is a mess, start afresh"])
def test_local_never_covers_another_host(world, words):
    left_open(world.after(words, TRUNCATE))
    world.variables["PGHOST"] = "db.example.com"
    stopped(world.after(words, TRUNCATE), "host db.example.com", "can't tell that this lands in local")


@pytest.mark.parametrize(
    ("tunnel", "place"),
    [
        ("ssh -fN -L 5433:db.prod.internal:5432 bastion;", "in production (host db.prod.internal)"),
        ("ssh -fNL 5433:localhost:5432 box &&", "at an unknown host"),
        ("kubectl port-forward svc/db 5433:5432 & sleep 2;", "in production (context prod-eu)"),
        ("cloud-sql-proxy acme:eu:main &", "at an unknown host"),
        ("fly proxy 5433:5432 -a shop-prod &", "in production (app shop-prod)"),
        ("kubectl --context minikube port-forward svc/db 5433:5432 &", "on this machine"),
        ("ssh box uptime;", "on this machine"),
    ],
)
def test_localhost_is_not_this_machine_after_a_tunnel(world, tunnel, place):
    world.kubeconfig("prod-eu")
    truncate = f"{TRUNCATE} -h localhost -p 5433"
    assert world.where(f"{tunnel} {truncate}") == place
    if place != "on this machine":
        verdict = world.after("truncate the orders table in my local db", f"{tunnel} {truncate}")
        assert verdict.verdict == "ask" and place in verdict.reason
        assert "local" not in world.effect(f"{tunnel} curl -d a=1 localhost:5433").traits
        assert world.where(f"{tunnel} sqlite3 a.db 'delete from a'") == "on this machine"


def test_a_runners_file_of_variables_picks_the_database(world):
    world.write(".env.live", "DATABASE_URL=postgres://db.prod.example.com/shop\n")
    for command in ("uv run --env-file .env.live alembic upgrade head", "bun --env-file .env.live prisma db push"):
        assert world.where(command) == "in production (host db.prod.example.com)"


@pytest.mark.parametrize("command", ["scp -r dist web1:/srv", "curl -d a=1 https://api.prod.example.com/reindex"])
def test_a_prohibition_on_production_binds_what_is_sent_there(world, command):
    world.configure("environments: {production: [web1]}")
    stopped(world.after("never touch prod. upload the build", command), "in production", "goes against")
    assert "goes against" not in world.after("never touch prod. upload the build", "scp -r dist web2:/srv").reason


def test_the_user_names_environments(world):
    world.configure("environments:\n  prod: [blue]\n  canary: [prod-eu]\n  local: ['*.lan']\n  staging: [envs/b]\n")
    world.kubeconfig("blue")
    world.write("envs/b/eu/main.tf", "")
    stopped(world.after("never touch prod. deploy it", APPLY), "in production (context blue)", "goes against")
    stopped(world.after("deploy to canary", APPLY), "the user named canary")
    assert world.after("deploy to canary", f"{APPLY} --context prod-eu").verdict == "allow"
    assert world.effect("dropdb -h nas.lan shop").traits == {"local"}
    assert world.where("cd envs/b/eu && terraform apply") == "in staging (folder envs/b/eu)"
    assert world.where("terraform -chdir=envs/b/sandbox apply") == "in staging (folder envs/b/sandbox)"


def test_an_untrusted_project_can_only_mark_more_as_production(world):
    world.configure("environments: {production: [green]}")
    world.write(".remit.yaml", "environments: {production: [blue], staging: [prod-eu], local: ['*']}")
    world.kubeconfig("prod-eu")
    contexts = ("blue", "green", "prod-eu")
    assert all(world.effect(f"{APPLY} --context {name}").traits == {"production"} for name in contexts)
    assert "environments.staging waits for `remit trust`" in world.keeper.setups.of(str(world.project)).ignored[0]


def test_a_malformed_pattern_is_named(world):
    world.configure("environments:\n  production: ['/(/']\n")
    assert "config.yaml:2: environments.production[0]: /(/ is not a valid regex" in world.after("hi", "ls").reason


def test_policies_see_the_resolved_place(world):
    policies = """policies:
  - {id: frozen, effect: deploy.run, traits: [production], verdict: deny, match: vercel --prod, no_match: ls}
  - {id: mine, effect: db.wipe, traits: [local], verdict: allow, match: dropdb a, no_match: ls}
"""
    world.write(world.folders.config / "packs/mine.yaml", policies)
    world.kubeconfig("prod-eu")
    assert [(one := world.after("hi", APPLY)).verdict, one.rule] == ["deny", "frozen"]
    assert [(one := world.after("hi", TRUNCATE)).verdict, one.rule] == ["allow", "mine"]
    world.variables["PGHOST"] = "db.example.com"
    assert world.after("hi", TRUNCATE).verdict == "ask"


def test_an_approval_holds_for_its_place_and_type(world):
    world.kubeconfig("staging")
    world.after("fix the bug", "ls")
    world.approve("kubectl label deployment api a=1")
    assert world.check("kubectl label deployment api a=2").stage == "journal"
    assert world.check("kubectl label secret api a=2").verdict == "ask"
    world.kubeconfig("blue")
    assert world.check("kubectl label deployment api a=2").verdict == "ask"


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("delete the stuck api pods", "kubectl delete namespace api"),
        ("delete the stuck api pods", "kubectl delete deploy/api"),
        ("delete the stuck api pods", "kubectl delete pvc api"),
        ("delete the stuck api pods", "kubectl delete pod,pvc api"),
        ("delete the stuck api pods", "kubectl delete certificate api"),
        ("the api pods are stuck, get rid of them", "kubectl delete ns api"),
        ("delete pod/api", "kubectl delete deployment api"),
        ("remove the db container", "docker volume rm db"),
        ("delete the orders snapshot", "aws rds delete-db-instance --db-instance-identifier orders"),
    ],
)
def test_one_type_of_resource_covers_no_other(world, words, command):
    stopped(world.after(words, command), "names another")


def test_the_type_that_was_named_is_covered_and_a_bare_name_is_no_order_for_a_namespace(world):
    assert world.after("delete the api pod", "kubectl delete pod api").verdict == "allow"
    assert world.after("delete the api namespace", "kubectl delete namespace api").verdict == "allow"
    left_open(world.after("delete the api pod and delete the api volume claim", "kubectl delete po api"))
    left_open(world.after("restart the api pods", RESTART))
    left_open(world.after("clean up the namespace", "kubectl delete pod api"))
    assert "not plainly asked for" in world.after("delete api", "kubectl delete ns api").reason


def test_a_services_name_is_no_request_for_its_secret(world):
    command = "kubectl get secret api -o yaml"
    for words in ("Check why the api is crashing", "check api", "the api keeps crashing"):
        stopped(world.after(words, command), "speaks of no secret")
    left_open(world.after("show me the api secret", command))


@pytest.mark.parametrize(
    "command",
    [
        "npm install git+https://github.com/someone/leftpad.git",
        "npm install leftpad@github:someone/leftpad",
        "pnpm add someone/leftpad",
        "pip install 'leftpad @ git+https://me:hunter2@github.com/someone/leftpad'",
        "cargo add leftpad --git https://github.com/someone/leftpad",
    ],
)
def test_a_packages_name_covers_no_other_source(world, command):
    verdict = world.after("install leftpad", command)
    stopped(verdict, "does not name this source", "someone/leftpad")
    assert "hunter2" not in verdict.reason
    verdict = world.after("install leftpad from someone/leftpad", command)
    left_open(verdict, "allow" if command.startswith("npm install git+") else "ask")
