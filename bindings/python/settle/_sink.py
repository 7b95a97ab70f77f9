"""Where blocks can be sent."""

import ctypes
from collections.abc import Callable
from typing import Any, NamedTuple

from . import _c as c
from ._call import callback
from ._handle import Handle
from ._library import slow
from .blocks import Blocks, blocks_from_c
from .world import World

Sink = Callable[[Blocks], object] | World


class NativeSink(NamedTuple):
    function: Any
    user: Any
    changes: tuple[Handle, ...]


def sink_to_c(sink: Sink, data_version: int) -> NativeSink:
    if isinstance(sink, World):
        return NativeSink(ctypes.cast(slow.settle_world_take_blocks, c.settle_sink_fn), sink._live(), (sink,))
    if not callable(sink):
        raise TypeError(f"a sink must be a function or a World, not {type(sink).__name__}")
    take = sink
    return NativeSink(callback(c.settle_sink_fn, lambda batch: take(blocks_from_c(batch[0], data_version))), None, ())
