"""One language's word list, indexed: turns a sentence into terms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, compress, count, pairwise
from typing import Any

NOTHING: frozenset[str] = frozenset()
UNSPACED = "\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af"

QUOTES = r"""`[^`\n]{1,400}+`|"[^"\n]{1,400}+"|“[^”\n]{1,400}+”|「[^」\n]{1,200}+」|«[^»\n]{1,200}+»"""
_LETTER = rf"""[^\s,;()\[\]{{}}!?"“”`.:—–…，、；：。！？（）¿¡{UNSPACED}]"""
_QUOTED = re.compile(rf"{QUOTES}|'(?<!\w')[^'\n]{{1,200}}+'(?!\w)")
_TOKEN = re.compile(
    rf"{_QUOTED.pattern}|\.{{0,2}}{_LETTER}++(?:[.:]{{1,3}}{_LETTER}++)*(?:\{{\d{{1,4}}\}})?"
    rf"|[{UNSPACED}]++|[,;:()—–…，、；：（）]|\.\.\."
)
_NAME = re.compile(r"[\d/_.:#@~*$=\\-]|[a-z][A-Z]")
_VERB_JOINT = re.compile("[/+&]")
_CODE = re.compile(r"[a-z][A-Z]")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_ELISION = re.compile(r"\b([dlnDLN]')(?=\w)")
_DOUBLED = re.compile(r"(?:^[^aeiou]*[aeiou][^aeiouwxy]|mit|run|set|pin|tag|log|bug|fer|got)$")
_BREAKS = {",": "comma", "，": "comma", "、": "comma", "(": "aside", "（": "aside", ":": "colon", "：": "colon"}
_LONG_WORD = 6
_REMEMBERED = 12_000  # words
_LONGEST_UNSPACED = 10


@dataclass(slots=True, eq=False)
class Term:
    """A word, a phrase from the lists, a name or a mark of punctuation. Terms are shared, so never change one."""

    text: str
    key: str  # the plain form, for comparing
    roles: frozenset[str] = NOTHING
    verbs: frozenset[str] = NOTHING
    form: str = ""  # of a verb: "base", "s", "ing" or "ed"
    nouns: frozenset[str] = NOTHING
    marks: frozenset[str] = NOTHING
    plural: bool = False
    name: bool = False  # spelt as only a name is, or quoted
    ban: str = ""  # the ban that this saying stands for
    command: tuple[str, ...] = ()  # the words of a code span that has several
    hints: frozenset[str] = NOTHING


def entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def singular(word: str) -> str:
    if len(word) < 4 or word[-1] != "s" or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) and not word.endswith("caches") else word[:-1]


class Lexicon:
    def __init__(self, document: Mapping[str, Any], english: "Lexicon | None" = None) -> None:
        self.grammar: str = document["grammar"]
        self._terms = _index(document, inflect=english is None)
        self.own_words = frozenset(self._terms)
        if english:
            # Programmers of every language say "push", "branch" and "PR".
            for text, term in english._terms.items():
                if term.verbs or term.nouns or term.marks:
                    _borrow(self._terms, text, term)
        self._elides = "l'" in self._terms
        self._reach: dict[str, int] = defaultdict(int)  # first word -> words in its longest phrase
        self._pairs: set[tuple[str, str]] = set()
        for text in self._terms:
            if " " in text:
                words = text.split(" ")
                self._reach[words[0]] = max(self._reach[words[0]], len(words))
                self._pairs.add((words[0], words[1]))
        self._slips = _slips(document, self._terms)
        self._read = lru_cache(maxsize=_REMEMBERED)(self._read_tokens)

    def get(self, text: str) -> Term | None:
        return self._terms.get(text)

    def spelt(self, word: str) -> str:
        """The word, or the listed one that it is a slip for."""
        return self._slips.get(word, word)

    def verb(self, word: str) -> Term:
        return self._terms[word]

    def terms(self, sentence: str) -> list[Term]:
        if self._elides:
            sentence = _ELISION.sub(r"\1 ", sentence)
        # Only a quotation holds a space, and splitting is much faster than the pattern.
        spaced = " " in "".join(_QUOTED.findall(sentence))
        single = list(chain.from_iterable(map(self._read, (_TOKEN.findall if spaced else str.split)(sentence))))
        texts = [term.text for term in single]
        joined: list[Term] = []
        start = 0
        for at in compress(count(), map(self._pairs.__contains__, pairwise(texts))):
            for end in range(min(at + self._reach[texts[at]], len(texts)), at + 1, -1):
                if at >= start and (phrase := self._terms.get(" ".join(texts[at:end]))):
                    joined += [*single[start:at], phrase]
                    start = end
                    break
        return joined + single[start:] if start else single

    def _read_tokens(self, text: str) -> tuple[Term, ...]:
        if not (text.isascii() and text.isalpha() and (text.islower() or text.istitle())):
            return tuple(chain.from_iterable(map(self._read_word, _TOKEN.findall(text))))
        word = text.lower()
        return (self._terms.get(word) or self._terms.get(self._slips.get(word, "")) or _unlisted(word),)

    def _read_word(self, token: str) -> tuple[Term, ...]:
        if token[0] in "`\"“「«'" and len(token) > 2 and not token[-1].isalnum():
            return (self._quoted(token),)
        if token in ("...", "-", "--") or token in ",;:()—–…，、；：（）":
            return (Term(token, token, frozenset({"break", _BREAKS.get(token, "stop")})),)
        text = token.lower()
        if text.startswith("**") and not text.startswith("**/"):
            text = text[2:]
        text = text.removesuffix("**") if not text.endswith("/**") else text
        if not text:
            return ()
        if known := self._terms.get(text) or self._terms.get(self._slips.get(text, "")):
            return (known,)
        if _UNSPACED.match(text):
            return tuple(self._cut(text))
        if known := self._terms.get(text.strip("*_'")):
            return (known,)
        parts = [self._terms.get(part) for part in _VERB_JOINT.split(text)]
        if len(parts) > 1 and all(part and part.form == "base" and "work" not in part.verbs for part in parts):
            joiner = Term("/", "/", frozenset({"or"}))
            return tuple(term for part in parts if part for term in (joiner, part))[1:]
        if text.endswith("'s"):
            return (Term(text, text[:-2], name=bool(_NAME.search(token[:-2]))),)
        if text[0] == "-":
            return (Term(text, text, frozenset({"flag"})),)
        if _NAME.search(token):
            code = _CODE.search(token) and token.isalpha()
            return (Term(text, text, frozenset({"code"}) if code else NOTHING, name=True),)
        if not any(map(str.isalnum, text)):
            return (Term(text, text, frozenset({"filler"})),)
        return (_unlisted(text),)

    def _quoted(self, token: str) -> Term:
        text = token[1:-1].strip().lower()
        if " " not in text:
            known = self._terms.get(text)
            flag = text.startswith("-")
            return Term(
                text,
                text,
                frozenset({"flag" if flag else "quoted"}),
                marks=known.marks if known else NOTHING,
                name=not flag,
            )
        return Term(text, text, frozenset({"quoted"}), name=token[0] != "`", command=tuple(text.split()))

    def _cut(self, run: str) -> Iterator[Term]:
        """Cut text without spaces at the longest known words."""
        at = start = 0
        while at < len(run):
            lengths = range(min(_LONGEST_UNSPACED, len(run) - at), 0, -1)
            if term := next(filter(None, (self._terms.get(run[at : at + length]) for length in lengths)), None):
                if start < at:
                    yield Term(run[start:at], run[start:at])
                yield term
                start = at = at + len(term.text)
            else:
                at += 1
        if start < at:
            yield Term(run[start:], run[start:])


def _unlisted(word: str) -> Term:
    key = singular(word)
    return Term(word, key, plural=key != word)


def _index(document: Mapping[str, Any], inflect: bool) -> dict[str, Term]:
    terms: dict[str, Term] = {}

    def spellings(text: str) -> Iterator[Term]:
        variants = [text]
        if "'" in text and (bare := text.replace("'", "")) not in ("well", "were", "id", "wed", "l", "d", "n"):
            variants.append(bare)
        if text.count(" ") == 1 and not inflect and _UNSPACED.match(text):
            variants.append(text.replace(" ", ""))
        for variant in variants:
            if variant not in terms:
                terms[variant] = Term(variant, variant)
            yield terms[variant]

    for role, words in document["roles"].items():
        for word in entries(words):
            for term in spellings(word):
                term.roles |= {role}
    past = {row.split()[0]: row.split()[1:] for row in entries(document.get("irregular", ""))}
    verbs = _classes(document["verbs"])
    for verb, classes in verbs.items():
        for text, form in _verb_forms(verb, past) if inflect else [(verb, "base")]:
            for term in spellings(text):
                if form == "base" or text not in verbs:
                    term.verbs, term.form, term.key = term.verbs | classes, term.form or form, verb
    for noun, classes in _classes(document["nouns"]).items():
        for text in (noun, _with_s(noun)) if inflect else (noun,):
            for term in spellings(text):
                term.nouns, term.plural, term.key = term.nouns | classes, text != noun, noun
    for word, classes in _classes(document["marks"]).items():
        for text in {word, word.replace(" ", "-")}:
            for term in spellings(text):
                term.marks |= classes
                if text[0] == "-":
                    term.roles |= {"flag"}
    for ban, sayings in document["bans"].items():
        for saying in entries(sayings):
            for term in [*spellings(saying), *spellings(saying.replace(" ", "-"))]:
                term.ban = ban
    hints = _classes(document.get("hints", {}))
    for word in hints:
        terms.setdefault(word, Term(word, word))
    for text, term in terms.items():
        term.hints = hints.get(text) or hints.get(term.key, NOTHING)
    return terms


def _classes(lists: Mapping[str, str]) -> dict[str, frozenset[str]]:
    classes: dict[str, frozenset[str]] = defaultdict(frozenset)
    for name, words in lists.items():
        for word in entries(words):
            classes[word] |= {name}
    return dict(classes)


def _verb_forms(verb: str, past: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
    words = verb.split(" ")
    yield verb, "base"
    if len(words) == 2:
        yield "-".join(words), "base"
    # "tears down", but "force pushes"
    at = -1 if words[0] in ("force", "hard", "squash", "auto", "admin", "double", "power", "smoke") else 0
    word = words[at]
    stem = word[:-1] if word[-1] == "e" and word[-2:] != "ee" else word + word[-1] if _DOUBLED.search(word) else word
    regular = word[:-1] + "ied" if word[-1] == "y" and word[-2] not in "aeiou" else stem + "ed"
    forms = [(_with_s(word), "s"), (stem + "ing", "ing"), *((text, "ed") for text in past.get(word, [regular]))]
    for text, form in forms:
        words[at] = text
        yield " ".join(words), form
        if at and len(words) == 2:
            yield "-".join(words), form


def _with_s(word: str) -> str:
    if word[-1] == "y" and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) or word in ("do", "go", "undo") else "s")


def _borrow(terms: dict[str, Term], text: str, english: Term) -> None:
    own = terms.get(text)
    if own is None:
        terms[text] = replace(english, roles=english.roles & {"flag"})
    elif not own.roles:
        own.verbs, own.nouns, own.marks = (
            own.verbs | english.verbs,
            own.nouns | english.nouns,
            own.marks | english.marks,
        )
        own.form = own.form or english.form


def _slips(document: Mapping[str, Any], terms: Mapping[str, Term]) -> dict[str, str]:
    real = {*entries(document.get("not-misspelt", "")), *terms}
    words = entries(document.get("misspelt", ""))
    return {slip: word for word in words for slip in _slips_of(word.replace("'", "")) if slip not in real}


def _slips_of(word: str) -> Iterable[str]:
    for at in range(1, len(word)):
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        if len(word) >= _LONG_WORD:
            yield word[:at] + word[at + 1 :]
