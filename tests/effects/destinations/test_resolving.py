"""Where each tool's call lands, from the files and variables that the tool would read."""

import json

import pytest

from remit.effects.destinations.addresses import address_of

PROD, STAGING = "in production (context prod-eu)", "in staging (context staging)"
PROD_URL = "postgres://app:hunter2@db.prod.example.com:5432/shop"
PROD_HOST, HERE = "in production (host db.prod.example.com)", "on this machine"


def check(world, table):
    assert {command: world.where(command) for command in table} == table


def test_kubernetes(world):
    world.kubeconfig("prod-eu")
    other = world.kubeconfig("staging", "other.yaml")
    check(
        world,
        {
            "kubectl apply -f k8s/": PROD,
            "helm upgrade api ./chart": PROD,
            "bash -c 'kubectl get pods'": PROD,
            "kubectl --context staging apply -f k8s/": STAGING,
            "helm --kube-context=staging uninstall api": STAGING,
            f"kubectl --kubeconfig {other} apply -f k8s/": STAGING,
            f"KUBECONFIG=/nowhere:{other} kubectl apply -f k8s/": STAGING,
            f"KUBECONFIG={other}; kubectl apply -f k8s/": PROD,  # not exported
            "kubectl -n staging apply -f k8s/": PROD,
            "kubectl --context green apply -f k8s/": "in production (namespace production)",
            "kubectl --context blue apply -f k8s/": "in context blue, cluster third",
            "kubectl --context minikube apply -f k8s/": "on this machine (context minikube)",
            "helm --kube-context blue upgrade api c -f values-prod.yaml": "in production (file values-prod.yaml)",
            "kubectl --context $(pick) -n staging apply -f k8s/": "at an unknown context",
            "sudo kubectl apply -f k8s/": "at an unknown place",
            "fetch-config > ~/.kube/config; kubectl apply -f k8s/": "at an unknown context",
            f"cp {other} ~/.kube/config && kubectl apply -f k8s/": STAGING,
        },
    )
    world.variables["KUBECONFIG"] = str(other)
    check(
        world,
        {
            "kubectl apply -f k8s/": STAGING,
            "unset KUBECONFIG; kubectl apply -f k8s/": PROD,
            "env -u KUBECONFIG kubectl apply -f k8s/": "at an unknown context",
        },
    )


def test_a_switch_counts_alone_only_where_it_has_surely_run(world):
    world.kubeconfig("prod-eu")
    other = world.kubeconfig("blue", "other.yaml")
    check(
        world,
        {
            "kubectl config use-context staging && kubectl apply -f k8s/": STAGING,
            "kubectx staging && helm upgrade api ./chart": STAGING,
            "kubectl config use-context staging; kubectl apply -f k8s/": PROD,
            f"kubectl --kubeconfig {other} config use-context staging && kubectl apply -f k8s/": PROD,
            "kubectx - && kubectl apply -f k8s/": "at an unknown context",
        },
    )
    world.kubeconfig("staging")
    check(
        world,
        {
            "kubectl config use-context prod-eu; kubectl apply -f k8s/": PROD,
            "aws eks update-kubeconfig --name prod-eu && kubectl apply -f k8s/": PROD,
            "kubectx prod-eu && kubectl --context staging apply -f k8s/": STAGING,
        },
    )


@pytest.mark.parametrize("text", ["current-context: [", "{not json", "[" * 50_000, b"\0\1\2"], ids=range(4))
def test_a_file_that_cannot_be_read_leaves_the_place_unknown(world, text):
    world.write(world.home / ".kube/config", text)
    assert world.where("kubectl apply -f k8s/") == "at an unknown context"


