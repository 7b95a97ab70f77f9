"""The life of a handle: what it borrows, who is using it, and when it is freed."""

import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, TypeVar

from .errors import ClosedError, InUseError

if TYPE_CHECKING:
    from ._call import Call

# Makes looking at a handle's calls, and then acting, one step.
lock = threading.RLock()


class Handle:
    """Something that the library allocated. It is freed by `close`, by `with`, or once nothing refers to it."""

    _free: ClassVar[Any]
    _pointer: Any = None
    _forbids_changes: ClassVar[bool] = False  # To whatever it borrows.

    def __init__(self, lender: "Handle | None" = None) -> None:
        """Starts with a null pointer, for a `_create` function to fill."""
        self._lender = lender
        self._borrowers: weakref.WeakSet[Handle] = weakref.WeakSet()
        self._calls: list[Call] = []
        self._callbacks: list[object] = []  # C holds these for as long as the handle lives.
        self._pointer = self._free.argtypes[0]()
        if lender is not None:
            with lock:
                lender._borrowers.add(self)

    @property
    def closed(self) -> bool:
        return not self._pointer

    def close(self) -> None:
        """Frees it, after closing every handle that borrows it. Closing twice is fine."""
        with lock:
            family = [*self._descendants(), self]
            if any(handle._calls for handle in family):
                raise InUseError(f"a running call is using the {type(self).__name__}")
            for handle in family:
                handle._release()

    def __enter__(self) -> Self:
        self._live()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self._release()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")

    def _release(self) -> None:
        pointer, self._pointer = self._pointer, None
        if pointer:
            self._free(pointer)
        self._lender = None
        self._callbacks = []

    def _descendants(self) -> Iterator["Handle"]:
        for borrower in list(self._borrowers):
            yield from borrower._descendants()
            yield borrower

    def _live(self) -> Any:
        """Returns the pointer, for reading."""
        for call in self._calls:
            if self in call.changes and call.thread != threading.get_ident():
                raise InUseError(f"another thread is using the {type(self).__name__}")
        if not self._pointer:
            raise ClosedError(f"the {type(self).__name__} is closed")
        return self._pointer

    def _idle(self) -> Any:
        """Returns the pointer, if no call is using it."""
        if self._calls:
            raise InUseError(f"a running call is using the {type(self).__name__}")
        return self._live()

    def _changeable(self) -> Any:
        """Returns the pointer, if no call or search is using it."""
        if self._borrowers and any(other._forbids_changes and not other.closed for other in self._descendants()):
            raise InUseError(f"close the Search before changing its {type(self).__name__}")
        return self._idle()


Kind = TypeVar("Kind")


def expect(value: object, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}")
    return value


def one_or_more(given: Kind | Sequence[Kind]) -> list[Kind]:
    return list(given) if isinstance(given, Iterable) else [given]


def pointers(handles: Sequence[Handle], kind: type[Handle]) -> Any:
    """Returns an array for C, which ends with a null pointer."""
    return (kind._free.argtypes[0] * (len(handles) + 1))(*(expect(handle, kind)._live() for handle in handles))
