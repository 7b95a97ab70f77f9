"""The land that a village is planned on."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c as c
from . import _convert as convert
from ._call import callback
from ._handle import Handle
from ._library import check, list_names, quick
from .errors import ArgumentError
from .geometry import Area, Box, area_from_c, area_to_c, box_from_c

# Returns the states that are already in a box, as an array of the box's shape.
Source = Callable[[Box], ArrayLike]


class Column(NamedTuple):
    height: int
    wet: bool
    blocked: bool
    biome: str


class Columns(NamedTuple):
    """Every column of a terrain, indexed [z, x]. The fields are named as `Terrain` takes them."""

    height: NDArray[np.int32]
    wet: NDArray[np.bool_]
    blocked: NDArray[np.bool_]
    biome: NDArray[np.uint16]
    biome_names: tuple[str, ...]


def _source_to_c(source: Source) -> Any:
    def read(box_pointer: Any, states: Any) -> None:
        box = box_from_c(box_pointer[0])
        found = convert.integers(source(box), c.settle_state, "the source's states", box.shape)
        ctypes.memmove(states, found.ctypes.data, found.nbytes)

    return callback(c.settle_source_fn, read)


def _describe_biomes(biome: ArrayLike | None, names: Sequence[str] | None, shape: tuple[int, ...]) -> dict[str, Any]:
    indexes = None if biome is None else np.asarray(biome)
    if indexes is not None and indexes.dtype.kind in "UOT":
        if names is not None:
            raise ArgumentError("biome_names goes with an array of indexes, not of names")
        distinct, inverse = np.unique(indexes, return_inverse=True)
        names, indexes = distinct.tolist(), inverse.reshape(indexes.shape) if indexes.ndim else None
    fields: dict[str, Any] = {}
    if names is not None:
        fields |= {"biome_names": convert.texts(names, "biome_names"), "biome_count": len(names)}
    if indexes is not None:
        fields["biome"] = convert.address(convert.integers(indexes, ctypes.c_uint16, "biome", shape))
    return fields


class Terrain(Handle):
    """Height, wetness, freedom to build and biome for each column of an area."""

    _free = quick.settle_terrain_free

    def __init__(
        self,
        height: ArrayLike,
        *,
        x: int = 0,
        z: int = 0,
        wet: ArrayLike | None = None,
        blocked: ArrayLike | None = None,
        biome: ArrayLike | None = None,
        biome_names: Sequence[str] | None = None,
        source: Source | None = None,
        dimension: str | None = None,
    ) -> None:
        """Copies arrays that are indexed [z, x], and whose first column is at `x` and `z` in the world.

        `height` is the y of the top block of ground or water, in whole numbers: round with `np.rint(h).astype(int)`.
        `biome` is one name, an array of names, or an array of indexes into `biome_names`.
        """
        super().__init__()
        heights = convert.integers(height, ctypes.c_int32, "height", ("depth", "width"))
        fields = _describe_biomes(biome, biome_names, heights.shape)
        for name, values in ("wet", wet), ("blocked", blocked):
            if values is not None:
                fields[name] = convert.address(convert.mask(values, name, heights.shape))
        if source is not None:
            fields["source"] = _source_to_c(source)
            self._callbacks.append(fields["source"])
        fields |= {"height": convert.address(heights), "depth": heights.shape[0], "width": heights.shape[1]}
        given = convert.options(quick.settle_terrain_input_init, x=x, z=z, dimension=dimension, **fields)
        check(quick.settle_terrain_create, given, self._pointer)

    @classmethod
    def _blank(cls, world: Handle) -> Self:
        terrain = cls.__new__(cls)
        Handle.__init__(terrain, world)
        return terrain

    def _worlds(self) -> tuple[Handle, ...]:
        """The world that it was surveyed from, if any."""
        return (self._lender,) if self._lender else ()

    @property
    def area(self) -> Area:
        area = c.settle_area()
        quick.settle_terrain_get_area(self._live(), area)
        return area_from_c(area)

    def column(self, x: int, z: int) -> Column:
        """Reads the column at a world position."""
        column = c.settle_column()
        x, z = convert.integer(x, ctypes.c_int32, "x"), convert.integer(z, ctypes.c_int32, "z")
        check(quick.settle_terrain_get_column, self._live(), x, z, column)
        return Column(column.height, bool(column.wet), bool(column.blocked), column.biome.decode())

    def columns(self) -> Columns:
        """Returns a copy of every column."""
        shape = self.area.shape
        height, biome = np.empty(shape, np.int32), np.empty(shape, np.uint16)
        wet, blocked = np.empty(shape, np.uint8), np.empty(shape, np.uint8)
        address = convert.address
        quick.settle_terrain_read(self._live(), address(height), address(wet), address(blocked), address(biome))
        return Columns(
            height, wet != 0, blocked != 0, biome, list_names(quick.settle_terrain_get_biome_name, self._live())
        )

    def block_area(self, area: Sequence[int]) -> None:
        """Forbids building in an area, say to keep a second village off the first."""
        quick.settle_terrain_block_area(self._changeable(), area_to_c(area))
