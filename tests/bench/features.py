"""Times each feature through each interface, beside its floor: features.py BUILD [MATERIAL]. It needs the package."""

import ctypes
import gzip
import json
import os
import secrets
import sys
import tempfile
import zipfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

import floors
import numpy as np
import settle
from measure import copy_world, cpu, print_heading, print_row, run, spell_time, two_digits
from PIL import Image
from settle._call import Call
from settle._convert import address
from settle.geometry import area_to_c, box_to_c

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "command"))
from land import Land  # noqa: E402
from mock_game import MockGame  # noqa: E402

BUILD, MATERIAL = Path(sys.argv[1]).resolve(), Path(sys.argv[2]) if sys.argv[2:] else None
SETTLE = BUILD / "tools/settle"
SEED = secrets.randbits(32)  # So that nothing can have been tuned to the land or the villages.
VERSION = "1.21.4"
LITTLE_EFFORT = 0.1  # For a search that is not being timed.
HILLS = [(160, 11), (1024, 100)]  # The side, and the houses.
WORLDS = [("badlands-1.21.11", (-1024, 1024, -849, 1199), 11), ("icespikes-village-1.21.8", (-240, -208, 79, 111), 50)]
FORMATS = {
    "sponge2": (settle.Format.SPONGE_2, ".schem"),
    "sponge3": (settle.Format.SPONGE_3, ".schem"),
    "litematic": (settle.Format.LITEMATIC, ".litematic"),
    "structure": (settle.Format.STRUCTURE, ".nbt"),
    "datapack": (settle.Format.DATA_PACK, ".zip"),
}

scratch = tempfile.TemporaryDirectory(dir="/dev/shm")  # So that no stage of the command waits for a disk.
SCRATCH = Path(scratch.name)
ctypes.CDLL(settle._library.slow._name, ctypes.RTLD_GLOBAL)
run("cc", "-O3", "-shared", "-fPIC", f"-I{HERE.parents[1]}/include", HERE / "calls.c", "-o", BUILD / "bench-calls.so")
CALLS = ctypes.CDLL(str(BUILD / "bench-calls.so"))


class Row:
    """Gathers times by interface. All take their turn in each round, so that a slow spell falls on all."""

    def __init__(self, feature, subject):
        self.title, self.times = (feature, subject), defaultdict(list)

    def add(self, repeats=1, **times):
        for column, seconds in times.items():
            self.times[column].append(seconds / repeats)

    def print(self):
        times = {column: median(seconds) for column, seconds in self.times.items()}
        cells = [spell_time(times[column]) if column in times else "" for column in ("c", "command", "python", "floor")]
        floor = times.pop("floor")
        ratios = dict.fromkeys(two_digits(pick(times.values()) / floor) for pick in (min, max))
        print_row(*self.title, *cells, " to ".join(ratios))


def race(feature, subject, rounds, repeats=1, **columns):
    """Each column is a function from the round's seed to seconds."""
    row = Row(feature, subject)
    for seed in range(SEED, SEED + rounds):
        row.add(repeats, **{column: measure(seed) for column, measure in columns.items()})
    row.print()


def in_c(name, *arguments):
    def call():
        if status := getattr(CALLS, name)(*arguments):
            raise SystemExit(f"{name} failed in C with status {status}")

    return cpu(call)


def command(*words, **options):
    return run(SETTLE, *words, "--threads", 1, "--json", **options)


def share(name, whole):
    """The command times its stages by the clock, so they are scaled down if they add up to more than it ran for."""
    stages = json.loads(whole.output)["ms"]
    return stages[name] * min(1 / 1000, whole.seconds / sum(stages.values()))


def stage(name, *words):
    return share(name, command(*words))


def read_memory(array, repeats=20):
    return cpu(lambda: [array.max() for _ in range(repeats)]) / repeats


def write_memory(size, repeats=1):
    room = np.ones(size, np.uint8)
    return in_c("write_bytes", address(room), ctypes.c_size_t(size), repeats)


class Hills:
    """Fresh land, as arrays and as a heightmap, with a village on it."""

    def __init__(self, side, houses):
        random = np.random.default_rng(SEED)
        z, x = np.ogrid[:side, :side]
        waves = [(scale, *random.normal(size=2), random.uniform(0, 7)) for scale in (9, 14, 22, 35, 56, 90)]
        relief = sum(scale / 20 * np.sin((a * x + b * z) / scale + phase) for scale, a, b, phase in waves)
        self.heights, self.houses = np.rint(80 + relief).astype(np.int32), houses
        self.name = f"{houses} houses on {side:,} × {side:,}"
        self.terrain = settle.Terrain(self.heights)
        self.village = settle.plan(
            self.terrain, houses=houses, seed=SEED, search=settle.SearchOptions(effort=LITTLE_EFFORT)
        )
        self.canvas = self.village.build()
        self.picture = SCRATCH / f"hills{side}.png"
        Image.fromarray(self.heights.astype(np.uint8)).save(self.picture, compress_level=1)
        self.words = self.picture, "--houses", houses
        self.same_village = *self.words, "--seed", SEED, "--effort", LITTLE_EFFORT


