"""The model's process: it loads one GGUF file, then scores pairs until its parent hangs up."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from .model_file import BASE_KEY, reads_exchanges
from .scorer import THREADS, ModelError, Odds


def _load(path: str) -> Callable[[str, str], Odds]:
    # Imported here, so that a broken library is reported as any other failure.
    if reads_exchanges(Path(path)):
        from .encoder import Encoder

        return Encoder(path).odds
    from .llama import Model

    model = Model(path)
    if model.metadata(BASE_KEY) is not None:
        from .sentence_encoder import SentenceEncoder

        return SentenceEncoder(model).odds
    if template := model.metadata("tokenizer.chat_template"):
        from .chat import Chat

        return Chat(model, template).odds
    raise ModelError("it has no chat template, so it is not an instruction-tuned model")


def _tell(**message: object) -> None:
    os.write(0, json.dumps(message).encode() + b"\n")  # standard input is a socket, and native code never prints to it


def main(path: str) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = str(THREADS)  # read when NumPy is imported
    try:
        odds = _load(path)
        _tell(loaded=True)
        for line in sys.stdin.buffer:
            _tell(odds=odds(*json.loads(line)))
    except Exception as error:
        _tell(error=" ".join(str(error).split())[:300] or type(error).__name__)


if __name__ == "__main__":
    main(sys.argv[1])
