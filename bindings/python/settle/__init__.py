"""Puts a village into any Minecraft landscape: NumPy arrays in, and blocks, files and pictures out."""

from . import _library
from .atlas import Atlas
from .blocks import Blocks, Book, Chest, Entity, Item, Sign
from .buildings import Building, HouseBuilder, Part, WorshipBuilder
from .canvas import Canvas, Export, Format
from .errors import (
    ArgumentError,
    BusyError,
    CancelledError,
    ClosedError,
    DamagedError,
    FileError,
    InUseError,
    NoBuildError,
    NoLandError,
    NoRoomError,
    OutOfMemoryError,
    SettleError,
    UnsupportedError,
)
from .fitness import PLOT, Evaluation, Fitness
from .geometry import Area, Box, Direction, Position
from .palettes import Palettes
from .road import Road, road_area
from .search import MAX_HOUSES, Layout, Method, Place, Progress, Search, SearchOptions
from .states import (
    NEWEST_DATA_VERSION,
    OLDEST_DATA_VERSION,
    UNKNOWN_STATE,
    data_version,
    format_state,
    parse_state,
    release_name,
)
from .terrain import Column, Columns, Terrain
from .undo import Kept, KeptReason, Undo
from .village import Layer, Village, draw_map, generate, plan
from .world import World

__version__: str = _library.quick.settle_version_get().decode()

__all__ = [
    "Area",
    "ArgumentError",
    "Atlas",
    "Blocks",
    "Book",
    "Box",
    "Building",
    "BusyError",
    "CancelledError",
    "Canvas",
    "Chest",
    "ClosedError",
    "Column",
    "Columns",
    "DamagedError",
    "Direction",
    "Entity",
    "Evaluation",
    "Export",
    "FileError",
    "Fitness",
    "Format",
    "HouseBuilder",
    "InUseError",
    "Item",
    "Kept",
    "KeptReason",
    "Layer",
    "Layout",
    "MAX_HOUSES",
    "Method",
    "NEWEST_DATA_VERSION",
    "NoBuildError",
    "NoLandError",
    "NoRoomError",
    "OLDEST_DATA_VERSION",
    "OutOfMemoryError",
    "PLOT",
    "Palettes",
    "Part",
    "Place",
    "Position",
    "Progress",
    "Road",
    "Search",
    "SearchOptions",
    "SettleError",
    "Sign",
    "Terrain",
    "UNKNOWN_STATE",
    "Undo",
    "UnsupportedError",
    "Village",
    "World",
    "WorshipBuilder",
    "data_version",
    "draw_map",
    "format_state",
    "generate",
    "parse_state",
    "plan",
    "release_name",
    "road_area",
]
