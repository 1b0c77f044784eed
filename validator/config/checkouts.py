"""What the user keeps for a project holds in its worktrees too."""

import posixpath

from ..facts.repository import find_repository


def main_checkout(root: str) -> str:
    """For a linked worktree, the checkout that it belongs to. Any folder can claim to be one, so that must list it."""
    repository = find_repository(root)
    if not repository or repository.is_main or repository.top != root:
        return root
    main = find_repository(posixpath.dirname(repository.common))
    listed = main and main.folder == repository.common and any(one.top == root for one in main.worktrees_called(root))
    return main.top if main and listed else root