def test_terraform_and_pulumi(world):
    world.write("infra/.terraform/environment", "production")
    world.write("envs/staging/main.tf", "")
    world.write("eu.tfvars", 'environment = "prod"\n')
    world.write("Pulumi.yaml", "name: shop\n")
    world.write(world.home / ".pulumi/workspaces/shop-0a1b-workspace.json", '{"stack": "acme/shop/prod"}')
    check(
        world,
        {
            "cd infra && terraform apply": "in production (workspace production)",
            "terraform -chdir=infra destroy": "in production (workspace production)",
            "cd infra && terraform workspace select qa && terraform apply": "in staging (workspace qa)",
            "cd envs/staging && tofu apply": "in staging (folder envs/staging)",
            "terraform apply -var-file=eu.tfvars": "in production (environment prod)",
            "terraform apply": "at an unknown place",
            "pulumi up -y": "in production (stack acme/shop/prod)",
            "pulumi up -s dev": "in development (stack dev)",
        },
    )


def test_cloud_accounts(world):
    world.variables["AWS_PROFILE"] = "acme-prod"
    world.write(world.home / ".config/gcloud/active_config", "work")
    world.write(world.home / ".config/gcloud/configurations/config_work", "[core]\nproject = shop-prod\n")
    subscriptions = [{"name": "Dev", "isDefault": False}, {"name": "Production", "isDefault": True}]
    world.write(world.home / ".azure/azureProfile.json", "\ufeff" + json.dumps({"subscriptions": subscriptions}))
    world.write("fly.toml", 'app = "shop-staging"\n')
    check(
        world,
        {
            "aws s3 rm s3://assets/a": "in production (profile acme-prod)",
            "aws --profile qa s3 rm s3://assets/a": "in staging (profile qa)",
            "aws-vault exec qa -- aws s3 rm s3://assets/a": "in staging (profile qa)",
            "gcloud run deploy api": "in production (project shop-prod)",
            "gcloud config set project shop-dev && gcloud run deploy api": "in development (project shop-dev)",
            "az group delete -n shop": "in production (subscription Production)",
            "fly deploy": "in staging (app shop-staging)",
        },
    )


def test_docker(world):
    assert "local" in world.effect("docker rm web").traits
    meta = {"Name": "box", "Endpoints": {"docker": {"Host": "ssh://me@box.example.com"}}}
    world.write(world.home / ".docker/contexts/meta/0a1b/meta.json", json.dumps(meta))
    world.write(world.home / ".docker/config.json", '{"currentContext": "box"}')
    removal = world.effect("docker rm web")
    assert (removal.traits, str(removal.destination)) == ({"other-host"}, "in context box, host box.example.com")
    assert world.effect("docker compose up -d").kind == "remote.shell"
    assert world.effect("docker -H unix:///run/docker.sock compose up -d").kind == "container.run"
    world.variables["DOCKER_HOST"] = "tcp://prod-1.example.com:2376"
    assert world.where("docker exec db psql -c 'truncate orders'") == "in production (host prod-1.example.com)"


def test_database_clients(world):
    world.write(".env.production", "PGHOST=db.prod.example.com\n")
    world.write(world.home / ".pg_service.conf", "[shop]\nhost=db.prod.example.com\n")
    world.variables["MAIN_URL"] = PROD_URL
    check(
        world,
        {
            "psql -c 'truncate orders'": HERE,
            "psql \"$MAIN_URL\" -c 'truncate orders'": PROD_HOST,
            "psql $OTHER_URL -c 'truncate orders'": "at an unknown host",
            "psql service=shop -c 'truncate orders'": PROD_HOST,
            "set -a; . ./.env.production; dropdb shop": PROD_HOST,
            "export $(cat .env.production | xargs); dropdb shop": PROD_HOST,
            "dotenv -e .env.production -- true; dropdb shop": HERE,
            "doppler run -- dropdb shop": "at an unknown host",
            "doppler run -c stg -- dropdb shop": "in staging (config stg)",
            "docker compose exec app psql -h db -c 'truncate orders'": HERE,
        },
    )
    world.variables["PGHOST"] = "db.prod.example.com"
    wipe = world.effect("psql -c 'truncate orders'")
    assert (wipe.traits, wipe.names("host")) == ({"production"}, ["db.prod.example.com"])
    assert world.where("psql -h /var/run/postgresql -c 'truncate orders'") == HERE


