"""Blocks on their way to a sink, with the signs, goods, books and creatures among them."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from .errors import ArgumentError
from .geometry import Position, position_from_c, position_to_c
from .states import NEWEST_DATA_VERSION, distinct_states, format_state


class Sign(NamedTuple):
    position: Position
    lines: Sequence[str]


class Item(NamedTuple):
    id: str
    amount: int


class Chest(NamedTuple):
    position: Position
    items: Sequence[Item]


class Book(NamedTuple):
    """The book on a lectern."""

    position: Position
    pages: Sequence[str]
    title: str
    author: str


class Entity(NamedTuple):
    position: Position
    id: str
    profession: str | None = None
    attire: str | None = None


@dataclass(frozen=True, eq=False)
class Blocks:
    """Blocks in the order to place them. The arrays are copies, and may be kept."""

    positions: NDArray[np.int32]  # A row of x, y and z for each block.
    states: NDArray[np.uint32]
    signs: Sequence[Sign] = ()
    chests: Sequence[Chest] = ()
    books: Sequence[Book] = ()
    entities: Sequence[Entity] = ()
    data_version: int = NEWEST_DATA_VERSION

    def __len__(self) -> int:
        return len(self.states)

    def palette(self) -> tuple[list[str], NDArray[np.intp]]:
        """Returns the text of each distinct state, and each block's index into that list."""
        states, indexes = distinct_states(self.states)
        return [format_state(state, self.data_version) for state in states], indexes

    def texts(self) -> NDArray[np.object_]:
        """Returns each block's state as a string."""
        texts, indexes = self.palette()
        return np.array(texts, dtype=object)[indexes]


_BLOCK = np.dtype(
    {
        "names": ["position", "state"],
        "formats": [(np.int32, 3), np.uint32],
        "offsets": [c.settle_block.position.offset, c.settle_block.state.offset],
        "itemsize": ctypes.sizeof(c.settle_block),
    }
)
_SIGN_LINES = len(c.settle_sign().lines)


def blocks_from_c(batch: Any, data_version: int) -> Blocks:
    rows = convert.records(batch.blocks, batch.block_count, _BLOCK)
    signs = [
        Sign(position_from_c(sign.position), [(line or b"").decode() for line in sign.lines])
        for sign in batch.signs[: batch.sign_count]
    ]
    chests = [
        Chest(position_from_c(chest.position), [Item(i.id.decode(), i.count) for i in chest.items[: chest.item_count]])
        for chest in batch.chests[: batch.chest_count]
    ]
    books = [
        Book(
            position_from_c(book.position),
            [page.decode() for page in book.pages[: book.page_count]],
            book.title.decode(),
            book.author.decode(),
        )
        for book in batch.books[: batch.book_count]
    ]
    entities = [
        Entity(position_from_c(e.position), e.id.decode(), convert.decode(e.profession), convert.decode(e.attire))
        for e in batch.entities[: batch.entity_count]
    ]
    return Blocks(rows["position"].copy(), rows["state"].copy(), signs, chests, books, entities, data_version)


def _array(kind: Any, structs: list[Any]) -> Any:
    return (kind * len(structs))(*structs)


def _placed(kind: Any, position: Position, **values: Any) -> Any:
    return convert.fill(kind(), position=position_to_c(position), **values)


def _sign_to_c(sign: Sign) -> Any:
    lines = convert.texts(sign.lines, "a sign's lines")
    if len(lines) > _SIGN_LINES:
        raise ArgumentError(f"a sign has at most {_SIGN_LINES} lines, not {len(lines)}")
    return _placed(c.settle_sign, sign.position, lines=tuple(lines))


def _chest_to_c(chest: Chest) -> Any:
    items = [convert.fill(c.settle_item(), id=name, count=amount) for name, amount in chest.items]
    return _placed(c.settle_chest, chest.position, item_count=len(items), items=_array(c.settle_item, items))


def _book_to_c(book: Book) -> Any:
    pages = convert.texts(book.pages, "a book's pages")
    return _placed(c.settle_book, **book._asdict() | {"pages": pages, "page_count": len(pages)})


def blocks_to_c(blocks: Blocks) -> Any:
    positions = convert.integers(blocks.positions, ctypes.c_int32, "positions", ("blocks", 3))
    rows = np.zeros(len(positions), _BLOCK)
    rows["position"] = positions
    rows["state"] = convert.integers(blocks.states, c.settle_state, "states", (len(positions),))
    return convert.fill(
        c.settle_batch(),
        size=ctypes.sizeof(c.settle_batch),
        block_count=len(rows),
        blocks=(c.settle_block * len(rows)).from_buffer(rows),
        sign_count=len(blocks.signs),
        signs=_array(c.settle_sign, [_sign_to_c(sign) for sign in blocks.signs]),
        chest_count=len(blocks.chests),
        chests=_array(c.settle_chest, [_chest_to_c(chest) for chest in blocks.chests]),
        book_count=len(blocks.books),
        books=_array(c.settle_book, [_book_to_c(book) for book in blocks.books]),
        entity_count=len(blocks.entities),
        entities=_array(c.settle_entity, [_placed(c.settle_entity, **e._asdict()) for e in blocks.entities]),
    )
