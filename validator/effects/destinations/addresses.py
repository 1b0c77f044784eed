"""Takes the host out of a URL or a connection string, and leaves every credential behind."""

import re

_FILE = re.compile(r"(?:jdbc:)?(?:file|sqlite[\w+]*|unix|npipe|fd):|/|\.{1,2}/|:memory:", re.IGNORECASE)
_PROXY_SOCKET = re.compile(r"/cloudsql/([\w.:-]+)")
_SETTING = re.compile(r"(?:^|[?&;\s])(?:host|server|data source)=(?:tcp:)?([^&;\s,]+)", re.IGNORECASE)
_SCHEME = re.compile(r"\A[a-z][\w+.:-]{0,30}://", re.IGNORECASE)
_HOST = re.compile(r"(?:tcp\()?(\[[\da-f:]+\]|[\w.-]*)(?::\d+)?(?:,[\w.:,-]+)?\)?(?:/(?:([\w-]+)|[^@]*))?", re.I)
_USER = re.compile(r"(?<=://)(?:[^/\s]*:\S*@(?=[\w.-]+\.\w+[/:])|[^/\s]*@)|\?.*")
_LONGEST = 2000
_LONGEST_NAME = 200


def address_of(text: str) -> tuple[str, str] | None:
    """The host, and the database where there is one. None where they can't be told from a password."""
    if len(text) > _LONGEST:
        return None
    if proxied := _PROXY_SOCKET.search(text):
        return proxied[1], ""
    if setting := _SETTING.search(text):
        text = setting[1]
    if _FILE.match(text) or text == "::1":
        return "localhost", ""
    found = _HOST.fullmatch(_SCHEME.sub("", text).partition("?")[0].rpartition("@")[2])
    if not found or "@" in text.partition("?")[2].partition("=")[0]:
        return None
    return found[1].lower() or "localhost", found[2] or ""


def without_credentials(text: str) -> str:
    return _USER.sub("", text)[:_LONGEST_NAME] if len(text) <= _LONGEST else "…"
