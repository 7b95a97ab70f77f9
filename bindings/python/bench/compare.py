"""Times the installed package against the same calls from C, in one process and on one copy of the library."""

import ctypes
import functools
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import settle
from settle import _c
from settle._convert import address

HERE = Path(__file__).resolve().parent
ROUNDS = 41
Work = Callable[[int], float]


def load_native() -> Any:
    ctypes.CDLL(str(Path(settle.__file__).with_name(_c.LIBRARY)), ctypes.RTLD_GLOBAL)
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-O2", "-shared", "-fPIC", f"-I{HERE.parents[2]}/include"]
        subprocess.run(["cc", *flags, HERE / "native.c", "-o", f"{folder}/native.so"], check=True)
        native = ctypes.CDLL(f"{folder}/native.so")
    for function in native.village, native.term, native.house, native.palette:
        function.restype = ctypes.c_double
    return native


def race(name: str, in_c: Work, in_python: Work, repeats: int = 1) -> None:
    """Prints medians of processor time. The two take turns at going first, and each round has its own seed."""
    times: dict[Work, list[float]] = {in_c: [], in_python: []}
    for seed in range(ROUNDS):
        results = set()
        for work in (in_c, in_python) if seed % 2 else (in_python, in_c):
            start = time.process_time()
            results.add(work(seed))
            times[work].append((time.process_time() - start) * 1e6 / repeats)
        if len(results) > 1:
            raise SystemExit(f"{name}: C and Python disagree: {results}")
    ratio = statistics.median(python / c for c, python in zip(*times.values()))
    c, python = map(statistics.median, times.values())
    print(f"{name:44} C {c:10.3f} us   Python {python:10.3f} us   {ratio:6.2f}x")


def hills(side: int) -> Any:
    z, x = np.ogrid[:side, :side]
    return np.rint(70 + 6 * np.sin(x / 19) * np.cos(z / 27) + 2 * np.sin((x + z) / 11)).astype(np.int32)


def village_in_c(native: Any, height: Any, seed: int) -> float:
    return float(native.village(address(height), len(height), ctypes.c_uint64(seed)))


def village_in_python(height: Any, seed: int) -> float:
    batches: list[settle.Blocks] = []
    settle.generate(settle.Terrain(height), batches.append, seed=seed)
    return sum(map(len, batches))


def race_villages(native: Any) -> None:
    for side in 96, 256, 1024, 2048:
        height = hills(side)
        for given in height, height.astype(np.int64):
            in_c, in_python = (
                functools.partial(village_in_c, native, height),
                functools.partial(village_in_python, given),
            )
            race(f"a village on {side} x {side} of {given.dtype}", in_c, in_python)


def race_parts(native: Any) -> None:
    terrain = settle.Terrain(hills(256))
    fitness, sites = settle.Fitness(terrain), settle.plan(terrain, seed=1).sites
    race(
        "one term",
        lambda _: native.term(fitness._live(), address(sites), len(sites), 1000),
        lambda _: [fitness.term("earthwork", sites) for _ in range(1000)][-1],
        1000,
    )
    builder = settle.HouseBuilder()
    race(
        "one house",
        lambda _: native.house(builder._live(), 20),
        lambda _: [builder.build(settle.Canvas(), seed=seed).top.y for seed in range(20)][-1],
        20,
    )
    palettes, states = settle.Palettes(), settle.plan(terrain, seed=1).build().blocks().states
    numbers = states[:1000].tolist()
    race(
        "a palette lookup, repeated",
        lambda _: native.palette(palettes._live(), b"desert", address(states), len(numbers)),
        lambda _: [palettes.convert("desert", state) for state in numbers][-1],
        len(numbers),
    )
    race(
        f"a palette lookup in an array of {len(states)}",
        lambda _: native.palette(palettes._live(), b"desert", address(states), len(states)),
        lambda _: int(palettes.convert_array("desert", states)[-1]),
        len(states),
    )


if __name__ == "__main__":
    race_villages(native := load_native())
    race_parts(native)
