"""Where saved content is read from: the store, or the repository that held it already."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import BinaryIO, Self

from ..store.copies import Copies
from ..store.snapshots import snapshots_in
from .checkout import Checkout
from .deadline import TimeLimit
from .snapshot import GitPack, Item, UndoError, UndoSnapshot
from .sqlite_files import HEADER
from .states import digest_of_file


class Sources:
    """For one plan and its restore. It keeps what it has asked of git."""

    def __init__(self, copies: Copies, home: str) -> None:
        self.copies = copies
        self.home = home
        self._stack = ExitStack()
        self._checkouts: dict[str, Checkout | None] = {}
        self._checked_out: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def checkout(self, top: str) -> Checkout | None:
        if top not in self._checkouts:
            self._checkouts[top] = Checkout.at(top, self.home, TimeLimit())
        return self._checkouts[top]

    def borrow(self, checkout: Checkout, snapshot: UndoSnapshot, objects: Sequence[str]) -> None:
        """Lets git see the saved objects, with nothing written in the repository."""
        for pack in self._packs_while_missing(checkout, snapshot, objects):
            checkout.borrowed = checkout.borrowed or self._scratch()
            self._load(checkout, pack, {"GIT_OBJECT_DIRECTORY": checkout.borrowed})

    def give_back(self, checkout: Checkout, snapshot: UndoSnapshot, objects: Sequence[str]) -> None:
        """Puts the saved objects in the repository, if it lacks any of these."""
        checkout.borrowed = ""
        for pack in self._packs_while_missing(checkout, snapshot, objects):
            self._load(checkout, pack, {})

    def prepare(self, items: Sequence[Item]) -> None:
        """Checks every copy, and has git write out the files that it holds, with their line ends and filters."""
        for item in items:
            if not item.checkout:
                with self.open(item) as file:
                    if digest_of_file(file, TimeLimit()) != item.digest:
                        raise UndoError(f"the copy of {item.name} is damaged")
        for top in {item.checkout for item in items} - {""}:
            folder, checkout = self._scratch(), self._repository(top)
            names = {item.name[len(top) + 1 :]: item.digest for item in items if item.checkout == top}
            entries = os.fsencode("".join(f"100644 {digest}\t{name}\0" for name, digest in names.items()))
            index = {"GIT_INDEX_FILE": f"{folder}/index"}
            checkout.run("update-index", "-z", "--index-info", given=entries, variables=index)
            checkout.run("checkout-index", "--all", f"--prefix={folder}/files/", variables=index)
            self._checked_out |= {f"{top}/{name}": f"{folder}/files/{name}" for name in names}

    def open(self, item: Item) -> BinaryIO:
        if not item.checkout:
            try:
                return self.copies.open(item.digest)
            except UndoError as error:
                raise UndoError(f"{item.name}: {error}") from None
        if item.name in self._checked_out:
            return open(self._checked_out[item.name], "rb")
        file = tempfile.TemporaryFile()  # noqa: SIM115 (the caller closes it)
        self._repository(item.checkout).run("cat-file", "blob", item.digest, into=file)
        file.seek(0)
        return file

    def is_database(self, item: Item) -> bool:
        with self.open(item) as file:
            return file.read(len(HEADER)) == HEADER

    def _packs_while_missing(
        self, checkout: Checkout, snapshot: UndoSnapshot, objects: Sequence[str]
    ) -> Iterator[GitPack]:
        """Its own first. A later one has the commits that another branch still held when this one was made."""
        if checkout.has_objects(objects):
            return
        for one in (snapshot, *snapshots_in(self.copies, snapshot.root, after=snapshot.id)):
            for pack in one.contents.packs:
                if one is snapshot or pack.checkout == checkout.top:
                    yield pack
                    if checkout.has_objects(objects):
                        return

    def _load(self, checkout: Checkout, pack: GitPack, variables: dict[str, str]) -> None:
        with suppress(UndoError), self.copies.open(pack.digest) as file:  # what is still missing is found afterwards
            checkout.run("index-pack", "--stdin", given=file, variables=variables)

    def _repository(self, top: str) -> Checkout:
        if (checkout := self.checkout(top)) is None:
            raise UndoError(f"some of the files were left to git, and {top} is no repository now")
        return checkout

    def _scratch(self) -> str:
        return self._stack.enter_context(self.copies.scratch())
