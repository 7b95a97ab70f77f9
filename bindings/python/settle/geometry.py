"""Positions, areas and boxes. A plain tuple will do wherever one is asked for."""

import enum
from collections.abc import Sequence
from typing import Any, NamedTuple

from . import _c as c
from ._convert import fill
from .errors import ArgumentError


class Direction(enum.IntEnum):
    NORTH = c.SETTLE_NORTH
    EAST = c.SETTLE_EAST
    SOUTH = c.SETTLE_SOUTH
    WEST = c.SETTLE_WEST


class Position(NamedTuple):
    """x runs east, y up and z south."""

    x: int
    y: int
    z: int


class Area(NamedTuple):
    """A rectangle of columns, with both corners included."""

    x0: int
    z0: int
    x1: int
    z1: int

    @property
    def shape(self) -> tuple[int, int]:
        """That of an array of its columns, which is indexed [z, x]."""
        return self.z1 - self.z0 + 1, self.x1 - self.x0 + 1


class Box(NamedTuple):
    """A box of blocks, with both corners included."""

    min: Position
    max: Position

    @property
    def shape(self) -> tuple[int, int, int]:
        """That of an array of its blocks, which is indexed [y, z, x]."""
        x, y, z = (high - low + 1 for low, high in zip(self.min, self.max))
        return y, z, x


BoxLike = Sequence[Sequence[int]]


def _name_parts(values: Sequence[Any], names: tuple[str, ...], what: str) -> dict[str, Any]:
    if len(values) != len(names) or any(value is None for value in values):
        raise ArgumentError(f"{what} must be ({', '.join(names)}), not {values!r}")
    return dict(zip(names, values))


def position_to_c(position: Sequence[int]) -> Any:
    return fill(c.settle_position(), **_name_parts(position, Position._fields, "a position"))


def area_to_c(area: Sequence[int]) -> Any:
    return fill(c.settle_area(), **_name_parts(area, Area._fields, "an area"))


def box_to_c(box: BoxLike) -> Any:
    return c.settle_box(*map(position_to_c, _name_parts(box, Box._fields, "a box").values()))


def position_from_c(position: Any) -> Position:
    return Position(position.x, position.y, position.z)


def area_from_c(area: Any) -> Area:
    return Area(area.x0, area.z0, area.x1, area.z1)


def box_from_c(box: Any) -> Box:
    return Box(position_from_c(box.min), position_from_c(box.max))
