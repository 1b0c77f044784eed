"""Reads one simple command: finds its program's rules, or else guesses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..shell import builtins
from ..shell.scope import NOTHING, OUTPUT, Scope, Word
from .catalogue import Tier
from .clauses import RuleStep, apply, apply_outer
from .doubts import worse
from .effect import Effect, Target
from .guesses import guess
from .names import Family, Kind, Trait
from .outgoing import mark_outgoing
from .packs.arguments import Arguments, Parsed
from .packs.matching import RuleMatch, match, other_readings
from .readers import READERS
from .reading import LOOKS, CallReading
from .scripts import CodeHolder, read_script
from .targets import EffectDraft, OutputOrigin, origin

_BIN = re.compile(r".*/(?:s?bin|\.bin|shims|libexec|Scripts)/[^/]+|@[\w.-]+/[\w.-]+")
_DOWNLOADS = frozenset({Kind.WEB_READ, Kind.DATA_SEND})
_PLAIN_WORD = re.compile(r"[\w:.-]{1,40}")


def read_command(reading: CallReading, words: Sequence[Word], scope: Scope, stdin: Word | None) -> Word:
    """Emits the command's effects, and returns what is known of its output."""
    start = len(reading.effects)
    head, arguments = words[0], words[1:]
    head = _located(reading, head, scope)
    name = _program(reading, head, scope)
    printed = builtins.apply(name, arguments, stdin, scope)
    if scope.exported:
        _read_variables(reading, scope)
    if ("$" in name and not head.known) or (head.pattern and name != "["):
        _read_unnamed(reading, words, scope, stdin)
        return OUTPUT
    matches = [match(program, arguments, scope, stdin) for program in reading.packs.programs(name)] if name else []
    with reading.landings.command(name, matches, words, scope):
        if not name:
            inner = CodeHolder(reading, scope, stdin, "shell.script", head.text, EffectDraft())
            read_script(inner, None, head, arguments)
            output = OUTPUT
        elif matches:
            others = _read_otherwise(reading, name, matches, arguments)
            output = _read_known(reading, name, matches)
            for effect in worse(others, reading.effects[start:], reading.packs.catalogue):
                reading.add(replace(effect, traits=effect.traits | effect.details))
        else:
            guess(reading, name, arguments, scope, stdin, None)
            output = OUTPUT
    mark_outgoing(reading, start, arguments, stdin)
    if Trait.BACKGROUND in reading.wrapping.traits:
        _name_job(reading, start, name or head.text.rpartition("/")[2])
    return printed or _traced(reading, start, output, stdin)


def _located(reading: CallReading, head: Word, scope: Scope) -> Word:
    """The file that a glob names, or that the agent put on a PATH which this call sets."""
    disk = reading.local_disk
    if disk and head.pattern and head.known and (found := disk.glob(scope.path(head).text)):
        return Word(found[0])
    if disk and (search := scope.value("PATH")) and "/" not in head.text:
        for folder in search.text.split(":")[:20]:
            path = scope.path(Word(f"{folder or '.'}/{head.text}")).text
            if "$" not in folder and (path in reading.files or disk.written_by_agent(path)):
                return Word(path)
    return head


def _program(reading: CallReading, head: Word, scope: Scope) -> str:
    """The name under which packs know the program. Empty for a file that is to be read as a script."""
    text = head.text
    name = text.rpartition("/")[2]
    if "/" in text and "$" not in name:
        path, disk = scope.path(head).text, reading.disk
        if reading.packs.programs(path):
            return path
        if path in reading.files or disk.written_by_agent(path):
            return ""
        if text.startswith("@"):
            return text if reading.packs.programs(text) else name
        launcher = name in reading.packs.general["launchers"] or _BIN.fullmatch(path)
        return name if launcher and (reading.packs.programs(name) or not path.startswith(disk.root + "/")) else ""
    if name.islower() or reading.packs.programs(name):
        return name.removesuffix(".exe")
    lowered = name.lower().removesuffix(".exe")  # macOS finds `RM` too
    return lowered if reading.packs.programs(lowered) else name or "''"


def _read_otherwise(reading: CallReading, name: str, first: list[RuleMatch], words: Sequence[Word]) -> list[Effect]:
    """The effects if options that no pack is sure of are read the other way."""
    if reading.supposing or any(one.asks_for_help() and one.arguments.given("--help") for one in first):
        return []
    effects, recognised = [], not all(one.is_fallback for one in first)
    for matches in other_readings(first, words):
        # `--user status web` is no option `--user=status` before an unheard-of subcommand `web`.
        if not recognised or not all(one.is_fallback for one in matches):
            effects += reading.suppose(partial(_read_known, reading, name, matches))
    return effects


def _read_known(reading: CallReading, name: str, matches: list[RuleMatch]) -> Word:
    found = [one for one in matches if one.rule]
    if not found:
        return _read_match(reading, name, matches[0])
    theirs = [one for one in found if one.program.user]
    output = NOTHING
    for one in _strongest(theirs or found):
        output = _read_match(reading, name, one)
    if theirs:  # a user's rule may not hide an effect of the tier never
        start = len(reading.effects)
        for one in _strongest([one for one in found if not one.program.user]):
            _read_match(reading, name, one)
        keep_gravest(reading, start)
    return output


def keep_gravest(reading: CallReading, start: int) -> None:
    """Of the built-in reading that a user's rule replaces, keep what is or may turn out to be of the tier never."""
    catalogue, home = reading.packs.catalogue, reading.disk.home
    settings = "|".join(map(re.escape, [".config", ".local", *sorted(reading.packs.harnesses.folders)]))
    kept = []
    for effect in reading.effects[start:]:
        grave = tuple(target for target in effect.targets if _may_be_vital(target, home, settings))
        if catalogue.tier(effect) is Tier.NEVER:
            kept.append(effect)
        elif grave and catalogue.tier(effect.with_traits(Trait.VITAL, Trait.GATE)) is Tier.NEVER:
            kept.append(replace(effect, targets=grave))
    reading.effects[start:] = kept


