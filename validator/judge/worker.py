"""The model's process: it loads one GGUF file, then scores pairs until its parent hangs up."""

import json
import os
import sys
from collections.abc import Callable


def _load(path: str) -> Callable[[str, str], float]:
    # Imported here, so that a broken llama-cpp-python is reported as any other failure.
    from .encoder import MARK, Encoder
    from .llama import Model, ModelError

    model = Model(path)
    if model.metadata(MARK) is not None:
        return Encoder(model).probability
    if template := model.metadata("tokenizer.chat_template"):
        from .chat import Chat

        return Chat(model, template).probability
    raise ModelError("it has no chat template, so it is not an instruction-tuned model")


def _tell(**message: object) -> None:
    os.write(0, json.dumps(message).encode() + b"\n")  # standard input is a socket, and native code never prints to it


def main(path: str) -> None:
    try:
        probability = _load(path)
        _tell(loaded=True)
        for line in sys.stdin.buffer:
            _tell(probability=probability(*json.loads(line)))
    except Exception as error:
        _tell(error=" ".join(str(error).split())[:300] or type(error).__name__)


if __name__ == "__main__":
    main(sys.argv[1])
