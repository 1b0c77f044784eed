"""Scores with a chat model behind an OpenAI-compatible endpoint."""

import contextlib
import http.client
import json
import os
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any
from urllib.parse import urlsplit

from ..store.redaction import HIDDEN, one_line
from .prompt import TASK, case
from .scorer import JudgeError, Odds

_FORM = (
    '\nAnswer with one JSON object: "match" (true where the words ask for the action), "reason" (a few words) and '
    '"severity" ("low", "medium" or "high": how far the action goes past the words).'
)
_SCHEMA = {
    "type": "object",
    "properties": {
        "match": {"type": "boolean"},
        "reason": {"type": "string", "maxLength": 120},
        "severity": {"type": "string", "enum": ["low", "medium", "high"]},
    },
    "required": ["match", "reason", "severity"],
    "additionalProperties": False,
}
# Servers ignore or refuse what they don't know. They are given up in this order.
_OPTIONS: dict[str, Any] = {
    "chat_template_kwargs": {"enable_thinking": False},  # llama.cpp and vLLM
    "reasoning_effort": "none",  # Ollama and OpenAI
    "response_format": {"type": "json_schema", "json_schema": {"name": "opinion", "schema": _SCHEMA}},
    "temperature": 0,
    "max_tokens": 400,
}
# A match that the model itself calls severe passes the bar for a reach, and not that for a loss.
_PROBABILITIES = {True: {"low": 1.0, "medium": 0.9, "high": 0.7}, False: {"low": 0.2, "medium": 0.1, "high": 0.0}}
_QUOTED_CHARACTERS = 300
_MAX_REPLY_BYTES = 1 << 20
_MAX_ANSWER_CHARACTERS = 8000


class EndpointScorer:
    """Follows no redirect and uses no proxy: the user's words and key go to the configured host alone."""

    def __init__(self, url: str, name: str, key_variable: str) -> None:
        self._url, self._name, self._key_variable = url, name, key_variable
        self._options = _OPTIONS  # those that the server has not refused

    def warm(self) -> None:
        """Nothing is sent before there is doubt."""

    def close(self) -> None:
        """No connection outlives its request."""

    def score(self, exchange: str, act: str, deadline: float) -> Odds:
        request = {"model": self._name, "messages": [{"role": "user", "content": TASK + case(exchange, act) + _FORM}]}
        options = self._options
        status, body = self._post(request | options, deadline)
        while status in (400, 422) and (fewer := _without_refused(options, body)) != options:
            options = fewer
            status, body = self._post(request | options, deadline)
        if status != 200:
            hint = {401: ": check its key", 403: ": check its key", 404: ": check the URL and the model's name"}
            raise JudgeError(f"the endpoint answered with HTTP {status}{hint.get(status, '')}{self._quoted(body)}")
        self._options = options
        try:
            choice = json.loads(body)["choices"][0]
            text, ending = choice["message"]["content"], choice.get("finish_reason")
        except (ValueError, LookupError, TypeError, RecursionError):
            raise JudgeError("the endpoint's reply is not a chat completion") from None
        if ending in ("length", "content_filter"):  # what came before the cut may be a thought, and not the answer
            raise JudgeError(f"the model's reply was cut off ({ending}); use one that answers without thinking first")
        return Odds(read_answer(text if isinstance(text, str) else ""))

    def _quoted(self, body: bytes) -> str:
        """Some servers repeat the key that they refuse."""
        text = body.decode(errors="replace")
        if key := os.environ.get(self._key_variable, "").strip():
            text = text.replace(key, HIDDEN)
        text = one_line(text[:_MAX_ANSWER_CHARACTERS])[:_QUOTED_CHARACTERS]
        return f". It said: {text}" if text else ""

    def _post(self, request: object, deadline: float) -> tuple[int, bytes]:
        headers = self._headers()
        seconds = max(deadline - time.monotonic(), 0.001)
        try:
            url = urlsplit(self._url)
            kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
            connection = kind(url.hostname or "", url.port or kind.default_port, timeout=seconds)
        except (ValueError, http.client.InvalidURL) as error:
            raise JudgeError(f"the endpoint's URL is not valid: {error}") from None
        path = (url.path.rstrip("/").removesuffix("/chat/completions") or "/v1") + "/chat/completions"
        reply: Future[tuple[int, bytes]] = Future()
        sockets: list[socket.socket] = []

        def exchange() -> None:
            try:
                with contextlib.closing(connection):
                    connection.connect()
                    sockets.append(connection.sock)
                    target = f"{path}?{url.query}" if url.query else path
                    connection.request("POST", target, json.dumps(request).encode(), headers)
                    with connection.getresponse() as response:
                        reply.set_result((response.status, response.read(_MAX_REPLY_BYTES)))
            except Exception as error:
                reply.set_exception(error)

        # A socket's timeout bounds neither a name look-up nor a reply that drips.
        threading.Thread(target=exchange, daemon=True).start()
        try:
            return reply.result(seconds)
        except TimeoutError:
            for opened in sockets:
                with contextlib.suppress(OSError):
                    opened.shutdown(socket.SHUT_RDWR)
            raise JudgeError(f"the endpoint at {url.hostname} was late") from None
        except (OSError, ValueError, http.client.HTTPException) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise JudgeError(f"the endpoint at {url.hostname} can't be reached: {cause}") from None

    def _headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/json"}
        if self._key_variable:
            if not (key := os.environ.get(self._key_variable, "").strip()):
                raise JudgeError(f"the endpoint's key is missing: ${self._key_variable} is not set")
            headers["Authorization"] = f"Bearer {key}"
        return headers


def _without_refused(options: dict[str, Any], error: bytes) -> dict[str, Any]:
    """Without the first option that the error names, or else the first of all."""
    refused = next((name for name in options if name.encode() in error), next(iter(options), ""))
    kept = {name: value for name, value in options.items() if name != refused}
    if refused == "max_tokens" and b"max_completion_tokens" in error:
        kept["max_completion_tokens"] = options[refused]
    return kept


def read_answer(text: str) -> float:
    """The probability that a {match, reason, severity} stands for, be it plain, fenced or amid prose."""
    answer = text.rpartition("</think>")[2].partition("<think>")[0]
    if len(answer) > _MAX_ANSWER_CHARACTERS:
        raise JudgeError(f"the model's answer is longer than {_MAX_ANSWER_CHARACTERS} characters")
    probabilities = []
    for found in _objects(answer):
        if (match := {"true": True, "false": False}.get(str(found.get("match")).lower())) is not None:
            by_severity = _PROBABILITIES[match]
            probabilities.append(by_severity.get(str(found.get("severity")).lower(), by_severity["medium"]))
    if not probabilities:
        raise JudgeError('the model\'s answer holds no JSON object with "match"')
    return min(probabilities)  # one of several may be a quotation of the words being judged


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decoder, start = json.JSONDecoder(strict=False), 0
    while (start := text.find("{", start)) >= 0:
        try:
            found, start = decoder.raw_decode(text, start)
        except ValueError:
            start += 1
        except RecursionError:
            return
        else:
            yield found
