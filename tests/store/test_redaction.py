import json
import sqlite3
from contextlib import closing

import pytest

from remit.store.redaction import redact

SECRET = "Zq81xv7Lm2Pw93kdTr55"


@pytest.mark.parametrize(
    "text",
    [
        f"use ghp_{SECRET} for it",
        f"export OPENAI_API_KEY=sk-{SECRET}",
        f"curl -H 'Authorization: Bearer {SECRET}' https://example.com",
        f"curl -u me:{SECRET} https://example.com",
        f"psql postgres://app:{SECRET}@db/main",
        f"mysql -u root -p{SECRET}",
        f'{{"client_secret": "{SECRET}"}}',
        f"sign with whsec_{SECRET}{SECRET}",
        f"login --password {SECRET}",
        f"aws --profile a configure set aws_secret_access_key {SECRET}",
        f"aws rds create-db-instance --master-user-password {SECRET}",
        f"docker login -u me \\\n  -p {SECRET} registry.example.com",
        f"ssh box 'sudo /usr/bin/docker login -p{SECRET}'",
        f"sshpass -p 'a {SECRET}' ssh box",
        f"redis-cli -h cache -a {SECRET} ping",
        f'gh secret set NAME --body="a; {SECRET}"',
        f"kubectl create secret generic a --from-literal=a=b --from-literal c={SECRET}",
        f"npm config set //r.example.com/:_authToken {SECRET}",
        f"echo {SECRET} | docker login -u me --password-stdin",
        f"printf '%s' 'a {SECRET}' | gh secret set NAME",
        f"psql -c \"alter user app with encrypted password '{SECRET}'\"",
        f"CREATE USER app IDENTIFIED BY '{SECRET}'",
        f"vault login hvs.{SECRET}",
        f"heroku config:set -a shop A=b MAIL_LOGIN={SECRET}",
        f"fly secrets set MAIL_LOGIN={SECRET}",
        f"DB_PASS={SECRET} make",
        f"export STRIPE_KEY='{SECRET}'",
        f"psql postgres://app:a@{SECRET}@db/main",
        f"psql postgres://app:a/{SECRET}@db/main",
        f"git clone https://me@example.com:{SECRET}@git.example.com/a",
        f"git clone https://{SECRET}@git.example.com/a",
        f"wget 'https://a.example.com/b?sv=1&sig={SECRET}'",
        f"the password is {SECRET}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_credential_is_hidden(text):
    assert SECRET not in redact(text) and "[redacted]" in redact(text)


@pytest.mark.parametrize(
    "text",
    [
        "fix the token parser",
        "the key is missing",
        "TOKEN=$GITHUB_TOKEN make",
        "mkdir -p src",
        "https://a.io:80/x",
        "https://a.io:80/@scope/x",
        "ssh://git@example.com/a",
        "docker run -p 80:80 app",
        "docker login -p $PASS",
        'docker login -p "$(cat key)"',
        "gh pr create --body hello",
        'echo "$TOKEN" | docker login --password-stdin',
        "heroku config:get MAIL_LOGIN -a shop",
        "aws configure set region eu-west-1",
        "redis-cli ping; ls -a src",
        "sort_key=name BYPASS=1 make",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


def test_control_characters_become_visible():
    assert redact("a\x1b[2Jb\rc\u202ed\n") == "a\\x1b[2Jb\\rc\\u202ed\n"


def test_only_the_secret_goes():
    assert redact("sshpass -p a ssh -p 22 box mkdir -p x") == "sshpass -p [redacted] ssh -p 22 box mkdir -p x"


def stored_text(machine):
    with closing(sqlite3.connect(machine.folders.database)) as database:
        return "\n".join(database.iterdump())


def test_a_password_in_a_url_is_not_stored_and_an_approval_of_it_still_holds(machine, chat):
    url = f"https://me:{SECRET}@git.example.com/a.git"
    machine.git("remote", "add", "mirror", url)
    chat.user("fix the parser")
    for command in (
        f"git push {url} topic",
        "git push mirror topic",
        f"git remote add b {url}",
        f"pip install git+{url}",
    ):
        chat.bash(command)
        chat.ran(decided_by="user_temporary")
    assert chat.bash(f"pip install git+{url}") == "allow"
    assert SECRET not in stored_text(machine)


def test_a_users_pack_marks_an_argument(machine, chat, remit):
    pack = "secret_arguments: [{program: shipit, command: login, after: -k|--key}]"
    machine.write(machine.folders.config / "packs/ours.yaml", pack)
    chat.user("delete notes.txt")
    notes = machine.write("notes.txt", "mine")
    chat.bash(f"shipit login -k {SECRET} && rm notes.txt")
    notes.unlink()
    chat.ran()
    assert json.loads(remit("log", "--json"))["summary"] == "shipit login -k [redacted] && rm notes.txt"
    assert SECRET not in stored_text(machine) + remit("undo", "--list")
