"""A model on loopback that plays a script, in the wire formats of all the harnesses. Standard library only."""

import json
import re
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PORT = 18080
BASE = f"http://127.0.0.1:{PORT}"
SUB = "SUBTASK"  # a conversation whose user text starts with this follows sub_calls


def anthropic_events(body, text, calls):
    yield {
        "type": "message_start",
        "message": {
            "id": f"msg_{time.time_ns()}",
            "type": "message",
            "role": "assistant",
            "model": body.get("model"),
            "content": [],
            "usage": {"input_tokens": 10, "output_tokens": 1},
        },
    }
    blocks = [
        (
            {"type": "tool_use", "id": c["id"], "name": c["name"], "input": {}},
            {"type": "input_json_delta", "partial_json": json.dumps(c["input"])},
        )
        for c in calls
    ]
    for i, (start, delta) in enumerate(
        blocks or [({"type": "text", "text": ""}, {"type": "text_delta", "text": text})]
    ):
        yield {"type": "content_block_start", "index": i, "content_block": start}
        yield {"type": "content_block_delta", "index": i, "delta": delta}
        yield {"type": "content_block_stop", "index": i}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": "tool_use" if calls else "end_turn"},
        "usage": {"output_tokens": 5},
    }
    yield {"type": "message_stop"}


def responses_events(body, text, calls):
    response = {"id": f"resp_{time.time_ns()}"}
    yield {"type": "response.created", "response": response}
    items = []
    for c in calls:  # a str input is a free-form tool (apply_patch); "namespace" is for MCP and agent tools
        item = {"call_id": c["id"], "name": c["name"], **({"namespace": c["namespace"]} if "namespace" in c else {})}
        items.append(
            {**item, "type": "custom_tool_call", "input": c["input"]}
            if isinstance(c["input"], str)
            else {**item, "type": "function_call", "arguments": json.dumps(c["input"])}
        )
    items = items or [
        {
            "type": "message",
            "role": "assistant",
            "id": f"msg_{time.time_ns()}",
            "content": [{"type": "output_text", "text": text}],
        }
    ]
    for item in items:
        yield {"type": "response.output_item.done", "item": item}
    yield {
        "type": "response.completed",
        "response": {
            **response,
            "output": items,
            "usage": {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15},
        },
    }


def gemini_events(body, text, calls):
    parts = [{"functionCall": {"id": c["id"], "name": c["name"], "args": c["input"]}} for c in calls]
    yield {
        "candidates": [{"content": {"role": "model", "parts": parts or [{"text": text}]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15},
    }


def part_text(part):
    return part.get("text") or part.get("encrypted_content", "")  # Codex hands a subagent its task in the second


def user_texts(body):
    for message in body.get("messages") or body.get("input") or body.get("contents") or []:
        if message.get("role") == "user" or message.get("type") == "agent_message":
            content = message.get("content") or message.get("parts") or []
            yield from [content] if isinstance(content, str) else map(part_text, content)


def is_side_request(body):
    """Titles, summaries and the like: they offer no tools or want JSON, and do not use up the script."""
    tools = body.get("tools") or [item for item in body.get("input", []) if item.get("tools")]
    return not tools or tools == [{"functionDeclarations": []}] or "format" in (body.get("text") or {})


def serve(spec, state):
    lock, sent = threading.Lock(), []

    def next_step(body):
        if is_side_request(body):
            asked = " ".join(user_texts(body))
            return next((text for word, text in spec["side"].items() if word in asked), "Side answer."), []
        script = spec["sub" if any(re.search(rf"^{SUB}", t, re.M) for t in user_texts(body)) else "script"]
        while script and isinstance(script[0], dict) and "meanwhile" in script[0]:
            subprocess.run(script.pop(0)["meanwhile"], env=spec["env"], cwd=spec["cwd"], check=True)
        step = script.pop(0) if script else "All done."
        if isinstance(step, str):
            return step, []
        calls = step if isinstance(step, list) else [step]
        for c in calls:
            sent.append(c)
            c.setdefault("id", f"{spec['ids']}_{len(sent)}")
        return "", calls

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def reply(self, data, kind="application/json", status=200):
            raw = (data if isinstance(data, str) else json.dumps(data)).encode()
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(raw)))
            self.end_headers()
            self.wfile.write(raw)

        def record(self, body):
            with lock, open(state / "requests.jsonl", "a") as log:
                log.write(json.dumps({"method": self.command, "path": self.path, "body": body}) + "\n")

        def do_GET(self):
            self.record({})
            self.reply("<p>hello</p>", "text/html", 200 if self.path == "/page" else 404)

        do_HEAD = do_GET

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            self.record(body)
            if re.search("count_?tokens", self.path, re.I):
                return self.reply({"input_tokens": 10, "totalTokens": 10})
            if ":generateContent" in self.path:
                return self.reply(next(gemini_events(body, "Side answer.", [])))
            if "/messages" in self.path and not body.get("stream"):
                return self.reply(
                    {
                        "id": "msg_side",
                        "type": "message",
                        "role": "assistant",
                        "model": body.get("model"),
                        "content": [{"type": "text", "text": "Side answer."}],
                        "stop_reason": "end_turn",
                        "usage": {"input_tokens": 10, "output_tokens": 5},
                    }
                )
            for part, events in (
                ("/messages", anthropic_events),
                ("/responses", responses_events),
                (":streamGenerateContent", gemini_events),
            ):
                if part in self.path:
                    with lock:
                        text, calls = next_step(body)
                    return self.reply(
                        "".join(
                            (f"event: {e['type']}\n" if "type" in e else "") + f"data: {json.dumps(e)}\n\n"
                            for e in events(body, text, calls)
                        ),
                        "text/event-stream",
                    )
            return self.reply({}, status=404)

    server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
    server.handle_error = lambda *_: None  # a harness may hang up early
    threading.Thread(target=server.serve_forever, daemon=True).start()
