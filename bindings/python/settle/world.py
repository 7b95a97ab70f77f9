"""Java Edition saves, as a source of terrain and a sink for blocks."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from ._call import Call, ProgressCallback, callback, progress_callback
from ._handle import Handle
from ._library import check, quick, slow
from .blocks import Blocks, blocks_to_c
from .errors import SettleError
from .geometry import Area, BoxLike, area_from_c, area_to_c, box_to_c
from .states import unknown_states
from .terrain import Terrain
from .undo import Undo, undo_from_c


class World(Handle):
    """One dimension of a save. Closing it drops whatever has not been saved, and closes its terrains."""

    _free = quick.settle_world_free

    def __init__(
        self,
        path: convert.PathLike,
        *,
        writable: bool = False,
        dimension: str | None = None,
        progress: ProgressCallback | None = None,
        threads: int | None = None,
        margin: int | None = None,
        saves: convert.PathLike | None = None,
    ) -> None:
        """Opens a save, and rolls back any build that was cut short: see `last_undo`.

        `progress` hears of surveys, saves and undos.
        """
        super().__init__()
        self._callbacks.append(progress_callback(progress))
        options = convert.options(
            quick.settle_world_options_init,
            writable=bool(writable),
            dimension=dimension,
            progress=self._callbacks[0],
            threads=threads,
            margin=margin,
        )
        options.saves = None if saves is None else convert.path(saves)
        with Call():
            check(slow.settle_world_open, convert.path(path), options, self._pointer)

    @property
    def folder(self) -> Path:
        return Path(os.fsdecode(quick.settle_world_get_folder(self._live())))

    @property
    def dimension(self) -> str:
        return str(quick.settle_world_get_dimension(self._live()), "utf-8")

    @property
    def data_version(self) -> int | None:
        """The highest among the chunks of the last survey."""
        return quick.settle_world_get_data_version(self._live()) or None

    @property
    def game_version(self) -> int:
        """The DataVersion of the game that last had it open."""
        return int(quick.settle_world_get_game_data_version(self._live()))

    @property
    def warning(self) -> str | None:
        """What the last survey, read, save or undo could not read."""
        return convert.decode(quick.settle_world_get_warning(self._live()))

    @property
    def last_undo(self) -> Undo | None:
        """What the last undo did, or the rollback on opening."""
        undo = quick.settle_world_get_undo(self._live())
        return undo_from_c(undo[0]) if undo else None

    def areas(self, side: int = 256) -> list[Area]:
        """Returns overlapping squares that cover the region files, nearest to the spawn first."""
        return self._visit(slow.settle_world_visit_areas, convert.integer(side, ctypes.c_int32, "side"))

    def regions(self) -> list[Area]:
        """Returns, for each region file that has chunks, the smallest area that holds them."""
        return self._visit(slow.settle_world_visit_regions)

    def survey(self, area: Sequence[int]) -> Terrain:
        """Derives a terrain from an area's blocks, with anything man-made blocked."""
        terrain = Terrain._blank(self)
        with Call(changes=(self,)):
            check(slow.settle_world_survey, self._pointer, area_to_c(area), terrain._pointer)
        return terrain

    def read(self, box: BoxLike) -> NDArray[np.uint32]:
        """Returns the states in a box, with what has been taken laid over them, indexed [y, z, x]."""
        corners = box_to_c(box)
        states = unknown_states(corners)
        with Call(changes=(self,)):
            if not slow.settle_world_read_blocks(self._pointer, corners, convert.address(states)):
                raise SettleError(self.warning or "the box could not be read")
        return states

    def take(self, blocks: Blocks) -> None:
        """Keeps blocks until `save`. If they are refused, so is all that was taken before."""
        if not quick.settle_world_take_blocks(self._idle(), blocks_to_c(blocks)):
            self.save()  # It writes nothing now, and is what tells the cause.

    def count_changes(self) -> int:
        """Counts the positions at which what was taken differs from what is on disk."""
        count = ctypes.c_uint64()
        with Call(changes=(self,)):
            check(slow.settle_world_count_changes, self._pointer, count)
        return count.value

    def save(self) -> None:
        """Writes all that was taken, as one build for `undo`."""
        with Call(changes=(self,)):
            check(slow.settle_world_save, self._pointer)

    def undo(self) -> Undo:
        """Takes back the last build, and keeps what players have done since."""
        with Call(changes=(self,)):
            check(slow.settle_world_undo, self._pointer)
            return undo_from_c(quick.settle_world_get_undo(self._pointer)[0])

    def _visit(self, function: Any, *arguments: object) -> list[Area]:
        found: list[Area] = []
        visit = callback(c.settle_area_fn, lambda area: found.append(area_from_c(area[0])))
        with Call(changes=(self,)):
            check(function, self._pointer, *arguments, visit, None)
        return found
