"""What the packs for tools read from a command. Their own examples only show which rule matches."""

import pytest

from remit.config.builtin import builtin_documents
from remit.effects.effect import Call
from remit.effects.packs.check import EmptyDisk
from remit.effects.packs.index import Packs
from remit.effects.read import trace_call

PACKS = Packs(builtin_documents())


def effects_of(command):
    disk = EmptyDisk()
    return trace_call(Call("Bash", {"command": command}, disk.root), PACKS, disk).effects


@pytest.mark.parametrize(
    ("command", "rule", "kind", "targets", "traits"),
    [
        ("gh pr merge 12 --admin", "gh-pr-merge", "pr.merge", "number:12", "admin"),
        ("gh api repos/o/r/pulls/12/reviews -f body=Hm", "gh-api-review-draft", "review.submit", "number:12", "draft"),
        (
            "gh api repos/o/r/pulls/12/reviews -f event=APPROVE",
            "gh-api-review",
            "review.submit",
            "number:12",
            "approval",
        ),
        ("gh api -X PUT repos/o/r/collaborators/kim", "gh-api-access", "access.widen", "resource:kim", ""),
        ('gh api graphql -f query="$TEXT"', "gh-api-write", "resource.update", "resource:graphql", ""),
        ("npm install -w site", "js-install", "package.install", "", ""),
        ("pnpm add -w @scope/tool@2", "js-add", "package.add", "package:@scope/tool", ""),
        ("yarn prisma db push --accept-data-loss", "prisma-wipe", "db.wipe", "", ""),
        ("uv run pytest -m slow", "python-test", "test.run", "", ""),
        ("uv run manage.py flush", "django-wipe", "db.wipe", "", ""),
        ("just deploy -n", "just-recipe", "deploy.run", "resource:deploy", ""),
        ("sbt -v publish", "jvm-publish", "package.publish", "", ""),
        ("gradle :deployer:test", "jvm-test", "test.run", "", ""),
        ("RAILS_ENV=production rake db:migrate", "rails-migrate", "db.migrate", "context:production", "production"),
        ("lsof -ti tcp:8080 | xargs kill", "kill", "process.stop", "process:port:8080", ""),
        ("kill $(pgrep -f esbuild)", "kill", "process.kill", "process:esbuild", ""),
        ("docker rm $(docker ps -aq)", "docker-remove", "resource.delete", "", "everything local"),
        ("kubectl -n qa delete job a b", "kubectl-delete", "resource.delete", "context:qa resource:a resource:b", ""),
        ("kubectl delete job a --dry-run=none", "kubectl-delete", "resource.delete", "resource:a", ""),
        ("kubectl get secrets -n $SPACE", "kubectl-look", "remote.read", "context:$SPACE resource:secrets", ""),
        ("kubectl exec api -- touch a", "kubectl-exec", "remote.shell", "resource:api", "other-host"),
        (
            "aws ec2 terminate-instances --instance-ids a b",
            "aws-delete",
            "resource.delete",
            "resource:a resource:b",
            "",
        ),
        ("aws rds delete-x --keep-logs --db-identifier a", "aws-delete", "resource.delete", "resource:a", ""),
        ("az vm delete -g team -n box --yes", "az-delete", "resource.delete", "context:team resource:box", ""),
        ("doctl compute snapshot delete 7", "cloud-delete", "resource.delete", "resource:7", ""),
        ("curl -X get example.com", "curl-get", "web.read", "host:example.com", ""),
        ("curl -X DELETE example.com/a/7?x=1", "curl-delete", "resource.delete", "host:example.com resource:7", ""),
        ("dropdb -h db.example.com shop", "postgres-drop", "db.wipe", "host:db.example.com resource:shop", ""),
    ],
)
def test_kind_targets_and_traits(command, rule, kind, targets, traits):
    [effect] = [effect for effect in effects_of(command) if effect.rule == rule]
    assert effect.kind == kind
    assert {f"{target.type}:{target.name}" for target in effect.targets} == set(targets.split())
    assert effect.traits == set(traits.split())


@pytest.mark.parametrize(
    "action", ["terraform destroy", "kubectl apply", "docker push", "systemctl restart", "aws lambda invoke"]
)
def test_the_action_holds_the_verb_that_a_user_would_say(action):
    assert [effect.action for effect in effects_of(f"{action} thing")] == [action]


def test_curl_reads_a_file_only_where_the_body_names_one():
    def read(body):
        return [effect.names("path") for effect in effects_of(f"curl -d '{body}' example.com") if effect.names("path")]

    assert read("@notes.txt") == [[f"{EmptyDisk.root}/notes.txt"]]
    assert read('{"to":"kim@example.com"}') == []