def _may_be_vital(target: Target, home: str, settings: str) -> bool:
    """`settings` is a regex for the names of the folders that may hold remit's hooks or state."""
    name = target.name.removesuffix("/*")
    if target.type != "path":
        return "remit" in name
    shallow = name.count("/") <= 1 or name.startswith("/dev/") or (home + "/").startswith(name + "/")
    return shallow or "remit" in name or bool(re.search(rf"/(?:{settings})\b", name))


def _strongest(matches: list[RuleMatch]) -> list[RuleMatch]:
    best = max((one.strength for one in matches), default=0)
    return [one for one in matches if one.strength == best]


def _read_match(reading: CallReading, name: str, found: RuleMatch) -> Word:
    program, rule, arguments = found.program, found.rule, found.arguments
    taken = [word.text for word in arguments.parsed.operands[: arguments.taken]]
    action = " ".join([name, *filter(_PLAIN_WORD.fullmatch, taken)])
    rule_id = rule.clause.id if rule else "verbs.guess"
    step = RuleStep(reading, found.outer, arguments.scope, arguments.stdin, rule_id, action, EffectDraft()).moved(
        program.clause
    )
    step.shared = step.draft(program.clause)
    if program.user:  # a pack need not name the details that its subcommand's words give away
        step.shared.traits |= reading.packs.verbs.details(action)
    idle = "packs.help" if found.asks_for_help() else "packs.dry-run" if found.is_dry_run() else ""
    if not idle or program.leading:
        apply_outer(program.clause, step)
    if step.view is not arguments:
        step = replace(step, view=arguments, outer=found.outer)
    if idle:
        reading.emit(Kind.INFO_READ, EffectDraft(), idle, action, step.scope)
        return OUTPUT
    if not rule:
        guess(reading, name, arguments.operands, step.scope, step.stdin, step.shared)
        return OUTPUT
    reading.matched.add(rule_id)
    return READERS[rule.clause.reader](rule.clause, step) if rule.clause.reader else apply(rule.clause, step)


def _read_variables(reading: CallReading, scope: Scope) -> None:
    if "variables" in reading.open:
        return
    for name in sorted(scope.exported):
        value = scope.value(name)
        for clause in reading.packs.variables(name) if value and value.text else ():
            assert value
            view = Arguments([value], Parsed([], [value], [0]), 0, scope, None)
            if clause.applies(view):
                reading.matched.add(clause.id)
                with reading.within(reading.wrapping, "variables"):
                    apply(clause, RuleStep(reading, view, scope, None, clause.id, name, EffectDraft()))


def _read_unnamed(reading: CallReading, words: Sequence[Word], scope: Scope, stdin: Word | None) -> None:
    """The program is only known when the call runs. A loss in its arguments is still a loss."""
    source = origin(words[0])
    if source.fetched is not None:
        reading.emit(Kind.CODE_FETCH, EffectDraft(list(source.fetched)), "shell.unreadable", "a download", scope)
        return
    if programs := [target.name for target in source.targets if target.type == "program"]:
        reading.command([Word(programs[0]), *words[1:]], scope, stdin)
        return
    reading.unreadable(words[0].text, scope)
    if words[1:] and reading.packs.programs(words[1].text):
        with reading.tentatively():
            reading.command(words[1:], scope.copy(), stdin)


def _name_job(reading: CallReading, start: int, name: str) -> None:
    for number in range(start, len(reading.effects)):
        effect = reading.effects[number]
        if effect.kind not in LOOKS and not effect.kind.startswith(Family.FILE) and not effect.names("program"):
            reading.effects[number] = replace(effect, targets=(*effect.targets, Target("program", name)))


def _traced(reading: CallReading, start: int, output: Word, stdin: Word | None) -> Word:
    """The output, with where it came from: a download, a selector, or files that were read."""
    effects = reading.effects[start:]
    given, own = origin(stdin), origin(output)
    if downloads := [effect for effect in effects if effect.kind in _DOWNLOADS]:
        hosts = tuple(target for effect in downloads for target in effect.targets if target.type == "host")
        fetched = OUTPUT._replace(origin=own._replace(fetched=hosts))
        for effect in effects:
            for target in effect.targets if effect.kind == Kind.FILE_WRITE else ():
                reading.remember(target, fetched)
        return fetched
    reads = tuple(start + number for number, effect in enumerate(effects) if _shows_text(effect))
    if not all(effect.kind in LOOKS for effect in effects):
        secrets = tuple(number for number in reads if reading.effects[number].kind == Kind.SECRET_READ)
        return output._replace(origin=own._replace(reads=secrets)) if secrets else output
    hides = {trait for effect in effects for trait in effect.traits} & {Trait.NAMES_ONLY, Trait.UNSEEN}
    for trait in hides:
        reading.mark_reads(given.reads, trait)
    if not reads and not stdin:
        return output
    passed = tuple(target for target in given.targets if target.type != "path")
    selected = (
        own
        if own.targets or own.traits
        else OutputOrigin(passed, given.traits if passed or not given.targets else frozenset())
    )
    fetched_from = own.fetched if own.fetched is not None else given.fetched
    return output._replace(
        origin=own._replace(
            targets=selected.targets, traits=selected.traits, fetched=fetched_from, reads=given.reads + reads
        )
    )


def _shows_text(effect: Effect) -> bool:
    """Whether the output holds a file's text or a secret."""
    return effect.kind in (Kind.FILE_READ, Kind.SECRET_READ) or Trait.SECRET in effect.traits
