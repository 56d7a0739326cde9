"""Stat blocks, each written once under the id of its content. All else holds only the id.

A block on the board has a file of its own. Many at once, as from an import, share a pack.
Nothing else holds a block's content, so each file has a copy, which is read if it is damaged.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from tracker.rules.core.blocks import NO_BLOCK, Block, Stats
from tracker.store.faults import Damaged, not_understood
from tracker.store.files import digest, files_in, write_durably
from tracker.store.seal import read_tables, sealed

PACK = "pack-"
LOST = "lost.json"  # Empty stand-ins, which `restore` writes when both copies are gone.
MOST_WITHOUT_A_PACK = 4


class StoredBlock(Block):
    """It is read when it is first looked into."""

    def __init__(self, block_id: str, store: "BlockStore") -> None:
        self._id, self._store = block_id, store

    @cached_property
    def stats(self) -> Stats:  # type: ignore[override]
        return self._store.stats_of(self.id)


class BlockStore:
    def __init__(self, campaign: Path) -> None:
        self.folder = campaign / "blocks"
        self.copies = self.folder / "backup"
        self._by_id: dict[str, Block] = {NO_BLOCK.id: NO_BLOCK}
        self._unsaved: dict[str, Block] = {}
        self._encode = msgspec.json.Encoder(enc_hook=self.to_id).encode
        self.forget_files()

    def forget_files(self) -> None:
        """When another process has been at the folder."""
        self._with_a_file = {NO_BLOCK.id}
        self._packs: dict[str, dict[str, Raw]] = {}

    def to_id(self, block: Block) -> str:
        """An `enc_hook`. It notes the block, for `save` to write."""
        self._by_id.setdefault(block.id, block)
        if not isinstance(block, StoredBlock) and block.id not in self._with_a_file:
            self._unsaved[block.id] = block
        return block.id

    def from_id(self, _: type, block_id: Any) -> Block:
        """A `dec_hook`."""
        if block_id not in self._by_id:
            self._by_id[block_id] = StoredBlock(block_id, self)
        return self._by_id[block_id]

    def encode(self, value: object) -> Raw:
        return Raw(self._encode(value))

    def save(self, on_the_board: Iterable[Block]) -> None:
        """Write all that have been encoded and are not on the disk."""
        for block in on_the_board:
            self._give_a_file(block)
        new = [each for each in self._unsaved.values() if each.id not in self._with_a_file]
        if len(new) > MOST_WITHOUT_A_PACK:
            stored = {path.stem for path in files_in(self.folder)}.union(*self._read_packs())
            new = [block for block in new if block.id not in stored]
        if len(new) > MOST_WITHOUT_A_PACK:
            content = _content({block.id: block.stats for block in new})
            self.write(f"{PACK}{digest(content)}.json", content)
        else:
            for block in new:
                self._give_a_file(block)
        self._unsaved = {}

    def _give_a_file(self, block: Block) -> None:
        if block.id not in self._with_a_file:
            name = f"{block.id}.json"
            if not (self.folder / name).exists() and block.stats != NO_BLOCK.stats:
                self.write(name, _content({block.id: block.stats}))
            self._with_a_file.add(block.id)

    def write(self, name: str, content: bytes) -> None:
        """The copy first, so that a file's being there means that both are."""
        for folder in (self.copies, self.folder):
            write_durably(folder / name, content)

    def give_up_on(self, block_ids: Collection[str]) -> None:
        lost = {**self._read_if_whole(LOST), **dict.fromkeys(block_ids, NO_BLOCK.stats)}
        self.write(LOST, _content(lost))

    def stats_of(self, block_id: str) -> Stats:
        try:
            return msgspec.json.decode(self._find(block_id), type=Stats)
        except msgspec.ValidationError as error:
            raise not_understood(error, self.folder) from error

    def _find(self, block_id: str) -> Raw:
        name = f"{block_id}.json"
        for pack in self._packs.values():
            if block_id in pack:
                return pack[block_id]
        try:
            return self._read(name)[block_id]
        except Damaged as damage:
            for pack in [*self._read_packs(), self._read_if_whole(LOST)]:
                if block_id in pack:
                    return pack[block_id]
            fault = f"{damage.fault}, and this stat block has no good copy"
            raise Damaged(self.folder / name, fault, "To play on without it") from damage

    def all_ids(self) -> set[str]:
        """Of those that can be read."""
        return {each for name in self.names() for each in self._read_if_whole(name)}

    def names(self, prefix: str = "") -> set[str]:
        folders = (self.folder, self.copies)
        return {path.name for folder in folders for path in files_in(folder, prefix)}

    def _read_packs(self) -> list[dict[str, Raw]]:
        for name in self.names(PACK) - self._packs.keys():
            self._packs[name] = self._read_if_whole(name)
        return list(self._packs.values())

    def _read_if_whole(self, name: str) -> dict[str, Raw]:
        with suppress(Damaged):
            return self._read(name)
        return {}

    def _read(self, name: str) -> dict[str, Raw]:
        try:
            tables = read_tables(self.folder / name)
        except Damaged:
            tables = read_tables(self.copies / name)
        return msgspec.json.decode(tables["blocks"]["1"], type=dict[str, Raw])


def _content(stats_by_id: dict[str, Any]) -> bytes:
    return sealed({"blocks": {"1": stats_by_id}})
