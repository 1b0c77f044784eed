"""What can be told of a model's file without loading it."""

from pathlib import Path

from .scorer import JudgeError

BASE_KEY = "remit.judge.base"  # the GGUF key that tells a judge from any other reranker
EXCHANGES_KEY = "remit.judge.exchanges"  # among the first keys of a judge that reads whole exchanges
_HEAD_BYTES = 256


def file_stamp(path: Path) -> str:
    """Changes when the file does. Raises JudgeError unless it is a GGUF file."""
    if not _head(path).startswith(b"GGUF"):
        raise JudgeError(f"the model file {path} is not a GGUF file")
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def reads_exchanges(path: Path) -> bool:
    """Such a judge runs without llama.cpp. Reading all of a chat model's keys to learn this would take seconds."""
    return EXCHANGES_KEY.encode() in _head(path)


def _head(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(_HEAD_BYTES)
    except FileNotFoundError:
        raise JudgeError(f"the model file {path} is missing") from None
    except OSError as error:
        raise JudgeError(f"the model file {path} can't be read: {error.strerror}") from None
