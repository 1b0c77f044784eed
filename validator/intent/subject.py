"""An effect as words, ready to be compared with the user's."""

from dataclasses import dataclass

from ..effects.effect import Effect, Target
from .acts import Act
from .lexicon import NOTHING, Term
from .names import Paths, names_thing, number_of, pieces
from .vocabulary import Vocabulary

_PLACES = ("remote", "context")
_RUNNERS = frozenset({"npx", "npm", "pnpm", "yarn", "bun", "bunx", "run", "exec", "uv", "uvx", "sudo", "php", "bundle"})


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
        return names_thing(term.text, target.name)

    def key(self) -> tuple[str, ...]:
        return tuple(sorted(target.name for target in self.targets))


def subject_of(vocabulary: Vocabulary, paths: Paths, effect: Effect, loss: bool) -> Subject:
    lowered = [Target(target.type, target.name.lower(), target.resolved) for target in effect.targets]
    acted_on = [target for target in lowered if target.type not in _PLACES]
    act = vocabulary.acts.of(effect.kind)
    for kept in ("path",) if act.target in ("path", "worktree") else ("number", "branch", "resource", "package", "process", "host"):
        if any(target.type == kept for target in acted_on):
            acted_on = [target for target in acted_on if target.type == kept]
            break
    action_words = frozenset(pieces(effect.action))
    words = action_words.union(
        *(pieces(paths.relative(one.name.lower()) if one.type == "path" else one.name) for one in effect.targets)
    )
    get = vocabulary.english.get
    terms = [term for word in action_words if (term := get(word))]
    settings = (piece for target in lowered if target.type != "path" for piece in pieces(target.name))
    marks = NOTHING.union(*(term.marks for word in (*settings, *action_words) if (term := get(word))), effect.traits)
    return Subject(
        effect=effect,
        act=act,
        loss=loss,
        paths=paths,
        targets=tuple(acted_on),
        places=tuple(target for target in lowered if target not in acted_on),
        action=tuple(word for word in effect.action.lower().split() if word not in _RUNNERS),
        verbs=NOTHING.union(*(term.verbs for term in terms if term.form == "base" and not (term.nouns and term.text != "update"))),
        nouns=NOTHING.union(*(term.nouns for term in terms)),
        action_words=action_words,
        words=words,
        environments=marks & vocabulary.acts.environments,
    )
