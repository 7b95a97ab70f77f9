"""Loads the package's own copy of the library."""

import ctypes
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import _c as c
from .errors import BY_STATUS, SettleError


def _load(loader: type[ctypes.CDLL]) -> Any:
    try:
        library = loader(str(Path(__file__).with_name(c.LIBRARY)))
    except OSError as error:
        raise ImportError(f"cannot load libsettle: {error}") from error
    for name, (result, parameters) in c.FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters
    return library


# This keeps the interpreter's lock, so that no other thread can close a handle meanwhile.
quick = _load(ctypes.PyDLL)
# This lets other threads run. Use it inside a Call.
slow = _load(ctypes.CDLL)


def check(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function whose last parameter is an error, and raises that."""
    error = c.settle_error()
    if status := function(*arguments, error):
        raise BY_STATUS.get(status, SettleError)(error.message.decode(errors="replace"))


def list_names(get_name: Callable[..., bytes | None], *arguments: object) -> tuple[str, ...]:
    """Collects from a function that takes an index last, and returns NULL past the end."""
    names = (get_name(*arguments, index) for index in itertools.count())
    return tuple(name.decode() for name in itertools.takewhile(bool, names) if name)
