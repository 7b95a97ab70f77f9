"""One building at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from . import _c as c
from . import _convert as convert
from ._handle import Handle, expect
from ._library import check, quick, slow
from .canvas import Canvas
from .geometry import Area, Direction, Position, area_from_c, position_from_c, position_to_c
from .palettes import Palettes


class Part(NamedTuple):
    """One rectangle of a building."""

    walls: Area
    storeys: int


class Building(NamedTuple):
    parts: list[Part]
    door: Position
    top: Position
    facing: Direction
    trade: str | None


def building_from_c(building: Any) -> Building:
    return Building(
        [Part(area_from_c(part.walls), part.storeys) for part in building.parts[: building.part_count]],
        position_from_c(building.door),
        position_from_c(building.top),
        Direction(building.facing),
        convert.decode(building.trade),
    )


class _Builder(Handle):
    _create: ClassVar[Any]
    _build: ClassVar[Any]

    def __init__(self) -> None:
        super().__init__()
        check(self._create, self._pointer)

    def build(
        self,
        canvas: Canvas,
        corner: Sequence[int] | None = None,
        *,
        seed: int | None = None,
        facing: Direction | None = None,
        palettes: Palettes | None = None,
        biome: str | None = None,
        style: str | None = None,
        trade: str | None = None,
    ) -> Building:
        """Draws one furnished building, with the defaults of `settle_building_options`: the seed is 0.

        `corner` is the plot's lowest x and z, with the y of the ground floor. `biome` needs `palettes`.
        """
        building = c.settle_building()
        with expect(canvas, Canvas)._working(self, None if palettes is None else expect(palettes, Palettes)):
            options = convert.options(
                quick.settle_building_options_init,
                corner=None if corner is None else position_to_c(corner),
                seed=seed,
                facing=facing,
                palettes=palettes and palettes._pointer,
                biome=biome,
                style=style,
                trade=trade,
            )
            check(self._build, self._pointer, options, canvas._pointer, building)
        return building_from_c(building)


class HouseBuilder(_Builder):
    """Raises houses of two or three rectangles."""

    _create = quick.settle_house_builder_create
    _build = slow.settle_house_build
    _free = quick.settle_house_builder_free


class WorshipBuilder(_Builder):
    """Raises halls with towers."""

    _create = quick.settle_worship_builder_create
    _build = slow.settle_worship_build
    _free = quick.settle_worship_builder_free
