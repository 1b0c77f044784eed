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
        f"the password is {SECRET}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_credential_is_hidden(text):
    assert SECRET not in redact(text) and "[redacted]" in redact(text)


@pytest.mark.parametrize(
    "text",
    ["fix the token parser", "the key is missing", "TOKEN=$GITHUB_TOKEN make", "mkdir -p src", "https://a.io:80/x"],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


def test_control_characters_become_visible():
    assert redact("a\x1b[2Jb\rc\u202ed\n") == "a\\x1b[2Jb\\rc\\u202ed\n"
