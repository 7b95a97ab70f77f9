"""Times the command beside its peers and floors, as Markdown tables: compare.py BUILD MATERIAL searches|builds."""

import json
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import measure
from measure import copy_world, print_heading, print_row

SETTLE, MATERIAL = Path(sys.argv[1]).resolve() / "tools/settle", Path(sys.argv[2]).resolve()
RUNS = 11
YARDSTICK = "The classic search in plain C"


def run(*command):
    return measure.run(*command).output


def table(name):
    return [line.split() for line in (MATERIAL / name).read_text().splitlines()]


def compile_peer(scratch, compiler, source, *flags):
    run(compiler, "-O2", MATERIAL / "yardstick" / source, "-o", scratch / Path(source).stem, *flags)


def our_search(scratch, options, stem):
    """The yardstick scores each layout, and so is the judge of what it costs."""
    for seed in range(RUNS):
        land = [f"{stem}.height.png", "--water", f"{stem}.water.png"]
        report = json.loads(run(SETTLE, "plan", *land, *options, "--threads", 1, "--seed", seed, "--json"))
        sites = [building[axis] for building in report["villages"][0]["buildings"] for axis in "xz"]
        yield float(run(scratch / "yardstick", "score", stem, *sites).split()[0]), report["ms"]["search"]


def peer_search(command, stem, runs=RUNS):
    return [tuple(map(float, line.split())) for line in run(*command, stem, runs).splitlines()]


def compare_searches(scratch):
    compile_peer(scratch, "gcc", "yardstick.c", "-lpng", "-lm")
    compile_peer(scratch, "g++", "pagmo_peer.cpp", "-std=c++17", "-lpagmo", "-lpng", "-lboost_serialization")
    ours = partial(partial, our_search, scratch)
    searches = {"memetic": ours([]), "classic": ours(["--search", "classic"])}
    searches[YARDSTICK] = partial(peer_search, [scratch / "yardstick", "classic"])
    searches |= {f"memetic, effort {effort}": ours(["--effort", effort]) for effort in (0.1, 0.3, 3, 10)}
    for method in "sga", "de1220", "pso", "anneal":
        searches[f"pagmo {method}"] = partial(peer_search, [scratch / "pagmo_peer", method])
    # All take their turn on one terrain before the next, so that a slow spell of the machine falls on all.
    results = {name: [] for name in searches}
    for terrain, best, *_ in table("terrain/best.tsv"):
        for name, search in searches.items():
            costs, milliseconds = zip(*search(MATERIAL / "terrain" / terrain))
            results[name].append((median(costs) / float(best), max(costs) / float(best), median(milliseconds)))
    cost, milliseconds = peer_search(
        ["/usr/bin/python3", MATERIAL / "yardstick/deap_peer.py"], MATERIAL / "terrain" / terrain, 1
    )[0]
    results[f"DEAP, once on {terrain}"] = [(cost / float(best), cost / float(best), milliseconds)]

    print_heading("Search", "Median cost over the best known", "Worst run", "Time", "Over plain C")
    plain = geometric_mean(row[2] for row in results[YARDSTICK])
    for name, rows in results.items():
        medians, worst, times = zip(*rows)
        taken = geometric_mean(times)
        print_row(
            name, f"{geometric_mean(medians):.3f}", f"{max(worst):.3f}", f"{taken:,.1f} ms", f"{taken / plain:.3f}"
        )


def time_build(scratch, name, area, dimension, *options):
    world, usage = copy_world(MATERIAL / "worlds" / name, scratch / "world"), scratch / "usage"
    run("sync")
    regions = world / ("DIM-1/region" if dimension == "the_nether" else "region")
    floor = float(run(scratch / "inflate_floor", regions, area).split()[0])
    command = [SETTLE, "build", world, "--area", area, "--dimension", dimension, *options, "--json"]
    start = time.perf_counter()
    stages = json.loads(run("/usr/bin/time", "-f", "%M", "-o", usage, *command))["ms"]
    built = time.perf_counter()
    run(SETTLE, "undo", world)
    whole, undo = (built - start) * 1e3, (time.perf_counter() - built) * 1e3
    return [floor, *stages.values(), whole, undo, int(usage.read_text()) / 1024, stages["read"] / floor, whole / floor]


def compare_builds(scratch):
    compile_peer(scratch, "gcc", "inflate_floor.c", "-ldeflate", "-lz")
    stages = ["Read", "Search", "Build", "Write", "Whole", "Undo"]
    print_heading("World", "Floor", *stages, "Peak MB", "Read over floor", "Whole over floor")
    for name, *where in table("worlds/areas.tsv"):
        for options in [[], ["--threads", 1]] if name.startswith("icespikes") else [[]]:
            runs = [time_build(scratch, name, *where, *options, "--seed", seed) for seed in range(RUNS)]
            *figures, read, whole = map(median, zip(*runs))
            title = f"{name}, one thread" if options else name
            print_row(title, *(f"{figure:.0f}" for figure in figures), f"{read:.1f}", f"{whole:.1f}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        {"searches": compare_searches, "builds": compare_builds}[sys.argv[3]](Path(folder))


if __name__ == "__main__":
    main()
