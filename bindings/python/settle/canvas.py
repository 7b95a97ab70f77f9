"""The builders' edits, and the ways out for them: arrays, sinks, files and pictures."""

from __future__ import annotations

import ctypes
import dataclasses
import enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from ._call import Call
from ._handle import Handle, expect
from ._library import check, quick, slow
from ._picture import blank_picture
from ._sink import Sink, sink_to_c
from .blocks import Blocks
from .geometry import Box, BoxLike, box_from_c, box_to_c
from .states import NEWEST_DATA_VERSION, Version, data_version, unknown_states
from .terrain import Terrain
from .world import World


class Format(enum.IntEnum):
    SPONGE_2 = c.SETTLE_EXPORT_SPONGE_2
    SPONGE_3 = c.SETTLE_EXPORT_SPONGE_3
    LITEMATIC = c.SETTLE_EXPORT_LITEMATIC
    STRUCTURE = c.SETTLE_EXPORT_STRUCTURE
    DATA_PACK = c.SETTLE_EXPORT_DATA_PACK


class Export(NamedTuple):
    """How to place an export."""

    format: Format
    box: Box
    function: str | None  # What to call, for a data pack.


class Canvas(Handle):
    """Edits over a terrain's blocks, or over endless air. Its length is the number of edits."""

    _free = quick.settle_canvas_free

    def __init__(self, terrain: Terrain | None = None) -> None:
        super().__init__(None if terrain is None else expect(terrain, Terrain))
        self.terrain = terrain
        check(quick.settle_canvas_create, terrain and terrain._live(), self._pointer)

    def __len__(self) -> int:
        return int(quick.settle_canvas_count_edits(self._live()))

    @property
    def bounds(self) -> Box:
        """The smallest box around the edits."""
        box = c.settle_box()
        check(quick.settle_canvas_get_bounds, self._live(), box)
        return box_from_c(box)

    def read(self, box: BoxLike | None = None) -> NDArray[np.uint32]:
        """Returns the states of the land with the edits applied, indexed [y, z, x]. The box defaults to `bounds`."""
        corners = box_to_c(self.bounds if box is None else box)
        states = unknown_states(corners)
        with self._working():
            check(slow.settle_canvas_read, self._pointer, corners, convert.address(states))
        return states

    def emit(self, sink: Sink, version: Version = NEWEST_DATA_VERSION) -> None:
        """Sends the edits to a world, or to a function some thousands at a time."""
        version = data_version(version)
        native = sink_to_c(sink, version)
        with Call(self, changes=native.changes):
            check(slow.settle_canvas_emit, self._pointer, version, native.function, native.user)

    def blocks(self, version: Version = NEWEST_DATA_VERSION) -> Blocks:
        """Returns all the edits at once."""
        batches = [Blocks(np.empty((0, 3), np.int32), np.empty(0, np.uint32), data_version=data_version(version))]
        self.emit(batches.append, version)
        positions = np.concatenate([batch.positions for batch in batches])
        states = np.concatenate([batch.states for batch in batches])
        return dataclasses.replace(batches[-1], positions=positions, states=states)  # The last has the rest.

    def take_from(self, world: World) -> None:
        """Moves here all that a world has taken, to export as one. The canvas must be over a terrain of that world."""
        with self._working(changes=(expect(world, World),)):
            check(slow.settle_world_move_to_canvas, world._pointer, self._pointer)

    def export(
        self,
        path: convert.PathLike,
        *,
        format: Format | None = None,
        version: Version = NEWEST_DATA_VERSION,
        box: BoxLike | None = None,
        dimension: str | None = None,
    ) -> Export:
        """Writes a `.schem`, `.litematic`, `.nbt` or `.zip`: the edits alone, or with `box`, the land in it too."""
        options = convert.options(
            quick.settle_export_options_init,
            format=format,
            data_version=data_version(version),
            box=None if box is None else ctypes.pointer(box_to_c(box)),
            dimension=dimension,
        )
        written = c.settle_export()
        with self._working():
            check(slow.settle_export_write, self._pointer, options, convert.path(path), written)
        return Export(Format(written.format), box_from_c(written.box), written.function.decode() or None)

    def preview(self, box: BoxLike | None = None, *, width: int = 1280, height: int = 800) -> NDArray[np.uint8]:
        """Returns an isometric picture, as rows of red, green and blue. The box defaults to `bounds`."""
        corners, pixels = box_to_c(self.bounds if box is None else box), blank_picture(width, height)
        with self._working():
            check(slow.settle_preview_draw, self._pointer, corners, convert.address(pixels), width, height)
        return pixels

    def _working(self, *reads: Handle | None, changes: tuple[Handle, ...] = (), calls_back: bool = False) -> Call:
        """Even reading fills the canvas's cache, from the terrain's world or source."""
        land = self.terrain
        changes += (self, *land._worlds()) if land else (self,)
        return Call(land, *reads, changes=changes, calls_back=calls_back or bool(land and land._callbacks))
