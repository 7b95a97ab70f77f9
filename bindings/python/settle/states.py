"""Block states as numbers, and the game versions that they are named for."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c as c
from . import _convert as convert
from ._library import check, quick
from .errors import ArgumentError
from .geometry import box_from_c

UNKNOWN_STATE: int = c.SETTLE_STATE_UNKNOWN
OLDEST_DATA_VERSION: int = c.SETTLE_OLDEST_DATA_VERSION
NEWEST_DATA_VERSION: int = c.SETTLE_NEWEST_DATA_VERSION

# A DataVersion, or the name of a release such as "1.21.4".
Version = int | str


def data_version(version: Version) -> int:
    """Returns the DataVersion of a release such as "1.21.4". A number is taken to be one already."""
    if not isinstance(version, str):
        return convert.integer(version, ctypes.c_int32, "version")
    found = ctypes.c_int32()
    check(quick.settle_release_find, convert.text(version, "version"), found)
    return found.value


def release_name(version: Version) -> str:
    """Returns the name of the last release that is no later than a DataVersion."""
    return str(quick.settle_release_get_name(data_version(version)), "utf-8")


def parse_state(text: str) -> int:
    """Returns the number for text such as `oak_stairs[facing=east]`. It may change with the library's release."""
    state = c.settle_state()
    check(quick.settle_state_parse, convert.text(text, "a state"), state)
    return int(state.value)


def format_state(state: int | np.integer[Any], version: Version = NEWEST_DATA_VERSION) -> str:
    """Spells a state as a game version does, with a substitute for a block that it lacks."""
    text = ctypes.create_string_buffer(c.SETTLE_STATE_TEXT_SIZE)
    check(quick.settle_state_format, convert.integer(state, c.settle_state, "state"), data_version(version), text)
    return text.value.decode()


def distinct_states(states: ArrayLike) -> tuple[list[int], NDArray[np.intp]]:
    """Returns each state once, and an array of indexes into those with the shape of `states`."""
    array = convert.integers(states, c.settle_state, "states")
    distinct, indexes = np.unique(array, return_inverse=True)
    return distinct.tolist(), indexes.reshape(array.shape)


def unknown_states(box: Any) -> NDArray[np.uint32]:
    """Returns an array for C to read a box into."""
    shape = box_from_c(box).shape
    if min(shape) < 1:
        raise ArgumentError("a box must have its lowest corner first")
    try:
        return np.zeros(shape, np.uint32)  # UNKNOWN_STATE is zero, and costs no memory until it is touched.
    except (MemoryError, ValueError):
        raise ArgumentError(f"a box of the shape {shape} is too large to read") from None
