"""Roads between villages that have been built."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from ._handle import Handle, expect, pointers
from ._library import check, quick, slow
from .canvas import Canvas
from .geometry import Area, area_from_c
from .palettes import Palettes
from .village import Layer, Village


class Road(Handle):
    """The course of a road that has been built."""

    _free = quick.settle_road_free

    def __init__(
        self,
        start: Village,
        end: Village,
        canvas: Canvas,
        *,
        palettes: Palettes | None = None,
        neighbours: Sequence[Village] = (),
        omit: Layer = Layer.NONE,
    ) -> None:
        """Builds a road between the lanes of two built villages, and round the houses and fields of `neighbours`.

        The canvas must show their blocks, over the heights from before they were built. `Layer.STORY` in `omit` leaves
        out the signposts.
        """
        super().__init__()
        ends, neighbours = (expect(start, Village), expect(end, Village)), list(neighbours)
        options = convert.options(
            quick.settle_road_options_init,
            omitted=omit,
            palettes=None if palettes is None else expect(palettes, Palettes)._live(),
            neighbours=pointers(neighbours, Village),
        )
        with expect(canvas, Canvas)._working(palettes, *neighbours, changes=ends):
            check(slow.settle_road_build, start._pointer, end._pointer, options, canvas._pointer, self._pointer)

    @property
    def length(self) -> int:
        """In blocks, as a traveller who cuts the corners walks it."""
        return int(quick.settle_road_get_length(self._live()))

    @property
    def course(self) -> NDArray[np.int32]:
        """The blocks that a traveller's feet pass through, as a row of x, y and z for each column."""
        count = ctypes.c_uint32()
        positions = quick.settle_road_get_course(self._live(), count)
        return convert.records(positions, count.value, np.dtype(c.settle_position)).view(np.int32).reshape(-1, 3)


def road_area(start: Village, end: Village) -> Area:
    """Returns the land that a road between two villages may use, and so the land to survey for it."""
    area = c.settle_area()
    quick.settle_road_get_area(expect(start, Village)._live(), expect(end, Village)._live(), area)
    return area_from_c(area)
