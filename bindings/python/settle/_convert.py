"""Python values to C and back. ctypes and NumPy both wrap numbers around silently, so each is checked here."""

import ctypes
import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import ArgumentError

PathLike = str | bytes | os.PathLike[str] | os.PathLike[bytes]

_DTYPES: dict[Any, Any] = {
    kind: np.dtype(kind) for kind in (ctypes.c_uint16, ctypes.c_int32, ctypes.c_uint32, ctypes.c_uint64)
}
_RANGES = {kind: (np.iinfo(dtype).min, np.iinfo(dtype).max) for kind, dtype in _DTYPES.items()}


def integer(value: Any, kind: Any, name: str) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    least, most = _RANGES[kind]
    if not least <= number <= most:
        raise ArgumentError(f"{name} is out of range: {number}")
    return number


def real(value: Any, name: str) -> float:
    try:
        return ctypes.c_double(value).value
    except TypeError:
        raise TypeError(f"{name} must be a number, not {type(value).__name__}") from None


def text(value: str, name: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if "\0" in value:
        raise ArgumentError(f"{name} holds a null character")
    return value.encode()


def optional_text(value: str | None, name: str) -> bytes | None:
    return None if value is None else text(value, name)


def texts(values: Sequence[str], name: str, *, ends_with_null: bool = False) -> Any:
    if isinstance(values, str):
        raise TypeError(f"{name} must be a sequence of strings, not one string")
    return (ctypes.c_char_p * (len(values) + ends_with_null))(*(text(value, name) for value in values))


def path(value: PathLike) -> bytes:
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ArgumentError("the path holds a null character")
    return encoded


def decode(value: bytes | None) -> str | None:
    return None if value is None else value.decode(errors="replace")


def fill(struct: Any, **values: Any) -> Any:
    """Sets the fields of a struct, but for those given as None, and returns it."""
    kinds = dict(struct._fields_)
    for name, value in values.items():
        if value is None:
            continue
        kind = kinds[name]
        if kind in _RANGES:
            value = integer(value, kind, name)
        elif kind is ctypes.c_double:
            value = real(value, name)
        elif kind is ctypes.c_char_p:
            value = text(value, name)
        setattr(struct, name, value)
    return struct


def options(init: Any, /, **values: Any) -> Any:
    """Returns the struct that an `_init` function fills, with some fields changed."""
    struct = init.argtypes[0]._type_()
    init(struct, ctypes.sizeof(struct))
    return fill(struct, **values)


def check_shape(array: NDArray[Any], shape: tuple[int | str, ...], name: str) -> None:
    """A string in `shape` stands for any length."""
    if array.ndim == len(shape):
        for length, wanted in zip(array.shape, shape):
            if length != wanted and not isinstance(wanted, str):
                break
        else:
            return
    raise ArgumentError(f"{name} must have the shape ({', '.join(map(str, shape))}), not {array.shape}")


def integers(values: ArrayLike, kind: Any, name: str, shape: tuple[int | str, ...] | None = None) -> NDArray[Any]:
    """Returns an aligned array in C order, which is `values` itself if that will do."""
    array, dtype = np.asarray(values), _DTYPES[kind]
    if shape is not None:
        check_shape(array, shape, name)
    if array.dtype != dtype and array.size:
        if array.dtype.kind == "f":
            if not np.isfinite(array).all():
                raise ArgumentError(f"{name} holds a NaN or an infinity")
            if (array != np.rint(array)).any():
                raise TypeError(f"{name} must hold whole numbers; round an array h with np.rint(h).astype(int)")
        elif array.dtype.kind not in "iu":
            raise TypeError(f"{name} must hold integers of at most 64 bits, not {array.dtype}")
        if not np.can_cast(array.dtype, dtype):
            integer(int(array.min()), kind, name)
            integer(int(array.max()), kind, name)
    return array.astype(dtype, order="C", copy=not array.flags.aligned)


def mask(values: ArrayLike, name: str, shape: tuple[int, ...]) -> NDArray[np.uint8]:
    array = np.asarray(values)
    check_shape(array, shape, name)
    if array.dtype.kind not in "biu":
        raise TypeError(f"{name} must hold booleans or integers, not {array.dtype}")
    return np.ascontiguousarray(array, dtype=np.bool_).view(np.uint8)


def address(array: NDArray[Any]) -> Any:
    """Returns a pointer that keeps the array alive."""
    return array.ctypes.data_as(ctypes.POINTER(np.ctypeslib.as_ctypes_type(array.dtype)))


def records(pointer: Any, count: int, dtype: np.dtype[np.void]) -> NDArray[np.void]:
    """Returns a read-only copy of an array of structs."""
    return np.frombuffer(ctypes.string_at(pointer, count * dtype.itemsize), dtype)
