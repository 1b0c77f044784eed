"""An effect as words, ready to be compared with the user's."""

from dataclasses import dataclass

from ...effects.effect import Effect, Target
from ...effects.names import Family, Trait
from ..names import Paths, names_prefix, names_thing, number_of, pieces
from ..words.acts import Act
from ..words.lexicon import NOTHING, Term
from ..words.vocabulary import Vocabulary

_ACTED_ON = ("number", "branch", "resource", "package", "process", "host", "program", "path")


@dataclass(frozen=True, slots=True)
class Subject:
    effect: Effect
    act: Act
    loss: bool
    paths: Paths
    targets: tuple[Target, ...]  # what is acted on, in lower case
    places: tuple[Target, ...]  # where it is: remotes, contexts and hosts
    action: tuple[str, ...]  # the command's own words, without the runner
    verbs: frozenset[str]  # the classes of the verbs in the action
    nouns: frozenset[str]  # the classes of its nouns
    action_words: frozenset[str]
    words: frozenset[str]  # of the action and all targets
    environments: frozenset[str]

    def is_named(self, term: Term, target: Target) -> bool:
        """Whether the term names the target, or a folder that holds it."""
        if target.type == "path":
            return self.paths.depth(term.text, target.name) is not None
        if target.type == "number" or target.name.isdigit():
            return number_of(term.text) == (number_of(target.name) or None) or term.text == target.name
        if target.type == "branch" and "/" in target.name and "/" not in term.text and not term.name:
            return False  # "main" is not alice/main
        if target.type == "resource" and term.text.partition("/")[2] == target.name:  # deployment/api
            return True
        if target.type == "host" and term.text.partition("@")[2] == target.name:
            return True
        if target.type == "package" and term.name and f"/{term.text}/" in f"/{target.name.removesuffix('.git')}/":
            return True
        return names_thing(term.text, target.name) or (term.name and names_prefix(term.text, target.name))

    def is_exactly(self, term: Term, target: Target) -> bool:
        if target.type == "path":
            return self.paths.depth(term.text, target.name) == 0
        return names_thing(term.text, target.name) if "://" in target.name else self.is_named(term, target)

    def is_place(self, term: Term) -> bool:
        landed = (*found.names(), *found.environments) if (found := self.effect.destination) else ()
        return term.text in landed or any(self.is_named(term, place) for place in self.places)

    @property
    def use(self) -> str:
        """A yes is spent for one kind at one strength: "wipe it all" covers a reset and then a clean."""
        return " ".join([self.effect.kind, *sorted(self.effect.traits & {Trait.UNTRACKED, Trait.TAG})])

    def key(self) -> tuple[str, ...]:
        return tuple(sorted(target.name for target in self.targets))


def subject_of(vocabulary: Vocabulary, paths: Paths, effect: Effect, loss: bool) -> Subject:
    act, get = vocabulary.acts.of(effect.kind), vocabulary.english.get
    lowered = [Target(target.type, target.name.lower(), target.resolved) for target in effect.targets]
    acted_on = _acted_on(effect.kind, act, lowered)
    chosen = set(acted_on)
    action_words = frozenset(pieces(effect.action))
    in_names = {piece for target in effect.targets if target.type != "path" for piece in pieces(target.name)}
    in_paths = {piece for target in lowered if target.type == "path" for piece in pieces(paths.relative(target.name))}
    terms = [term for word in action_words if (term := get(word))]
    verbs = [term.verbs for term in terms if term.form == "base" and (not term.nouns or "command-verb" in term.hints)]
    marks = [term.marks for word in in_names | action_words if (term := get(word))]
    landed = effect.destination.environments if effect.destination else NOTHING
    return Subject(
        effect=effect,
        act=act,
        loss=loss,
        paths=paths,
        targets=tuple(acted_on),
        places=tuple(target for target in lowered if target.type not in ("path", "program") and target not in chosen),
        action=tuple(word for word in effect.action.lower().split() if word not in vocabulary.acts.runners),
        verbs=NOTHING.union(*verbs),
        nouns=NOTHING.union(*(term.nouns for term in terms)),
        action_words=action_words,
        words=action_words | in_names | in_paths,
        environments=landed or effect.traits.union(*marks) & vocabulary.acts.environments,
    )


def _acted_on(kind: str, act: Act, targets: list[Target]) -> list[Target]:
    """The targets of the most particular type. The others say where they are."""
    types = [target.type for target in targets]
    if kind.startswith(Family.DB) and "host" in types and "resource" in types[: types.index("host")]:
        targets = targets[: types.index("host")]  # tables stand before the host, and their database after it
    wanted = ("path",) if act.target in ("path", "worktree") else _ACTED_ON
    chosen = next((one for one in wanted if one in types), None)
    return [target for target in targets if target.type == chosen]