def time_term(land, repeats=500):
    fitness, sites, plots = settle.Fitness(land.terrain), land.village.sites, land.village.plots.tobytes()
    race(
        "One term",
        f"{len(sites)} sites",
        11,
        repeats,
        c=lambda _: in_c("term", fitness._live(), address(sites), len(sites), repeats),
        python=lambda _: cpu(lambda: [fitness.term("earthwork", sites) for _ in range(repeats)]),
        floor=lambda _: in_c("read_plots", address(land.heights), len(land.heights), plots, len(sites), repeats),
    )


def time_lookup(land, is_array):
    palettes, states = settle.Palettes(), land.canvas.blocks().states
    converted, numbers = np.ones_like(states), states.tolist()
    one_by_one = partial(cpu, lambda: [palettes.convert("desert", state) for state in numbers])
    race(
        "A palette lookup",
        "in an array" if is_array else "one at a time",
        11,
        len(states),
        c=lambda _: in_c("look_up", palettes._live(), address(states), address(converted), len(states)),
        python=lambda _: cpu(palettes.convert_array, "desert", states) if is_array else one_by_one(),
        floor=lambda _: in_c("read_table", address(states), address(converted), len(states)),
    )


def time_building(kind, builder, repeats=20):
    handles = (builder._live(), None) if kind == "house" else (None, builder._live())
    builder.build(canvas := settle.Canvas(), seed=SEED)
    words = "export", "--building", kind, "-o", SCRATCH / "one.schem"
    race(
        "One building",
        "a house" if kind == "house" else "a worship place",
        11,
        repeats,
        c=lambda seed: in_c("house", *handles, ctypes.c_uint64(seed), repeats),
        command=lambda seed: repeats * stage("build", *words, "--seed", seed),
        python=lambda seed: cpu(lambda: [builder.build(settle.Canvas(), seed=seed + i) for i in range(repeats)]),
        floor=lambda _: write_memory(len(canvas) * ctypes.sizeof(settle._c.settle_block), repeats),
    )


def time_plan(land):
    race(
        "Plan",
        land.name,
        3,
        c=lambda seed: in_c("plan", land.terrain._live(), land.houses, ctypes.c_uint64(seed)),
        command=lambda seed: stage("search", "plan", *land.words, "--seed", seed),
        python=lambda seed: cpu(settle.plan, land.terrain, houses=land.houses, seed=seed),
        floor=lambda _: read_memory(land.heights),
    )


def read_export(path):
    if path.suffix != ".zip":
        return [gzip.decompress(path.read_bytes())]
    with zipfile.ZipFile(path) as pack:
        return [pack.read(name) for name in pack.namelist()]


def time_export(name, land):
    (kind, suffix), version = FORMATS[name], settle.data_version(VERSION)
    path = SCRATCH / f"village{suffix}"
    words = "export", *land.same_village, "-o", path, "--format", name, "--game-version", VERSION
    race(
        f"Export, {name}",
        f"{land.houses} houses",
        3,
        c=lambda _: in_c("export_file", land.canvas._live(), kind, version, bytes(path)),
        command=lambda _: stage("write", *words),
        python=lambda _: cpu(land.canvas.export, path, format=kind, version=version),
        floor=lambda _: floors.deflate_and_write(read_export(path), SCRATCH / "floor"),
    )


def time_preview(land):
    """The command writes an export too, whose time is taken off. It frames a little more land than the others."""
    path, box = SCRATCH / "preview.png", land.canvas.bounds
    export = partial(stage, "write", "export", *land.same_village, "-o", SCRATCH / "village.nbt")
    export("--preview", path)
    pixels, states = np.array(Image.open(path)), land.canvas.read(box)
    (height, width, _), filled = pixels.shape, pixels.tobytes()
    subject = f"{land.houses} houses"

    def floor(_):
        return read_memory(states) + write_memory(pixels.size)

    race(
        "Preview, to pixels",
        subject,
        5,
        c=lambda _: in_c("preview", land.canvas._live(), ctypes.byref(box_to_c(box)), address(pixels), width, height),
        python=lambda _: cpu(land.canvas.preview, box, width=width, height=height),
        floor=floor,
    )
    race(
        "Preview, to a PNG",
        subject,
        3,
        command=lambda _: export("--preview", path) - export(),
        floor=lambda _: floor(_) + floors.deflate_and_write([filled], SCRATCH / "floor"),
    )


def find_world(name, area):
    """Without the material, level grass stands in."""
    if MATERIAL:
        return name, MATERIAL / "worlds" / name
    run(BUILD / "tests/make_world", SCRATCH / name, *(edge >> 4 for edge in area), settle.data_version(VERSION))
    return "level grass", SCRATCH / name


