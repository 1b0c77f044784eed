"""What a digest is made from. The store keeps these as they came, so a better reader improves old conversations too."""

from dataclasses import dataclass
from typing import Literal

from ..effects.effect import Effect

REMEMBERED = "remembered"  # starts the `about` of a line that `remit remember` keeps

EntryKind = Literal[
    "user",  # text that came through the prompt hook, wrappers and pasted material included
    "notice",  # a prompt that no person typed: it grants nothing, and a yes after it answers nothing before it
    "agent",  # the agent's last message of a turn
    "answer",  # text: what the user picked or typed in a dialog; about: the question
    "plan",  # a plan that the user approved
    "instructions",  # an instruction file; about: its path. It replaces an earlier entry for that path
    "command",  # the body of a slash command that the user typed; about: its name
    "report",  # todos and out-of-scope items of an approved Understanding Report
    "done",  # effect: a reach or loss that succeeded. It spends the yes for a loss
    "begun",  # effect: a loss that was allowed; about: its call's id. Until that ends, the yes is taken
    "ended",  # about: the id of a call that had begun
    "granted",  # effect: a reach that ran because the judge read a request for it
    "screened",  # about: the number of a message; text: its parts that restrict something, one a line
    "vetted",  # text, about: a half-read rule of a file and its act; trusted: the judge agrees that it forbids that
    "approved",  # effect: one that the user approved when asked
    "dropped",  # text: a clause that the user struck out; about: its label
]


@dataclass(frozen=True, slots=True)
class Entry:
    kind: EntryKind
    text: str = ""
    about: str = ""
    trusted: bool = False  # an instruction file or command body grants only while this holds
    effect: Effect | None = None
    folder: str = ""  # of an instruction file that holds only in a subfolder
