"""What taking a build back did."""

import enum
import os
from pathlib import Path
from typing import Any, NamedTuple

from . import _c as c
from .geometry import Area, Position, area_from_c, position_from_c


class KeptReason(enum.IntEnum):
    CHANGED = c.SETTLE_KEPT_CHANGED
    FILLED = c.SETTLE_KEPT_FILLED
    SUPPORT = c.SETTLE_KEPT_SUPPORT
    UNREADABLE = c.SETTLE_KEPT_UNREADABLE
    CLAIMED = c.SETTLE_KEPT_CLAIMED


class Kept(NamedTuple):
    """A block or creature that an undo left as it found it."""

    position: Position
    reason: KeptReason
    name: str


class Undo(NamedTuple):
    was_unfinished: bool
    dimension: str
    area: Area
    blocks_restored: int
    entities_removed: int
    builds_left: int
    kept: list[Kept]
    kept_record: Path | None


def undo_from_c(undo: Any) -> Undo:
    kept = undo.kept[: undo.kept_count]
    return Undo(
        bool(undo.was_unfinished),
        undo.dimension.decode(),
        area_from_c(undo.area),
        undo.blocks_restored,
        undo.entities_removed,
        undo.builds_left,
        [Kept(position_from_c(one.position), KeptReason(one.reason), one.name.decode()) for one in kept],
        Path(os.fsdecode(undo.kept_record)) if undo.kept_record else None,
    )
