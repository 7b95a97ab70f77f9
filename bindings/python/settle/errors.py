"""The exceptions: one for each status of the library, and two for the misuse of a handle."""

from . import _c as c


class SettleError(Exception):
    """The base of all the others."""


class ArgumentError(SettleError, ValueError):
    """An argument is out of range, or has the wrong shape."""


class OutOfMemoryError(SettleError, MemoryError):
    """An allocation failed."""


class NoRoomError(SettleError):
    """There is no valid layout, or a building does not fit."""


class CancelledError(SettleError):
    """A callback returned False."""


class FileError(SettleError, OSError):
    """A file could not be read or written."""


class DamagedError(SettleError):
    """A file does not hold what its format demands."""


class UnsupportedError(SettleError):
    """A file is of a version that the library cannot use, or past a limit."""


class BusyError(SettleError):
    """Another program has the world open."""


class NoLandError(SettleError):
    """The game has not finished generating any land there."""


class NoBuildError(SettleError):
    """There is no build to undo."""


class ClosedError(SettleError, ValueError):
    """The handle has been closed."""


class InUseError(SettleError, RuntimeError):
    """A running call or an open search is using the handle."""


BY_STATUS: dict[int, type[SettleError]] = {
    c.SETTLE_ERROR_ARGUMENT: ArgumentError,
    c.SETTLE_ERROR_MEMORY: OutOfMemoryError,
    c.SETTLE_ERROR_NO_ROOM: NoRoomError,
    c.SETTLE_ERROR_CANCELLED: CancelledError,
    c.SETTLE_ERROR_IO: FileError,
    c.SETTLE_ERROR_DAMAGED: DamagedError,
    c.SETTLE_ERROR_UNSUPPORTED: UnsupportedError,
    c.SETTLE_ERROR_BUSY: BusyError,
    c.SETTLE_ERROR_NO_LAND: NoLandError,
    c.SETTLE_ERROR_NO_BUILD: NoBuildError,
}
