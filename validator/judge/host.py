"""The harness's own model as the judge. It takes seconds, so the harness asks it between two events."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..events import Consultation
from ..policy.question import Opinion, Question
from ..store.redaction import redact
from .prompt import TASK, case
from .scorer import JudgeError

_FORMAT = '\nReply with JSON alone: {"match": true} if the words ask for the action, or else {"match": false}.'
_MATCH = re.compile(r'"match"\s{0,9}:\s{0,9}(true|false)\b')


@dataclass(frozen=True)
class HostJudge:
    model: Mapping[str, str]
    consulted: Mapping[str, str | None]

    def is_asked_for(self, question: Question) -> Opinion | Consultation:
        exchange = "\n".join(excerpt.text for excerpt in sorted(question.asking, key=lambda excerpt: excerpt.number))
        prompt = TASK + case(redact(exchange), redact(question.act)) + _FORMAT
        if prompt not in self.consulted:
            return Consultation(prompt, self.model)
        if (answer := self.consulted[prompt]) is None:
            raise JudgeError("the host's model gave no answer")
        if len(said := set(_MATCH.findall(answer))) != 1:
            raise JudgeError("the host's model said neither yes nor no")
        return Opinion("asked", 1.0, question.asking[0].words) if said == {"true"} else Opinion("not asked", 0.0)
