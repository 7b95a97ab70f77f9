"""From terrain to blocks, in one call or stage by stage."""

from __future__ import annotations

import ctypes
import enum
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from ._call import Call, ProgressCallback, progress_callback
from ._handle import Handle, expect, one_or_more, pointers
from ._library import check, quick, slow
from ._picture import blank_picture
from ._sink import Sink, sink_to_c
from .buildings import Building, building_from_c
from .canvas import Canvas
from .fitness import PLOT, Fitness, Sites, sites_to_c
from .geometry import Area, Position, area_from_c, position_from_c
from .palettes import Palettes
from .search import DEFAULT_HOUSES, Place, SearchOptions, choose_seed, place_from_c, search_options_to_c
from .states import NEWEST_DATA_VERSION, Version, data_version
from .terrain import Terrain

_PROGRESS = np.dtype(c.settle_search_progress)


class Layer(enum.IntFlag):
    """What a village has beside its buildings."""

    NONE = 0
    PATHS = c.SETTLE_LAYER_PATHS
    MARKET = c.SETTLE_LAYER_MARKET
    GARDENS = c.SETTLE_LAYER_GARDENS
    FARMS = c.SETTLE_LAYER_FARMS
    ANIMALS = c.SETTLE_LAYER_ANIMALS
    VILLAGERS = c.SETTLE_LAYER_VILLAGERS
    GOODS = c.SETTLE_LAYER_GOODS
    STORY = c.SETTLE_LAYER_STORY
    ALL = c.SETTLE_LAYER_ALL


def _planning(
    houses: int,
    seed: int | None,
    fitness: Fitness | None,
    search: SearchOptions | None,
    progress: ProgressCallback | None,
) -> dict[str, Any]:
    return {
        "houses": houses,
        "seed": ctypes.pointer(ctypes.c_uint64(choose_seed(seed))),
        "fitness": None if fitness is None else expect(fitness, Fitness)._live(),
        "search": search_options_to_c(search),
        "progress": progress_callback(progress),
    }


def _building(
    palettes: Palettes | None, style: str | None, name: str | None, taken_names: Sequence[str], omit: Layer
) -> dict[str, Any]:
    table = None if palettes is None else expect(palettes, Palettes)._live()
    taken = convert.texts(taken_names, "taken_names", ends_with_null=True)
    return {"palettes": table, "style": style, "name": name, "taken_names": taken, "omitted": omit}


