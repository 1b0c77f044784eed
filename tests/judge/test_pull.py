import hashlib

import pytest

from remit.errors import RemitError
from remit.judge.pull import pull

CONTENT = b"GGUF" + bytes(3_000_000)
DIGEST = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def hub(server, monkeypatch):
    """As Hugging Face does it: the checksum comes with a redirect to a store, which has an ETag of its own."""
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_TOKEN", "t0ken")
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    server.redirect = {"Location": f"http://localhost:{server.server_port}/store", "X-Linked-Etag": f'"{DIGEST}"'}
    server.stored = (200, {"ETag": f'"{"0" * 64}"'}, CONTENT)
    server.answer = lambda request: server.stored if request.path == "/store" else (302, server.redirect, b"")
    return server


def pulled(folder, repository="acme/chat", name="q4/chat.gguf", sha256=""):
    return pull(repository, name, folder, lambda done, total: None, sha256)


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_download(hub, tmp_path):
    steps = []
    path = pull("acme/chat", "q4/chat.gguf", tmp_path, lambda *step: steps.append(step))
    assert files(tmp_path) == [path] == [tmp_path / "acme/chat/q4/chat.gguf"]
    assert path.read_bytes() == CONTENT
    assert len(steps) > 1 and steps[-1] == (len(CONTENT), len(CONTENT))
    assert {(request.path, request.headers["Authorization"]) for request in hub.requests} == {
        ("/acme/chat/resolve/main/q4/chat.gguf", "Bearer t0ken"),
        ("/store", None),
    }


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ((200, {}, CONTENT[:-1] + b"!"), "has the checksum"),
        ((200, {"Content-Length": len(CONTENT)}, CONTENT[:1000]), "cut off after 1000"),
        ((404, {}, b""), "HTTP 404.*check both names"),
    ],
)
def test_a_failed_download_leaves_the_earlier_file(hub, tmp_path, stored, cause):
    path = pulled(tmp_path)
    hub.stored = stored
    with pytest.raises(RemitError, match=cause):
        pulled(tmp_path)
    assert files(tmp_path) == [path]
    assert path.read_bytes() == CONTENT


def test_the_token_follows_a_redirect_within_the_hub(hub, tmp_path):
    usual, renamed = hub.answer, (307, {"Location": "/acme/chat/resolve/main/q4/chat.gguf"}, b"")
    hub.answer = lambda request: renamed if request.path.startswith("/old/") else usual(request)
    assert pulled(tmp_path, "old/chat").read_bytes() == CONTENT
    assert {request.path[:5]: request.headers["Authorization"] for request in hub.requests} == {
        "/old/": "Bearer t0ken",
        "/acme": "Bearer t0ken",
        "/stor": None,
    }


def test_the_users_checksum_comes_before_the_hubs(hub, tmp_path):
    with pytest.raises(RemitError, match="has the checksum"):
        pulled(tmp_path, sha256="a" * 64)


def test_nothing_is_kept_without_a_checksum(hub, tmp_path):
    del hub.redirect["X-Linked-Etag"]
    with pytest.raises(RemitError, match="--sha256"):
        pulled(tmp_path)
    assert not files(tmp_path)
    assert pulled(tmp_path, sha256=DIGEST.upper()).exists()


@pytest.mark.parametrize(
    ("repository", "name"),
    [
        ("chat", "a.gguf"),
        ("../..", "a.gguf"),
        ("a/b", "../../a.gguf"),
        ("a/b", "/a.gguf"),
        ("a/b", "model.safetensors"),
    ],
)
def test_a_bad_name_is_refused_before_any_request(hub, tmp_path, repository, name):
    with pytest.raises(RemitError, match="is not"):
        pulled(tmp_path, repository, name)
    assert not hub.requests
