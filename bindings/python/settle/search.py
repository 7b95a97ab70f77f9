"""The genetic algorithm, whole or a generation at a time."""

from __future__ import annotations

import ctypes
import enum
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _c as c
from . import _convert as convert
from ._call import Call, ProgressCallback, progress_callback
from ._handle import Handle, expect
from ._library import check, quick, slow
from .errors import ArgumentError
from .fitness import Fitness
from .geometry import Area, area_from_c

DEFAULT_HOUSES: int = convert.options(quick.settle_village_options_init).houses
MAX_HOUSES: int = c.SETTLE_MAX_HOUSES


class Method(enum.IntEnum):
    MEMETIC = c.SETTLE_SEARCH_MEMETIC
    CLASSIC = c.SETTLE_SEARCH_CLASSIC


@dataclass(frozen=True, kw_only=True)
class SearchOptions:
    """The figures of `settle_search_options`. None leaves the default. `method` is a Method or its name."""

    method: Method | str | None = None
    population: int | None = None
    generations: int | None = None
    tournament: int | None = None
    elite: int | None = None
    crossover: float | None = None
    mutation: float | None = None
    temperature: float | None = None
    moves: int | None = None
    effort: float | None = None
    threads: int | None = None

    def __post_init__(self) -> None:
        if isinstance(self.method, str):
            if self.method.upper() not in Method.__members__:
                names = ", ".join(Method.__members__).lower()
                raise ArgumentError(f"there is no method called {self.method!r}; there are {names}")
            object.__setattr__(self, "method", Method[self.method.upper()])


def search_options_to_c(options: SearchOptions | None) -> Any:
    if options is None:
        return None
    return ctypes.pointer(convert.options(quick.settle_search_options_init, **vars(expect(options, SearchOptions))))


class Progress(NamedTuple):
    generation: int
    generations: int
    best_cost: float
    mean_cost: float


class Layout(NamedTuple):
    sites: NDArray[np.int32]
    cost: float


class Place(NamedTuple):
    """The best layout that was found in one part of the terrain. Search `area` alone to settle there."""

    cost: float
    worship: tuple[int, int]
    area: Area


def place_from_c(place: Any) -> Place:
    return Place(place.cost, (place.worship.x, place.worship.z), area_from_c(place.area))


def choose_seed(seed: int | None) -> int:
    if seed is not None:
        return convert.integer(seed, ctypes.c_uint64, "seed")
    drawn = ctypes.c_uint64()
    check(quick.settle_seed_draw, drawn)
    return drawn.value


class Search(Handle):
    """A population of layouts. Its fitness and terrain cannot change until it is closed."""

    _free = quick.settle_search_free
    _forbids_changes = True

    def __init__(
        self,
        fitness: Fitness,
        *,
        houses: int = DEFAULT_HOUSES,
        seed: int | None = None,
        options: SearchOptions | None = None,
    ) -> None:
        super().__init__(expect(fitness, Fitness))
        self.fitness = fitness
        self.seed = choose_seed(seed)
        self._houses = convert.integer(houses, ctypes.c_uint32, "houses")
        figures = search_options_to_c(options)
        with Call(fitness, fitness.terrain):
            check(slow.settle_search_create, fitness._pointer, self._houses, self.seed, figures, self._pointer)

    def step(self) -> Progress:
        """Makes one generation, even past the planned number."""
        with Call(changes=(self,)):
            check(slow.settle_search_step, self._pointer)
        return self.progress

    def __iter__(self) -> Iterator[Progress]:
        """Steps through the generations that remain."""
        while (now := self.progress).generation < now.generations:
            yield self.step()

    def run(self, progress: ProgressCallback | None = None) -> None:
        """Makes the generations that remain. A search that was stopped can still be read or resumed."""
        with Call(changes=(self,)):
            check(slow.settle_search_run, self._pointer, progress_callback(progress), None)

    @property
    def progress(self) -> Progress:
        now = c.settle_search_progress()
        quick.settle_search_get_progress(self._live(), now)
        return Progress(now.generation, now.generations, now.best_cost, now.mean_cost)

    def best(self) -> Layout:
        """Returns the cheapest valid layout seen, or raises NoRoomError."""
        sites, cost = self._blank_sites(), ctypes.c_double()
        check(quick.settle_search_get_best, self._live(), sites, cost)
        return Layout(np.frombuffer(sites, np.int32).reshape(-1, 2), cost.value)

    def places(self) -> list[tuple[Place, NDArray[np.int32]]]:
        """Returns the distinct places that have a valid layout, cheapest first, each with its sites."""
        found = []
        for rank in range(quick.settle_search_count_places(self._live())):
            sites, place = self._blank_sites(), c.settle_place()
            check(quick.settle_search_get_place, self._live(), rank, sites, place)
            found.append((place_from_c(place), np.frombuffer(sites, np.int32).reshape(-1, 2)))
        return found

    def _blank_sites(self) -> Any:
        return (c.settle_site * (self._houses + 1))()