def build_in_python(path, area, houses, seed):
    with settle.World(path, writable=True) as world:
        settle.generate(world.survey(area), world, houses=houses, seed=seed)
        world.save()


def undo_in_python(path):
    with settle.World(path, writable=True) as world:
        world.undo()


def time_save(path, area, houses, seed, is_in_c):
    with settle.World(path, writable=True) as world:
        canvas = settle.plan(world.survey(area), houses=houses, seed=seed).build()
        if not is_in_c:
            return cpu(canvas.emit, world) + cpu(world.save)
        with Call():  # For the world's progress function.
            return in_c("save", canvas._live(), world._live())


def time_world(name, source, area, houses):
    rows = build, save, undo = [Row(feature, f"{houses} houses, {name}") for feature in ("Build", "Save", "Undo")]
    fresh, before = partial(copy_world, source, SCRATCH / "world"), floors.read_streams(source)
    world, spare, corners = fresh(), SCRATCH / "floor", ",".join(map(str, area))
    for seed in range(SEED, SEED + 3):
        build.add(c=in_c("build", bytes(fresh()), ctypes.byref(area_to_c(area)), houses, ctypes.c_uint64(seed)))
        undo.add(c=in_c("undo", bytes(world)))
        build.add(python=cpu(build_in_python, fresh(), area, houses, seed))
        undo.add(python=cpu(undo_in_python, world))
        save.add(c=time_save(fresh(), area, houses, seed, True), python=time_save(fresh(), area, houses, seed, False))
        whole = command("build", fresh(), "--area", corners, "--houses", houses, "--seed", seed)
        built = floors.read_streams(world)
        build.add(command=whole.seconds, floor=floors.change(before, built, spare, area))
        save.add(command=share("write", whole), floor=floors.change(before, built, spare))
        undo.add(command=command("undo", world).seconds, floor=floors.change(built, floors.read_streams(world), spare))
    return rows


def note_sizes(game):
    sizes = []

    def serve(endpoint, query, body):
        reply = endpoint(query, body)
        reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        sizes.append((len(body), len(reply)))
        return reply

    for name in dir(game):
        if name.split("_")[0] in ("get", "put", "post", "delete", "options"):
            setattr(game, name, partial(serve, getattr(game, name)))
    return sizes


def time_http(name, source, area, houses):
    """The mock takes seconds over each of these, so there is one round."""
    rows = [Row(f"HTTP, {verb}", f"{houses} houses, {name}") for verb in ("build", "undo")]
    land = Land(source)
    game = MockGame(land, land.chunk(area[0] >> 4, area[1] >> 4).value["DataVersion"].value, area)
    sizes, home = note_sizes(game), os.environ | {"XDG_STATE_HOME": str(SCRATCH / "state")}
    for row, words in zip(rows, [("build", game.url, "--houses", houses, "--seed", SEED), ("undo", game.url)]):
        sizes.clear()
        row.add(command=command(*words, env=home).seconds, floor=median(floors.exchange(sizes) for _ in range(3)))
    game.close()
    return rows


def time_start():
    def whole(*words):
        return lambda _: run(*words).seconds

    program, python, empty = BUILD / "tests/bench_library", partial(whole, sys.executable, "-c"), whole("true")
    first_house = "settle.HouseBuilder().build(settle.Canvas(), palettes=settle.Palettes(), biome='plains')"
    export = whole(SETTLE, "export", "--building", "house", "-o", SCRATCH / "one.schem")
    race("Start-up", "the version", 21, c=whole(program), command=whole(SETTLE, "--version"), floor=empty)
    race("Start-up", "to the first house", 21, c=whole(program, "house"), command=export, floor=empty)
    for subject, code in ("the import", ""), ("the import and a house", first_house):
        race("Start-up", subject, 7, python=python(f"import settle; {code}"), floor=python("import numpy"))


def main():
    lands = [Hills(*shape) for shape in HILLS]
    worlds = [(*find_world(name, area), area, houses) for name, area, houses in WORLDS]
    print_heading("Feature", "Input", "C", "Command", "Python", "Floor", "Ratio")
    for land in lands:
        time_term(land)
    for is_array in False, True:
        time_lookup(lands[-1], is_array)
    time_building("house", settle.HouseBuilder())
    time_building("worship", settle.WorshipBuilder())
    for feature in time_plan, *(partial(time_export, name) for name in FORMATS), time_preview:
        for land in lands:
            feature(land)
    for feature in time_world, time_http:
        for rows in zip(*(feature(*world) for world in worlds)):
            for row in rows:
                row.print()
    time_start()


if __name__ == "__main__":
    try:
        main()
    finally:
        print(f"\nThe seed was {SEED}.", file=sys.stderr)
