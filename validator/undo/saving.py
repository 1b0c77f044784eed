"""Copies what is at risk into the store. What can't be copied becomes a gap, and is never listed as saved."""

import os
import sqlite3
import stat
from collections.abc import Mapping
from contextlib import suppress

from ..facts.places import within
from ..store.copies import Copies, SpaceLimit
from ..store.snapshots import finish_snapshot
from .at_risk import AtRisk, reason_of
from .checkout import Checkout, lines
from .copying import copy_to_new
from .output import BUILD_OUTPUT
from .snapshot import ABSENT, Gap, GitPack, Item, SavedContents, UndoError
from .sqlite_files import HEADER, SIDE_FILES, is_database, is_in_use
from .states import digest_of, digest_of_file, lasting_stamp, open_plain, open_whole, stamp_of, state_with

_SMALL = 128 * 1024  # up to here, a row costs less than a file, even a cloned one
_BATCH = 2 << 20
_EMPTY_PACK = 44  # a header and a checksum
_GAPS_KEPT = 100
_OPEN = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK


def save(
    copies: Copies, snapshot: int, risk: AtRisk, room: SpaceLimit, known: Mapping[str, Item] | None = None
) -> SavedContents:
    """Fills a draft and finishes it. A file that has not changed since it was `known` is not read again."""
    try:
        contents = Saver(copies, snapshot, risk, room).copy(known or {})
        finish_snapshot(copies, snapshot, contents, room)
    except BaseException:
        with suppress(sqlite3.Error, OSError):
            copies.delete_snapshot(snapshot)
        raise
    return contents


