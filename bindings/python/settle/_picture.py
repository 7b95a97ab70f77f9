"""Room for C to draw in."""

import ctypes

import numpy as np
from numpy.typing import NDArray

from ._convert import integer
from .errors import ArgumentError


def blank_picture(width: int, height: int) -> NDArray[np.uint8]:
    shape = integer(height, ctypes.c_int32, "height"), integer(width, ctypes.c_int32, "width"), 3
    try:
        return np.empty(shape, np.uint8)
    except (MemoryError, ValueError):
        raise ArgumentError(f"there can be no picture of {width} by {height} pixels") from None
