"""The audit trail: its rows, and sending them to an OpenTelemetry collector."""
