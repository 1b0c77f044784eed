"""remit keeps a coding agent within what its user asked for.

The names in `__all__` are the whole public API. Every module below this one is private.
"""

from typing import TYPE_CHECKING, Any

from .errors import RemitError
from .policy.verdict import EffectSummary, Verdict

if TYPE_CHECKING:
    from .api import Gate

__all__ = ["EffectSummary", "Gate", "RemitError", "Verdict"]


def __getattr__(name: str) -> Any:
    """Import the stages on first use, so that the judge's process and `remit --help` need not."""
    if name == "Gate":
        from .api import Gate

        return Gate
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
