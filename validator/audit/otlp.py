"""Sends rows as OTLP log records over HTTP. It needs the extra `otlp`."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from opentelemetry.exporter.otlp.proto.http.log_exporter import OTLPLogExporter
from opentelemetry.logs import SeverityNumber
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, LogRecordExportResult, SimpleLogRecordProcessor
from opentelemetry.sdk.resources import Resource

_PATH = "/v1/logs"
_SECONDS = 10


def send(endpoint: str, rows: Sequence[Mapping[str, Any]]) -> bool:
    """Whether the collector took them. The SDK's batching would drop them in silence, so the batch is made here."""
    batch = InMemoryLogRecordExporter()
    resource = Resource({"service.name": "remit", "host.name": rows[0]["host"]})
    provider = LoggerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_log_record_processor(SimpleLogRecordProcessor(batch))
    logger = provider.get_logger("remit")
    for row in rows:
        logger.emit(
            timestamp=round(datetime.fromisoformat(row["at"]).timestamp() * 1000) * 1_000_000,
            severity_number=SeverityNumber.WARN if row.get("verdict") in ("ask", "deny") else SeverityNumber.INFO,
            event_name=f"remit.{row['event']}",
            body=row,
        )
    exporter = OTLPLogExporter(endpoint.rstrip("/").removesuffix(_PATH) + _PATH, timeout=_SECONDS)
    try:
        return bool(exporter.export(batch.get_finished_logs()) is LogRecordExportResult.SUCCESS)
    finally:
        exporter.shutdown()
