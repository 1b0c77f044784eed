"""Finds the sentences of a page that forbid something, and the words in each that say what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from .markdown import Page, Passage
from .wording import SPAN, Wording

# A line break ends a sentence only before a capital, as where each line is a rule without a full stop.
_BREAK = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!etc\.)(?<! \.)\)?\s+|\n(?=[^\w\s(]*\s?[A-Z][A-Za-z']*[ :])")
_DECORATION = re.compile(rf"^(?:(?!{SPAN})[^\w./~*@(-]|\d+[.)] |[*-] )+|(?:(?!{SPAN})[^\w/*)])+$")
_ASIDE = re.compile(r" ?\([^()]*\)")
# After a run of commands, a longer item may have a condition of its own.
_ITEM_END = re.compile(rf";|(?<={SPAN}, {SPAN}), (?!{SPAN}|or |and |unless |if |when |except )")
_LONGEST_SENTENCE = 700
_LONGEST_LABEL = 120


@dataclass(frozen=True, slots=True)
class Statement:
    text: str  # without decoration
    shown: str
    line: int
    block: Passage
    before: str = ""  # the sentence before it in its block
    in_a_case: bool = False  # it stands under a heading or a lead-in such as "When you review a PR"
    conditional: bool = False  # that, or it starts with a condition


@dataclass(frozen=True, slots=True)
class Directive:
    body: str  # what follows "never"
    sentence: Statement
    consult: bool = False  # "ask before"
    verbless: bool = False  # the body may be a bare thing: "no force pushes"
    nouns: bool = False  # and a word that could be a verb is one of the things
    mild: bool = False  # "use this, not that"
    listed: bool = False  # under a label, so a comma adds another thing
    weak: bool = False  # and that label does not make a bare name a file
    named_before: tuple[str, ...] = ()  # the text in which to look for what "it" means


@dataclass(frozen=True, slots=True)
class ListRule:
    """What a heading or a lead-in makes of the things under it."""

    verbs: str = ""
    consult: bool = False
    quoted: bool = False  # only what is in backticks counts
    weak: bool = False


class Directives:
    def __init__(self, wording: Wording, page: Page) -> None:
        self._wording, self._page = wording, page
        self._label_above = cache(self._find_label_above)
        self._is_conditional = cache(self._find_condition)

    @cached_property
    def sentences(self) -> list[Statement]:
        return list(self._sentences())

    def _sentences(self) -> Iterator[Statement]:
        for block in self._page.blocks:
            if block.kind == "code":
                continue
            before, line, conditional = "", block.line, self._is_conditional(block.above)
            for piece in self._pieces(block.text):
                shown = " ".join(piece.split())
                start = line + len(piece) - len(piece.lstrip("\n"))
                line += piece.count("\n")
                if text := _DECORATION.sub("", shown[:_LONGEST_SENTENCE]):
                    condition = self._names_a_case(re.split("[,:]", text)[0], opening=True)
                    yield Statement(text, shown, start, block, before, conditional, conditional or condition)
                    before = text

    def is_under_a_label(self, sentence: Statement) -> bool:
        return self._label_above(sentence.block.above) is not None

    def __iter__(self) -> Iterator[Directive]:
        for sentence in self.sentences:
            if not sentence.in_a_case and not sentence.shown.endswith("?"):
                yield from self._framed(sentence)
                yield from () if sentence.conditional else self._labelled(sentence)
        yield from self._in_code()
        yield from self._outside_lists()

    def _pieces(self, text: str) -> Iterator[str]:
        """Each keeps the line breaks before it."""
        start, runs_on = 0, self._wording.of("clauses", "runs-on")
        for found in _BREAK.finditer(text):
            ended = text[found.start() - 1] in ".!?"
            if ended or not runs_on.search(text[max(start, found.start() - 20) : found.start()]):
                end = found.start() + found[0].startswith(")")
                yield text[start:end]
                start = end
        yield text[start:]

    def _framed(self, sentence: Statement) -> Iterator[Directive]:
        if not self._wording.of("labels", "cue").search(sentence.text):
            return
        for frame in self._wording.document["frames"]:
            if sentence.conditional and not frame.get("conditional"):
                continue
            if "under" in frame and not self._stands_under(sentence.block, frame["under"]):
                continue
            pattern, at = self._wording.pattern(frame["said"]), 0
            while found := pattern.search(sentence.text, at):
                at = max(found.start("body"), at + 1) if frame["said"].endswith(".+)") else found.end() + 1
                if self._follows_a_condition(sentence.text[: found.start()]):
                    continue
                flags = {key: True for key in ("consult", "verbless", "mild", "nouns") if frame.get(key)}
                before = (sentence.text[: found.start()], sentence.before)
                yield Directive(frame["means"].format(**found.groupdict()), sentence, named_before=before, **flags)

    def _stands_under(self, block: Passage, said: str) -> bool:
        return bool(block.above and self._wording.pattern(said).search(self._last_sentence(block.above)))

    def _outside_lists(self) -> Iterator[Directive]:
        """A list under "Only edit:" forbids the rest, if each item names its files in backticks."""
        for sentence in self.sentences:
            if sentence.conditional or not sentence.shown.endswith(":"):
                continue
            if self._wording.of("labels", "only-these").search(sentence.text):
                items = (one for one in self._page.blocks if one.kind == "item" and one.above is sentence.block)
                names = [re.findall(SPAN, _ASIDE.sub("", one.text)) for one in items]
                if names and all(names):
                    listed = ", ".join(name for item in names for name in item)
                    yield Directive(f"edit anything except {listed}", sentence)

    def _follows_a_condition(self, text: str) -> bool:
        """Whether the last clause opens with a condition: "Tests: if they are slow, don't run them"."""
        clause = re.split("[;:—]", text.rstrip(" ,:"))[-1].strip()
        return self._names_a_case(clause.partition(",")[0], opening=True)

    def _labelled(self, sentence: Statement) -> Iterator[Directive]:
        """The items of a list under "Forbidden", and what follows "Never:" on its line."""
        head, colon, rest = sentence.text.partition(":")
        block = sentence.block
        if rest and (label := self._label(head) or self._going_on(head, sentence.before, block)) and not label.quoted:
            items = _ITEM_END.split(rest)
        elif sentence.before:
            return
        elif block.kind == "item" and (label := self._label_above(block.above)):
            items = [sentence.text]
        elif sentence.shown.startswith(tuple(self._wording.document["labels"]["marks"])) and block.kind != "heading":
            label, items = ListRule(weak=True), [sentence.text]
        else:
            return
        if block.kind == "item" and block.text.rstrip().endswith(":") and not (colon and rest):
            return  # it only brings in the list below it
        shown = sentence.shown
        if block.kind == "item" and block.above and not rest and self._label_above(block.above):
            shown = f"{self._title(block.above)}: {shown}"
        for item in map(str.strip, items):
            if label.quoted and not re.match(SPAN, item):
                continue
            if not self._wording.of("labels", "own-order").match(item):
                if label.verbs and (titled := self._wording.of("labels", "titled").match(item)):
                    item = titled["thing"]
                verbs = "" if self._wording.pattern("<verb>|<doing>").match(item) else label.verbs
                body = f"{verbs} {item}".strip()
                titled_sentence = replace(sentence, shown=shown)
                yield Directive(body, titled_sentence, label.consult, verbless=True, listed=True, weak=label.weak)

    def _title(self, block: Passage) -> str:
        while block.above and not self._label(self._last_sentence(block)) and self._label_above(block.above):
            block = block.above
        return self._last_sentence(block)

    def _in_code(self) -> Iterator[Directive]:
        """Commands in a fence under "Never run:", and comments such as the one in "dist/  # do not edit"."""
        permitted: Passage | None = None  # the lead-in whose fence has gone on to the right way
        negation, permitting = self._wording.pattern(r"\b<not>\b"), self._wording.of("labels", "permitting")
        for block in self._page.blocks:
            if block.kind != "code" or self._is_conditional(block.above):
                continue
            code, _, comment = block.text.partition(" # ")
            sentence = Statement(_DECORATION.sub("", comment), block.text, block.line, block, code)
            forbids = negation.search(comment)
            if not code:
                permitted = block.above if permitting.search(comment) and not forbids else permitted
            elif block.above is not permitted and (label := self._label_above(block.above)) and not label.quoted:
                if forbids or not permitting.search(comment):
                    titled = replace(sentence, shown=f"{self._title(block)}: {block.text}")
                    yield Directive(f"{label.verbs} {code}".strip(), titled, label.consult, verbless=True)
            elif forbids:
                yield from self._framed(sentence)

    def _find_label_above(self, block: Passage | None) -> ListRule | None:
        """Words that say nothing either way, such as a reason or a subtitle, pass on the label above them."""
        if block is None:
            return None
        text = self._last_sentence(block)
        leads_in = block.kind == "heading" or block.text.rstrip().endswith(":") or not block.text.endswith(".")
        if leads_in and (label := self._label(text) or self._going_on(text, block.text, block)):
            return None if label.quoted and not block.text.rstrip().endswith(":") else label
        if self._wording.of("labels", "permitting").search(block.text):
            return None
        if block.kind == "item" and not block.text.rstrip().endswith(":"):
            return None  # what stands under a rule explains it
        label = self._label_above(block.above)
        return None if block.kind == "heading" and block.above and block.above.level == 1 else label

    def _going_on(self, text: str, before: str, block: Passage) -> ListRule | None:
        """A list that goes on from the rule before it: "Never run destructive commands. This includes:"."""
        wording = self._wording
        if not wording.of("labels", "including").match(_DECORATION.sub("", _ASIDE.sub("", text))):
            return None
        for piece in self._pieces(before):
            words = _DECORATION.sub("", " ".join(piece[:_LONGEST_SENTENCE].split()))
            for directive in self._framed(Statement(words, words, block.line, block)):
                if found := wording.of("labels", "about-a-group").search(directive.body):
                    return ListRule(found["verb"] or "run", directive.consult)
        return None

    def _last_sentence(self, block: Passage) -> str:
        return _DECORATION.sub("", " ".join([*self._pieces(block.text.strip())][-1].split()))

    def _label(self, text: str) -> ListRule | None:
        wording = self._wording
        aside = _ASIDE.search(text[:_LONGEST_LABEL])
        if aside and aside.end() == len(text) and (label := self._label(aside[0].strip(" ()"))) and label.verbs:
            return label  # "Scripts (do not run these)"
        text = wording.of("clauses", "waiver").sub("", _ASIDE.sub("", text[:_LONGEST_SENTENCE]))
        text = wording.of("clauses", "idle").sub("", wording.of("clauses", "by-hand").sub("", text))
        for part in dict.fromkeys([text, *re.split(r": | [—–-] ", text)]):
            part = _DECORATION.sub("", part)
            if len(part) > _LONGEST_LABEL:
                continue
            if wording.of("labels", "about-files").match(part):
                return ListRule("edit")
            if wording.of("labels", "forbidding").match(part):
                return ListRule(weak=bool(wording.of("labels", "weak").match(part)))
            if wording.of("labels", "consulting").match(part):
                return ListRule(consult=True)
            if found := wording.of("labels", "with-verbs").search(part):
                return ListRule(found["verbs"], consult=bool(found["consult"]))
            if found := wording.of("labels", "with-a-kind").search(part):
                return ListRule(found["verbs"], consult=bool(found["consult"]), quoted=True)
        return None

    def _find_condition(self, block: Passage | None) -> bool:
        if block is None or (block.kind == "heading" and block.level == 1):
            return False
        leads_in = block.kind == "heading" or block.text.rstrip().endswith(":")
        text = re.split("[,:]", self._last_sentence(block))[0]
        return (leads_in and self._names_a_case(text, opening=block.kind != "heading")) or self._is_conditional(
            block.above
        )

    def _names_a_case(self, text: str, opening: bool) -> bool:
        labels = self._wording.of
        named = labels("labels", "conditional").match(text) or (not opening and labels("labels", "case").search(text))
        return bool(named) and not labels("labels", "at-all-times").match(text)
