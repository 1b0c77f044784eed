"""Downloads a GGUF file from Hugging Face. This is remit's only download."""

import hashlib
import http.client
import os
import re
import tempfile
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from ..errors import RemitError

Progress = Callable[[int, int | None], None]  # bytes so far, and in all
_PART = r"\w[\w.+-]*"
_SHA256 = re.compile(r"[0-9a-f]{64}")
_STALL_SECONDS = 60


class _Redirects(urllib.request.HTTPRedirectHandler):
    """The hub names a large file's SHA-256 in its redirect. The store behind that has ETags of its own."""

    def __init__(self) -> None:
        self.linked = ""
        self.followed = False

    def redirect_request(self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Any:
        self.linked = self.linked or headers.get("X-Linked-Etag", "")
        self.followed = True
        request = super().redirect_request(req, fp, code, msg, headers, newurl)
        # The hub redirects within itself for a renamed repository. No other host gets the token.
        if request and req.has_header("Authorization") and urlsplit(newurl)[:2] == urlsplit(req.full_url)[:2]:
            request.add_unredirected_header("Authorization", req.get_header("Authorization"))
        return request


def pull(repository: str, name: str, folder: Path, progress: Progress, sha256: str = "") -> Path:
    """The file's place under `folder`. It gets there only whole, and with the right checksum."""
    if not re.fullmatch(f"{_PART}/{_PART}", repository):
        raise RemitError(f"{repository!r} is not a repository: write it as OWNER/NAME")
    if not re.fullmatch(rf"({_PART}/)*{_PART}", name) or not name.endswith(".gguf"):
        raise RemitError(f"{name!r} is not the name of a .gguf file in the repository")
    if sha256 and not _SHA256.fullmatch(sha256.lower()):
        raise RemitError("a SHA-256 checksum is 64 hexadecimal digits")
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    path = folder / repository / name
    try:
        download(f"{hub}/{quote(repository)}/resolve/main/{quote(name)}", path, progress, sha256.lower())
    except urllib.error.HTTPError as error:
        hint = ": check both names, and set HF_TOKEN for a gated model" if error.code in (401, 403, 404) else ""
        raise RemitError(f"the hub answered HTTP {error.code} for {name} in {repository}{hint}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise RemitError(f"could not download {name}: {getattr(error, 'reason', error)}") from None
    return path


def download(url: str, path: Path, progress: Progress, sha256: str = "") -> None:
    wanted = sha256 or _stated_checksum(url)
    if not _SHA256.fullmatch(wanted):
        raise RemitError(f"the hub gave no checksum for {path.name}: pass one with --sha256")
    with _open(url, "GET", _Redirects()) as response:
        path.parent.mkdir(parents=True, exist_ok=True)
        total, digest = response.length, hashlib.sha256()
        with tempfile.TemporaryDirectory(dir=path.parent) as unfinished:
            partial = Path(unfinished, "partial")
            with partial.open("wb") as file:
                while block := response.read(1 << 20):
                    file.write(block)
                    digest.update(block)
                    progress(file.tell(), total)
            if (size := partial.stat().st_size) < (total or 0):
                raise RemitError(f"the download of {path.name} was cut off after {size} of {total} bytes")
            if digest.hexdigest() != wanted:
                raise RemitError(f"{path.name} has the checksum {digest.hexdigest()}, not {wanted}, and was not kept")
            partial.replace(path)


def _stated_checksum(url: str) -> str:
    """Asked for with HEAD, as the hub's own client does: some mirrors state it nowhere else."""
    redirects = _Redirects()
    with _open(url, "HEAD", redirects) as response:
        stated: str = redirects.linked if redirects.followed else response.headers.get("ETag", "")
    return stated.removeprefix("W/").strip('"')


def _open(url: str, method: str, redirects: _Redirects) -> Any:
    request = urllib.request.Request(url, method=method)
    if token := os.environ.get("HF_TOKEN", "").strip():
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    return urllib.request.build_opener(redirects).open(request, timeout=_STALL_SECONDS)
