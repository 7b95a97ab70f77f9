"""Which materials a building takes in which biome, and modules of your own."""

from __future__ import annotations

import ctypes
import itertools
import operator
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c as c
from ._convert import PathLike, decode, integer, optional_text, text
from ._handle import Handle
from ._library import check, list_names, quick
from .states import distinct_states


class Palettes(Handle):
    """Named sets of block swaps and the biomes that use them, starting with the built-in ones."""

    _free = quick.settle_palettes_free

    def __init__(self) -> None:
        self._known: dict[tuple[str, int], int] = {}  # A call into C takes twenty times as long as the lookup there.
        super().__init__()
        check(quick.settle_palettes_create, self._pointer)

    @property
    def names(self) -> tuple[str, ...]:
        return list_names(quick.settle_palettes_get_name, self._live())

    @property
    def biomes(self) -> tuple[str, ...]:
        return list_names(quick.settle_palettes_get_biome_name, self._live())

    @property
    def styles(self) -> tuple[str, ...]:
        return list_names(quick.settle_palettes_get_style_name, self._live())

    def find(self, biome: str) -> str:
        """Returns the name of a biome's palette. An unknown biome is judged by the words in its name."""
        name: bytes = quick.settle_palettes_find(self._live(), text(biome, "biome"))
        return name.decode()

    def swaps(self, palette: str) -> dict[str, str]:
        """Returns the block that each block becomes."""
        found, old, new = {}, ctypes.c_char_p(), ctypes.c_char_p()
        for index in itertools.count():
            check(quick.settle_palettes_get_swap, self._live(), text(palette, "palette"), index, old, new)
            if old.value is None or new.value is None:
                break
            found[old.value.decode()] = new.value.decode()
        return found

    def convert(self, palette: str, state: int | np.integer[Any]) -> int:
        """Converts one state by a palette."""
        key = palette, operator.index(state)
        if (known := self._known.get(key)) is None:
            number, converted = integer(state, c.settle_state, "state"), c.settle_state()
            check(quick.settle_palettes_convert, self._live(), text(palette, "palette"), number, converted)
            known = self._known[key] = converted.value
        return known

    def convert_array(self, palette: str, states: ArrayLike) -> NDArray[np.uint32]:
        """Converts an array of any shape, with one call for each distinct state."""
        distinct, indexes = distinct_states(states)
        return np.array([self.convert(palette, state) for state in distinct], np.uint32)[indexes]

    def style(self, palette: str) -> str | None:
        """Returns the style of a palette's biomes, or None if they go along with their neighbours."""
        style = ctypes.c_char_p()
        check(quick.settle_palettes_get_style, self._live(), text(palette, "palette"), style)
        return decode(style.value)

    def add(self, palette: str, base: str | None = None) -> None:
        """Adds a palette, empty or as a copy of `base`."""
        check(quick.settle_palettes_add, self._changeable(), text(palette, "palette"), optional_text(base, "base"))

    def set_swap(self, palette: str, old: str, new: str) -> None:
        """Swaps one block for another, or a family for another, as with `oak_*` and `cherry_*`."""
        names = text(palette, "palette"), text(old, "old"), text(new, "new")
        check(quick.settle_palettes_set_swap, self._changeable(), *names)

    def set_style(self, palette: str, style: str | None) -> None:
        names = text(palette, "palette"), optional_text(style, "style")
        check(quick.settle_palettes_set_style, self._changeable(), *names)

    def set_biome(self, biome: str, palette: str) -> None:
        check(quick.settle_palettes_set_biome, self._changeable(), text(biome, "biome"), text(palette, "palette"))

    def add_modules(self, modules: str, *, style: str | None = None, name: str = "modules") -> None:
        """Adds the text of a file of modules to one style, which may be new, or to all. `name` is the file's."""
        texts = optional_text(style, "style"), text(name, "name"), text(modules, "modules")
        check(quick.settle_palettes_add_modules, self._changeable(), *texts)

    def load_modules(self, path: PathLike, *, style: str | None = None) -> None:
        """As `add_modules`, from a file."""
        file = Path(os.fsdecode(path))
        self.add_modules(file.read_text(encoding="utf-8"), style=style, name=file.name)

    def _changeable(self) -> Any:
        self._known.clear()
        return super()._changeable()

    def _release(self) -> None:
        self._known.clear()
        super()._release()
