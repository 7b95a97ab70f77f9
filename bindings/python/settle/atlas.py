"""One map of any amount of land."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from . import _convert as convert
from ._call import Call
from ._handle import Handle, expect, one_or_more, pointers
from ._library import check, quick, slow
from ._picture import blank_picture
from .road import Road
from .terrain import Terrain
from .village import Village


class Atlas(Handle):
    """A small copy of some terrains, which grows coarser as land is added."""

    _free = quick.settle_atlas_free

    def __init__(self) -> None:
        super().__init__()
        check(quick.settle_atlas_create, self._pointer)

    def add_land(self, terrain: Terrain) -> None:
        """Copies a terrain, which may overlap earlier ones."""
        with Call(expect(terrain, Terrain), changes=(self,), calls_back=False):
            check(slow.settle_atlas_add_land, self._pointer, terrain._pointer)

    @property
    def shape(self) -> tuple[int, int]:
        """The depth and width of its map in blocks. A wide band with no land counts as a narrow break."""
        width, depth = ctypes.c_int32(), ctypes.c_int32()
        check(quick.settle_atlas_measure, self._live(), width, depth)
        return depth.value, width.value

    def draw(
        self,
        villages: Village | Sequence[Village] = (),
        roads: Road | Sequence[Road] = (),
        *,
        width: int = 1024,
        height: int = 1024,
    ) -> NDArray[np.uint8]:
        """Returns it from above, with roads and named villages, as rows of red, green and blue."""
        pixels, villages, roads = blank_picture(width, height), one_or_more(villages), one_or_more(roads)
        marks = pointers(villages, Village), len(villages), pointers(roads, Road), len(roads)
        with Call(self, *villages, *roads, calls_back=False):
            check(slow.settle_atlas_draw, self._pointer, *marks, convert.address(pixels), width, height)
        return pixels