class Saver:
    def __init__(self, copies: Copies, snapshot: int, risk: AtRisk, room: SpaceLimit) -> None:
        self._copies = copies
        self._snapshot = snapshot
        self._risk = risk
        self._room = room
        self._saved: dict[str, Item] = {}
        self._waiting: list[Item] = []
        self._contents: dict[str, bytes] = {}
        self._waiting_bytes = 0

    def copy(self, known: Mapping[str, Item]) -> SavedContents:
        """Small files first, then git's objects, then large files: the most is saved if time runs out."""
        risk = self._risk
        self._reuse(known)
        large = []
        for path, found in risk.files.items():
            if path in self._saved:
                continue
            try:
                if not self._add_at_once(path, found) and found:
                    large.append((found.st_size, path, found))
            except (OSError, UndoError) as error:
                risk.gaps.append(Gap(path, reason_of(error)))
        self._flush()
        packs = [pack for top, objects in risk.objects.items() if (pack := self._pack(risk.checkouts[top], objects))]
        for _, path, found in sorted(large):
            with risk.trying(path):
                self._add_large(path, found)
        return SavedContents((*self._whole_files(), *risk.items.values()), tuple(packs), tuple(self._gaps()))

    def _reuse(self, known: Mapping[str, Item]) -> None:
        files = self._risk.files
        same = [i for i in known.values() if i.stamp and (found := files.get(i.name)) and i.stamp == stamp_of(found)]
        gone = self._copies.hold(self._snapshot, {item.digest for item in same}) if same else set()
        for item in same:
            if item.digest not in gone:
                self._saved[item.name] = item._replace(committed=self._risk.committed.get(item.name, ()))

    def _add_at_once(self, path: str, found: os.stat_result | None) -> bool:
        """False for a file that has to wait for the others."""
        risk = self._risk
        if found is None:
            self._saved[path] = Item("file", path, ABSENT, committed=risk.committed.get(path, ()))
        elif stat.S_ISDIR(found.st_mode) or stat.S_ISLNK(found.st_mode):
            self._saved[path] = self._item(path, found, "")
        elif not stat.S_ISREG(found.st_mode):
            pass  # a pipe, socket or device holds nothing
        elif path in risk.in_git:
            top, content = risk.in_git[path]
            self._saved[path] = self._item(path, found, content)._replace(checkout=top)
        else:
            return found.st_size <= _SMALL and self._add_small(path, found)
        return True

    def _add_small(self, path: str, found: os.stat_result) -> bool:
        self._risk.limit.check()
        file = os.open(path, _OPEN)
        try:
            content = os.read(file, found.st_size + 1)
        finally:
            os.close(file)
        if len(content) != found.st_size or content.startswith(HEADER):
            return False
        digest = digest_of(content)
        self._waiting.append(self._item(path, found, digest))
        self._contents[digest] = content
        self._waiting_bytes += len(content)
        if self._waiting_bytes > _BATCH:
            self._flush()
        return True

    def _flush(self) -> None:
        try:
            if self._waiting:
                self._copies.add_small(self._snapshot, self._contents, self._room)
            self._saved.update((item.name, item) for item in self._waiting)
        except UndoError as error:
            self._risk.gaps += [Gap(item.name, str(error)) for item in self._waiting]
        self._waiting, self._contents, self._waiting_bytes = [], {}, 0

    def _add_large(self, path: str, found: os.stat_result) -> None:
        copies, limit = self._copies, self._risk.limit
        limit.check()
        database = is_database(path)
        if database and is_in_use(path):
            copies.make_room(2 * found.st_size, self._room)  # SQLite's copy comes first
        copies.check_fits(found.st_size, self._room)
        with copies.scratch() as scratch, open_whole(path, limit, scratch) as file:
            before = os.fstat(file.fileno())
            digest = digest_of_file(file, limit)
            if copies.hold(self._snapshot, [digest]):
                copies.make_room(before.st_size, self._room)
                copy_to_new(file, f"{scratch}/new", limit)
                if not lasting_stamp(before) or stamp_of(os.fstat(file.fileno())) != stamp_of(before):
                    with open_plain(f"{scratch}/new") as copy:
                        if digest_of_file(copy, limit) != digest:
                            raise UndoError("it changed while it was copied")
                copies.add_large(self._snapshot, digest, f"{scratch}/new")
        item = self._item(path, found, digest)
        self._saved[path] = item._replace(stamp="") if database else item  # a change may lie in its log alone

    def _pack(self, checkout: Checkout, objects: set[str]) -> GitPack | None:
        """What only the refs that may go hold, in git's own format."""
        if not objects:
            return None
        risk, copies = self._risk, self._copies
        vanishing = risk.vanishing.get(checkout.top, set()) | {"refs/stash"}
        with risk.trying(f"the commits and staged changes of {checkout.top}"), copies.scratch() as scratch:
            # A remote's HEAD only follows one of its branches.
            staying = {
                tip for name, tip in checkout.refs.items() if name not in vanishing and not name.endswith("/HEAD")
            }
            wanted = lines([*sorted(objects), *(f"^{tip}" for tip in sorted(staying))])
            copies.check_fits(1, self._room)
            with open(f"{scratch}/pack", "w+b") as file:
                checkout.run("pack-objects", "--revs", "--stdout", "--quiet", given=wanted, into=file)
                if (size := file.seek(0, os.SEEK_END)) <= _EMPTY_PACK:
                    return None
                file.seek(0)
                digest = digest_of_file(file, risk.limit)
            if copies.hold(self._snapshot, [digest]):
                copies.make_room(size, self._room)
                copies.add_large(self._snapshot, digest, f"{scratch}/pack")
            return GitPack(checkout.top, digest)
        return None

    def _item(self, path: str, found: os.stat_result, digest: str) -> Item:
        stamp = lasting_stamp(found) if digest else ""
        inode = f"{found.st_dev}.{found.st_ino}" if digest and found.st_nlink > 1 else ""
        committed = self._risk.committed.get(path, ())
        return Item("file", path, state_with(path, found, digest), "", committed, stamp, found.st_mtime_ns, inode)

    def _whole_files(self) -> list[Item]:
        """Without a database's side files, which its copy has taken in, and without half of a `.git`."""
        saved = self._saved
        for path in [path for path in saved if path.endswith(SIDE_FILES)]:
            if (database := path.rpartition("-")[0]) in saved and is_database(database):
                del saved[path]
        names = {gap.name for gap in self._risk.gaps if gap.why != BUILD_OUTPUT}
        broken = {name.partition("/.git/")[0] + "/.git" for name in names if "/.git/" in name}
        unfinished = [name for name in names if os.path.isdir(name)]  # a walk that was cut short
        for path in saved if unfinished else ():
            if path.endswith("/.git") and any(within(path, name) for name in unfinished):
                broken.add(path)
        return [item for path, item in saved.items() if not (broken and any(within(path, one) for one in broken))]

    def _gaps(self) -> list[Gap]:
        gaps = sorted(dict.fromkeys(self._risk.gaps), key=lambda gap: gap.why == BUILD_OUTPUT)
        more = [Gap(f"{len(gaps) - _GAPS_KEPT:,} more", gaps[_GAPS_KEPT].why)] if len(gaps) > _GAPS_KEPT else []
        return gaps[:_GAPS_KEPT] + more
