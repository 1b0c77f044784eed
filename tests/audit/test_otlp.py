"""The export, against a server on loopback that decodes the real protocol."""

import json
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from remit.audit.export import export
from remit.config.settings import load_settings
from remit.store.database import open_database
from remit.store.exports import export_mark


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        server, raw = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if server.status == 200 and self.path == "/v1/logs":
            [logs] = ExportLogsServiceRequest.FromString(raw).resource_logs
            server.records += logs.scope_logs[0].log_records
            server.headers = dict(self.headers)
        self.send_response(server.status)
        self.send_header("Content-Length", "0")
        self.end_headers()
        server.heard.set()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def collector():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.records, server.status, server.heard = [], 200, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def flush(machine, collector):
    """Lets time pass, exports, and gives the bodies that the collector has."""

    def flush(seconds):
        with closing(sqlite3.connect(machine.folders.database)) as database, database:
            database.execute("UPDATE decisions SET at = at - ?", [seconds])
        with closing(open_database(machine.folders)) as database:
            export(database, collector.url)
            collector.problem = export_mark(database, collector.url).problem
        return [plain(record.body) for record in collector.records]

    return flush


def plain(value):
    match value.WhichOneof("value"):
        case "kvlist_value":
            return {pair.key: plain(pair.value) for pair in value.kvlist_value.values}
        case "array_value":
            return [plain(item) for item in value.array_value.values]
        case field:
            return field and getattr(value, field)


def test_the_collector_gets_the_rows_of_the_log_once(chat, remit, collector, flush):
    chat.user("fix the parser")
    chat.bash("git push origin 'a\ud800' && docker login -p Zq81xv7Lm2")
    remit("pause", "5m")
    bodies = flush(3600)
    assert bodies == [json.loads(line) for line in remit("log", "--json", "--events").splitlines()] == flush(0)
    kinds = [(one.event_name, one.severity_number) for one in collector.records]
    assert kinds == [("remit.call", 13), ("remit.pause", 9)] and "Zq81xv7Lm2" not in str(bodies)


def test_a_row_waits_for_its_outcome_but_not_for_ever(chat, flush):
    chat.bash("ls")
    assert flush(120) == []
    chat.ran()
    chat.bash("pwd")
    assert [row["outcome"] for row in flush(120)] == ["ran"]
    assert [row["outcome"] for row in flush(600)] == ["ran", "unknown"]


@pytest.mark.parametrize("status", [400, 503])
def test_it_catches_up(chat, collector, flush, monkeypatch, status):
    chat.bash("ls")
    with monkeypatch.context() as patch:
        patch.setattr(collector, "status", status)
        patch.setattr("remit.audit.otlp._SECONDS", 0.5)
        assert flush(3600) == [] and "did not take" in collector.problem
    chat.bash("pwd")
    assert [row["summary"] for row in flush(3600)] == ["ls", "pwd"] and not collector.problem


def test_a_project_names_no_endpoint_even_when_trusted(machine, remit, collector):
    machine.write(".remit.yaml", f"audit: {{endpoint: '{collector.url}'}}")
    remit("trust")
    assert load_settings(machine.folders, machine.project).audit_endpoint is None


def test_the_service_sends_without_the_agents_own_telemetry_settings(machine, remit, collector):
    machine.configure(f"audit: {{endpoint: '{collector.url}'}}")
    remit("pause", "off")
    start = {"hook_event_name": "SessionStart", "session_id": "one", "cwd": str(machine.project)}
    machine.hook(start, OTEL_EXPORTER_OTLP_HEADERS="x-agent=private")
    assert collector.heard.wait(120)
    assert [one.event_name for one in collector.records] == ["remit.resume"] and "private" not in str(collector.headers)