class Village(Handle):
    """A valid layout, its cost, and the seed that its buildings grow from. `plan` and `generate` return one."""

    _free = quick.settle_village_free
    terrain: Terrain

    def __init__(self, fitness: Fitness, sites: Sites, *, seed: int | None = None) -> None:
        """Makes a village from a layout of your own, or one such as `Search.best` gives."""
        super().__init__()
        self.terrain, layout = expect(fitness, Fitness).terrain, sites_to_c(sites)
        with Call(fitness, self.terrain):
            check(slow.settle_village_create, fitness._pointer, layout, len(layout), choose_seed(seed), self._pointer)

    @classmethod
    def _blank(cls, terrain: Terrain) -> Self:
        village = cls.__new__(cls)
        Handle.__init__(village)
        village.terrain = expect(terrain, Terrain)
        return village

    def build(
        self,
        canvas: Canvas | None = None,
        *,
        palettes: Palettes | None = None,
        style: str | None = None,
        name: str | None = None,
        taken_names: Sequence[str] = (),
        omit: Layer = Layer.NONE,
        progress: ProgressCallback | None = None,
    ) -> Canvas:
        """Builds on a canvas, by default a new one, and returns that. A made-up name avoids `taken_names`.

        `progress` is given the stages done and their total, 4, after each. A build that is stopped may leave a part on
        the canvas. Raises NoRoomError if the canvas has something built on free land within 22 blocks of `area`, and
        ArgumentError if it is over other land than the village was planned on.
        """
        canvas = Canvas(self.terrain) if canvas is None else expect(canvas, Canvas)
        fields = _building(palettes, style, name, taken_names, omit)
        options = convert.options(quick.settle_village_options_init, progress=progress_callback(progress), **fields)
        with canvas._working(palettes, changes=(self,), calls_back=True):
            check(slow.settle_village_build, self._pointer, options, canvas._pointer)
        return canvas

    @property
    def name(self) -> str | None:
        """None until it has been built."""
        return convert.decode(quick.settle_village_get_name(self._live()))

    @property
    def style(self) -> str | None:
        """None until it has been built."""
        return convert.decode(quick.settle_village_get_style(self._live()))

    @property
    def buildings(self) -> list[Building]:
        """What stands on each plot. Empty until it has been built."""
        found: list[Building] = []
        while building := quick.settle_village_get_building(self._live(), len(found)):
            found.append(building_from_c(building[0]))
        return found

    @property
    def stranded(self) -> int:
        """The number of buildings that no lane can reach."""
        return int(quick.settle_village_count_stranded(self._live()))

    @property
    def crowded(self) -> int:
        """The number of a town's houses that are on no street, because the land has too little room."""
        return int(quick.settle_village_count_crowded(self._live()))

    @property
    def seed(self) -> int:
        return int(quick.settle_village_get_seed(self._live()))

    @property
    def cost(self) -> float:
        return float(quick.settle_village_get_cost(self._live()))

    @property
    def terms(self) -> dict[str, float]:
        """Each term of the cost, unweighted."""
        found: dict[str, float] = {}
        value = ctypes.c_double()
        while name := quick.settle_village_get_term(self._live(), len(found), value):
            found[name.decode()] = value.value
        return found

    @property
    def plots(self) -> NDArray[np.void]:
        """An array of PLOT, with the worship place first."""
        return convert.records(*self._list(quick.settle_village_get_plots), PLOT)

    @property
    def sites(self) -> NDArray[np.int32]:
        """The layout, as a row of x and z for each plot."""
        plots = self.plots
        return np.column_stack([plots["x"], plots["z"]])

    @property
    def places(self) -> list[Place]:
        """The best layouts that its search found at distinct places. The first is its own."""
        places, count = self._list(quick.settle_village_get_places)
        return [place_from_c(place) for place in places[:count]]

    @property
    def history(self) -> NDArray[np.void]:
        """A record for each generation of its search, with the fields of `Progress`."""
        return convert.records(*self._list(quick.settle_village_get_history), _PROGRESS)

    @property
    def area(self) -> Area:
        """The smallest that holds every plot."""
        area = c.settle_area()
        quick.settle_village_get_area(self._live(), area)
        return area_from_c(area)

    @property
    def arrival(self) -> Position:
        """A place where a player can stand."""
        position = c.settle_position()
        quick.settle_village_get_arrival(self._live(), position)
        return position_from_c(position)

    def _list(self, getter: Any) -> tuple[Any, int]:
        count = ctypes.c_uint32()
        return getter(self._live(), count), count.value


def plan(
    terrain: Terrain,
    *,
    houses: int = DEFAULT_HOUSES,
    seed: int | None = None,
    fitness: Fitness | None = None,
    search: SearchOptions | None = None,
    progress: ProgressCallback | None = None,
) -> Village:
    """Searches for a layout. `progress` is given the generations done and their total, after each."""
    village = Village._blank(terrain)
    options = convert.options(quick.settle_village_options_init, **_planning(houses, seed, fitness, search, progress))
    with Call(terrain, fitness):
        check(slow.settle_village_plan, terrain._pointer, options, village._pointer)
    return village


def generate(
    terrain: Terrain,
    sink: Sink,
    *,
    houses: int = DEFAULT_HOUSES,
    seed: int | None = None,
    fitness: Fitness | None = None,
    search: SearchOptions | None = None,
    progress: ProgressCallback | None = None,
    palettes: Palettes | None = None,
    style: str | None = None,
    name: str | None = None,
    taken_names: Sequence[str] = (),
    omit: Layer = Layer.NONE,
    version: Version = NEWEST_DATA_VERSION,
) -> Village:
    """Does `plan`, `Village.build` and `Canvas.emit` in one call.

    `progress` counts the generations, and then starts again for the 4 stages of building.
    """
    village, version = Village._blank(terrain), data_version(version)
    fields = _planning(houses, seed, fitness, search, progress) | _building(palettes, style, name, taken_names, omit)
    options = convert.options(quick.settle_village_options_init, data_version=version, **fields)
    native = sink_to_c(sink, version)
    with Call(terrain, fitness, palettes, changes=native.changes + terrain._worlds()):
        check(slow.settle_village_generate, terrain._pointer, options, native.function, native.user, village._pointer)
    return village


def draw_map(
    terrain: Terrain, villages: Village | Sequence[Village] = (), *, width: int = 1024, height: int = 1024
) -> NDArray[np.uint8]:
    """Returns a terrain from above, with the villages' sites, as rows of red, green and blue."""
    pixels, villages = blank_picture(width, height), one_or_more(villages)
    marks = pointers(villages, Village), len(villages)
    with Call(expect(terrain, Terrain), *villages):
        check(slow.settle_preview_draw_map, terrain._pointer, *marks, convert.address(pixels), width, height)
    return pixels
