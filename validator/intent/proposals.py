"""What a yes or a no answers: the acts that the agent's closing question proposed. The judge reads subtler replies."""

import re
from dataclasses import replace
from functools import cached_property

from .bans import Ban
from .grammar.sentences import Sentence, sentences_of
from .orders import Message, is_content
from .reading import Reading, gather
from .words.lexicon import Term
from .words.vocabulary import Vocabulary

_PICK = re.compile(r"(?:option )?#?(\d{1,2}|[a-e])(?:[.)]?$|[.,;:!)] | - )", re.IGNORECASE)
_CLOSING = 4  # how far from the end of a message its question may stand, in sentences
_LONGEST = 6000
_PLAIN_NO = 3  # words


class Proposal:
    """The agent's last message."""

    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary = vocabulary
        self.text = text if len(text) <= _LONGEST else text[-_LONGEST:].partition("\n")[2]

    def names(self) -> list[Term]:
        """What the user's "it" or "them" may point at."""
        return self._read([], "").message.named

    def accepted(self, source: str) -> Reading:
        """What a plain yes grants. After a bare "Shall I proceed?", that is all that was offered or listed."""
        if self._closing and not any(map(_is_generic, self._closing)):
            return self._read(self._closing, source)
        listed = [one for one in self._sentences if _offers(one) or (self._closing and one.line.kind != "prose")]
        reading = self._read(listed, source)
        for order in reading.orders():
            order.phrase.hedged |= any("alternative" in term.hints for one in self._sentences for term in one.terms)
        return reading

    def picked(self, reply: str, source: str) -> Reading | None:
        """What "2" grants: that item of the last list."""
        label = pick[1].lower() if (pick := _PICK.match(reply)) and "\n" not in reply else ""
        lines = [one.line for one in self._sentences if label and one.line.label == label]
        return self._read([one for one in self._sentences if one.line is lines[-1]], source) if lines else None

    def refused(self, reply: str, source: str) -> Reading:
        """A no takes back earlier grants for what was proposed. To a commit, which needs none, a plain no forbids."""
        acts, reading = self._vocabulary.acts, Reading(Message(source))
        for order in self._read(self._closing, "").orders():
            words = f"{reply[:120]} ({order.text})"
            kinds = acts.asked_by(order.verbs, None if order.points_back else order.direct_nouns)
            rule = replace(acts.bans["sharing"], id=" ".join(sorted(kinds)), kinds=kinds)
            reading.said.append(Ban(rule, words, source, only_revokes=True, message=reading.message))
            if "commit" in order.verbs and len(reply.split()) <= _PLAIN_NO:
                reading.said.append(Ban(acts.bans["commit"], words, source, for_request=True))
        return reading

    @cached_property
    def asks_for_material(self) -> bool:
        """Its last sentence has the user paste something, so their next message is not their own words."""
        return any("pasting" in term.hints for last in self._sentences[-1:] for term in last.terms)

    @cached_property
    def _sentences(self) -> list[Sentence]:
        return list(sentences_of(self._vocabulary, self.text, "agent"))

    @cached_property
    def _closing(self) -> list[Sentence]:
        return [one for one in self._sentences[-_CLOSING:] if one.text.rstrip("*_ ").endswith(("?", "？"))]

    def _read(self, granted: list[Sentence], source: str) -> Reading:
        """The whole message gives the names, and only the granted sentences give orders."""
        reading = gather(self._vocabulary.acts, self._sentences, source, "agent")
        texts = {sentence.text for sentence in granted}
        orders = [order for order in reading.orders() if order.text in texts]
        reading.message.verbs = {verb for order in orders for verb in order.verbs}
        reading.message.phrases = [order.phrase for order in orders]
        reading.message.kept = []  # the user agreed in spite of what the agent said against it
        return Reading(reading.message, list(orders))


def _is_generic(sentence: Sentence) -> bool:
    terms = [term for term in sentence.terms if not term.roles & {"generic", "offer", "ask", "question", "condition"}]
    return not any(is_content(term) and not term.nouns & {"plan", "command"} for term in terms)


def _offers(sentence: Sentence) -> bool:
    return any("offer" in lead.roles for phrase in sentence.parse.phrases for lead in phrase.leads)
