"""Calls that take time or come back into Python, and how exceptions and Ctrl-C get through the C between."""

import functools
import signal
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from . import _c as c
from ._handle import Handle, lock

ProgressCallback = Callable[[int, int], object]

# Those whose handlers commonly raise.
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGALRM") if hasattr(signal, name)]


class _Running(threading.local):
    call: "Call | None" = None


_running = _Running()


class Call:
    """Surrounds a call into C. It holds the handles in use, and raises on exit what a callback raised."""

    def __init__(self, *reads: Handle | None, changes: tuple[Handle, ...] = (), calls_back: bool = True) -> None:
        self.changes = changes
        self.thread = threading.get_ident()
        self._reads = [handle for handle in reads if handle is not None]
        self._calls_back = calls_back
        self._failure: BaseException | None = None
        self._is_in_callback = False
        self._handlers: dict[int, Callable[[int, FrameType | None], Any]] = {}

    def __enter__(self) -> None:
        self._outer = _running.call
        self._held: list[Handle] = []
        try:
            if self._calls_back and threading.current_thread() is threading.main_thread():
                self._catch_signals()
            with lock:
                for handle in self.changes:
                    handle._idle()
                for handle in self._reads:
                    handle._live()
                self._held = [*self._reads, *self.changes]
                for handle in self._held:
                    handle._calls = [*handle._calls, self]
            _running.call = self
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        _running.call = self._outer
        with lock:
            for handle in self._held:
                handle._calls = [call for call in handle._calls if call is not self]
        for number, handler in self._handlers.items():
            if signal.getsignal(number) == self._on_signal:
                signal.signal(number, handler)
        if self._failure is not None:
            context = self._failure.__context__
            try:
                raise self._failure
            finally:
                self._failure.__context__ = context  # Raising it here made that the library's CancelledError.
                self._failure = None

    def _catch_signals(self) -> None:
        """A signal that arrives during C is handled as the next callback starts, before any `try` can begin. ctypes
        would print the exception and drop it, so the handlers are wrapped to keep it."""
        for number in _SIGNALS:
            if callable(handler := signal.getsignal(number)):
                self._handlers[number] = handler
                signal.signal(number, self._on_signal)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        try:
            self._handlers[number](number, frame)
        except BaseException as failure:
            if self._is_in_callback:
                raise
            self._failure = failure


def _call_back(function: Callable[..., object], _user: object, *arguments: object) -> bool:
    call = _running.call
    assert call, "C called back outside a Call"
    if call._failure is not None:
        return False
    try:
        call._is_in_callback = True
        result = function(*arguments)
        call._is_in_callback = False
    except BaseException as failure:
        call._is_in_callback = False
        call._failure = failure
        return False
    return result is not False and result is not np.False_ and call._failure is None


def callback(prototype: Any, function: Callable[..., object]) -> Any:
    """Makes a C callback that drops the user pointer, and stops the work if `function` raises or returns False."""
    return prototype(functools.partial(_call_back, function))


_HEED_SIGNALS = callback(c.settle_progress_fn, lambda done, total: None)


def progress_callback(progress: ProgressCallback | None) -> Any:
    """There is always one, as it is where Ctrl-C takes effect."""
    return _HEED_SIGNALS if progress is None else callback(c.settle_progress_fn, progress)