def test_the_url_that_an_orm_would_load(world):
    check(
        world,
        {"npx prisma migrate reset": HERE, "RAILS_ENV=staging rails db:reset": "in staging (environment staging)"},
    )
    world.write("knexfile.js", "module.exports = require('./settings')")
    world.write("config/database.yml", "default: &d\n  host: db.example.com\ndevelopment:\n  <<: *d\n")
    assert world.where("npx knex migrate:latest") == "at an unknown host"
    assert "local" not in world.effect("rails db:reset").traits
    world.write(".env", f'# DATABASE_URL=postgres://localhost/shop\nMAIN="{PROD_URL}"\nDATABASE_URL=${{MAIN}}\n')
    world.write("package.json", '{"scripts": {"fresh": "prisma migrate reset"}}')
    check(
        world,
        {
            "npx prisma migrate reset": PROD_HOST,
            "npm run fresh": PROD_HOST,
            "alembic upgrade head": PROD_HOST,
            "just db-reset": PROD_HOST,
            "DATABASE_URL=file:./dev.db npx prisma migrate reset": HERE,
        },
    )
    world.write("prisma/schema.prisma", 'datasource db {\n  url = env("SHOP_DB")\n}\n')
    world.variables["SHOP_DB"] = "postgres://localhost/shop"
    assert world.where("npx prisma migrate reset") == HERE


def test_tests_that_would_run_against_production(world):
    world.variables["DATABASE_URL"] = PROD_URL
    assert world.after("fix the bug", "pytest").verdict == "ask"
    world.variables["DATABASE_URL"] = "postgres://localhost/shop"
    assert world.after("fix the bug", "pytest tests/prod").verdict == "allow"


def test_a_users_pack_declares_where_its_tool_looks(world):
    world.write(
        world.folders.config / "packs/shipit.yaml",
        """
programs:
  shipit:
    rules: [{id: shipit, command: release, effect: deploy.run, match: shipit release, no_match: shipit}]
destinations:
  - programs: shipit
    where: {site: [--site or $SHIPIT_SITE, {file: ~/.shipit.toml, toml: defaults/site}]}
    switches: [{programs: shipit, when: $1=use, sets: {site: $2}}]
""",
    )
    world.write(world.home / ".shipit.toml", '[defaults]\nsite = "prod-1"\n')
    check(
        world,
        {
            "shipit release": "in production (site prod-1)",
            "shipit release --site qa": "in staging (site qa)",
            "shipit use dev && shipit release": "in development (site dev)",
        },
    )


def test_a_malformed_declaration_is_named(world):
    path = world.write(world.folders.config / "packs/a.yaml", "destinations:\n  - {programs: a, where: {site: $x}}\n")
    assert f"{path}:2: destinations[0]: '$x' is no source" in world.after("hi", "ls").reason


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("postgres://app:hun/ter@2@db.example.com/shop?sslmode=require", "db.example.com"),
        ("postgres://localhost:hun?ter2@db.example.com/shop", None),
        ("postgres://localhost:2/hun?ter2@db.example.com/shop", None),
        ("postgres://app@localhost/shop?host=/cloudsql/acme:eu:main", "acme:eu:main"),
        ("host=db.example.com password=hunter2", "db.example.com"),
        ("Server=tcp:db.example.com,1433;Password=hunter2", "db.example.com"),
        ("app:hunter2@tcp(db.example.com:3306)/shop", "db.example.com"),
        ("jdbc:postgresql://DB.example.com/shop", "db.example.com"),
        ("postgres:///shop", "localhost"),
        ("sqlite:///dev.db", "localhost"),
        ("redis://:hunter2@[::1]:6379", "[::1]"),
    ],
)
def test_an_address_gives_its_host_and_never_a_password(text, host):
    found = address_of(text)
    assert (found and found[0]) == host
    assert "hun" not in str(found)
