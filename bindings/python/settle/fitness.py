"""What a layout of sites costs."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c as c
from . import _convert as convert
from ._call import Call, callback
from ._handle import Handle, expect
from ._library import check, list_names, quick
from .errors import ArgumentError
from .terrain import Terrain

# The fields are x, z, side, level, earthwork, outside and drowned.
PLOT: np.dtype[np.void] = np.dtype(c.settle_plot)
_INT32 = np.dtype(np.int32)

# Is given an array of PLOT with the worship place first, and returns a finite value, lower for better.
Term = Callable[[NDArray[np.void]], SupportsFloat]


class Evaluation(NamedTuple):
    cost: float
    terms: dict[str, float]  # Unweighted.


class _HasSites(Protocol):
    @property
    def sites(self) -> NDArray[np.int32]: ...


# A row of x and z for each plot, or a Layout or a Village.
Sites = ArrayLike | _HasSites


def sites_to_c(layout: Sites) -> Any:
    sites: Any = getattr(layout, "sites", layout)
    # The general checks take as long as a term does.
    if not (type(sites) is np.ndarray and sites.dtype is _INT32 and sites.ndim == 2 and sites.shape[1] == 2):
        sites = convert.integers(sites, ctypes.c_int32, "sites", ("sites", 2))
    return (c.settle_site * len(sites)).from_buffer_copy(sites.tobytes())


class Fitness(Handle):
    """Weighted terms over a terrain, whose sum is a layout's cost: lower is better. `add_term` adds your own.

    A layout is a row of x and z for each plot's corner, the worship place first. A Layout or a Village will also do.
    """

    _free = quick.settle_fitness_free

    def __init__(
        self,
        terrain: Terrain,
        *,
        weights: Mapping[str, float] | None = None,
        house_side: int | None = None,
        worship_side: int | None = None,
        gap: int | None = None,
        wet_earthwork: int | None = None,
        wet_corners: int | None = None,
        lof_neighbours: int | None = None,
        quiet_radius: int | None = None,
        climb: float | None = None,
        lof_threshold: float | None = None,
        lof_least_reach: float | None = None,
    ) -> None:
        """The figures are those of `settle_fitness_options`, and None leaves the default."""
        super().__init__(expect(terrain, Terrain))
        self.terrain = terrain
        options = convert.options(
            quick.settle_fitness_options_init,
            house_side=house_side,
            worship_side=worship_side,
            gap=gap,
            wet_earthwork=wet_earthwork,
            wet_corners=wet_corners,
            lof_neighbours=lof_neighbours,
            quiet_radius=quiet_radius,
            climb=climb,
            lof_threshold=lof_threshold,
            lof_least_reach=lof_least_reach,
        )
        check(quick.settle_fitness_create, terrain._live(), options, self._pointer)
        self._numbers = {
            name: n for n, name in enumerate(list_names(quick.settle_fitness_get_term_name, self._pointer))
        }
        for name, weight in (weights or {}).items():
            self.set_weight(name, weight)

    @property
    def weights(self) -> dict[str, float]:
        """A copy of each term's weight, by name."""
        return {name: quick.settle_fitness_get_weight(self._live(), number) for name, number in self._numbers.items()}

    def set_weight(self, term: str, weight: float) -> None:
        check(quick.settle_fitness_set_weight, self._changeable(), self._number(term), convert.real(weight, "weight"))

    def add_term(self, name: str, term: Term, weight: float = 1) -> None:
        """Adds a term written in Python. The cost gains `weight * term(plots)`, and lower is better.

        `term` is called for each layout tried, invalid ones too, and returns a finite number. `plots` is a read-only
        array of PLOT records, the worship place first and then the houses, with these fields:

            x, z       the lowest corner, in world coordinates
            side       columns along each side
            level      the mean height, rounded
            earthwork  blocks to add or remove to level it
            outside    1 if it leaves the terrain or holds a blocked column; level, earthwork and drowned are then 0
            drowned    1 if too many of its corners are wet

        A plot that is `outside` may lie off the terrain, so skip it or clip its position before indexing an array. The
        built-in terms already penalise it. `weight` is from 0 to 1e12, and `set_weight` changes it.

            fitness.add_term("high", lambda plots: -plots["level"][1:].mean(), weight=50)
        """
        if not callable(term):
            hint = "; the order is add_term(name, term, weight), unlike in C" if callable(weight) else ""
            raise TypeError(f"term must be a function, not {type(term).__name__}{hint}")

        def evaluate(plots: Any, count: int, value: Any) -> None:
            value[0] = convert.real(term(convert.records(plots, count, PLOT)), f"the value of the term {name}")

        function, number = callback(c.settle_term_fn, evaluate), quick.settle_fitness_count_terms(self._live())
        arguments = convert.text(name, "name"), convert.real(weight, "weight"), function, None
        check(quick.settle_fitness_add_term, self._changeable(), *arguments)
        self._callbacks.append(function)
        self._numbers[name] = number

    def evaluate(self, sites: Sites) -> Evaluation:
        """Returns the weighted cost of a layout, and every term."""
        layout, cost, terms = sites_to_c(sites), ctypes.c_double(), (ctypes.c_double * len(self._numbers))()
        self._run(quick.settle_fitness_evaluate, layout, len(layout), cost, terms)
        return Evaluation(cost.value, dict(zip(self._numbers, terms[:])))

    def term(self, term: str, sites: Sites) -> float:
        """Returns one term of a layout, unweighted."""
        layout, value = sites_to_c(sites), ctypes.c_double()
        evaluate, number = quick.settle_fitness_evaluate_term, self._number(term)
        # Only a caller's term calls back, and only a failure needs its message.
        if number >= c.SETTLE_TERM_COUNT or evaluate(self._live(), number, layout, len(layout), value, None):
            self._run(evaluate, number, layout, len(layout), value)
        return value.value

    def _run(self, function: Any, *arguments: object) -> None:
        if self._callbacks:
            with Call(self, self.terrain):
                check(function, self._pointer, *arguments)
        else:  # A Call would take longer than the work.
            check(function, self._live(), *arguments)

    def _number(self, term: str) -> int:
        if term not in self._numbers:
            raise ArgumentError(f"there is no term called {term!r}; there are {', '.join(self._numbers)}")
        return self._numbers[term]
