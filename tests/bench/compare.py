"""Times the command beside its peers and floors, as Markdown tables: compare.py SETTLE MATERIAL."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

SETTLE, MATERIAL = (Path(argument).resolve() for argument in sys.argv[1:3])
RUNS = 11


def run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False).stdout


def table(name):
    return [line.split() for line in (MATERIAL / name).read_text().splitlines()]


def our_search(method, stem):
    """A run that finds no valid layout counts as infinitely dear."""
    for seed in range(RUNS):
        land = [f"{stem}.height.png", "--water", f"{stem}.water.png"]
        report = json.loads(run(SETTLE, "plan", *land, "--search", method, "--seed", seed, "--json") or "{}")
        yield (report["villages"][0]["cost"], report["ms"]["search"]) if report else (float("inf"), float("inf"))


def peer_search(program, method, stem):
    return [map(float, line.split()) for line in run(program, method, stem, RUNS).splitlines()]


def compare_searches(scratch):
    searches = {
        "memetic": lambda stem: our_search("memetic", stem),
        "classic": lambda stem: our_search("classic", stem),
        "The classic search in plain C": lambda stem: peer_search(scratch / "yardstick", "classic", stem),
        "pagmo de1220": lambda stem: peer_search(scratch / "pagmo_peer", "de1220", stem),
        "pagmo anneal": lambda stem: peer_search(scratch / "pagmo_peer", "anneal", stem),
    }
    print("| Search | Median cost over the best known | Worst run | Time |\n|---|---|---|---|")
    for name, search in searches.items():
        medians, worst, times = [], [], []
        for terrain, best, *_ in table("terrain/best.tsv"):
            costs, milliseconds = zip(*search(MATERIAL / "terrain" / terrain))
            medians.append(median(costs) / float(best))
            worst.append(max(costs) / float(best))
            times.append(median(milliseconds))
        print(f"| {name} | {geometric_mean(medians):.2f} | {max(worst):.2f} | {geometric_mean(times):.0f} ms |")


def time_build(scratch, name, area, dimension, seed):
    world, usage = scratch / "world", scratch / "usage"
    run("rm", "-rf", world)
    run("cp", "-r", "--no-preserve=mode", MATERIAL / "worlds" / name, world)
    run("sync")
    options = ["--area", area, "--dimension", dimension, "--seed", seed, "--json"]
    start = time.perf_counter()
    report = run("/usr/bin/time", "-f", "%M", "-o", usage, SETTLE, "build", world, *options)
    whole = (time.perf_counter() - start) * 1e3
    start = time.perf_counter()
    run(SETTLE, "undo", world)
    undo = (time.perf_counter() - start) * 1e3
    return [*json.loads(report)["ms"].values(), whole, int(usage.read_text()) / 1024, undo] if report else None


def compare_builds(scratch):
    print("| World | Inflating alone | Read | Search | Build | Write | Whole | Peak MB | Undo |\n" + "|---" * 9 + "|")
    for name, area, dimension in table("worlds/areas.tsv"):
        runs = [time_build(scratch, name, area, dimension, seed) for seed in range(RUNS)]
        if None in runs:
            print(f"{name} was refused", file=sys.stderr)
            continue
        regions = MATERIAL / "worlds" / name / ("DIM-1/region" if dimension == "the_nether" else "region")
        floor = median(float(run(scratch / "inflate_floor", regions, area).split()[0]) for _ in range(3))
        print(f"| {name} | {floor:.0f} | " + " | ".join(f"{median(column):.0f}" for column in zip(*runs)) + " |")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for compiler, source, *flags in [
            ("gcc", "yardstick.c", "-lpng", "-lm"),
            ("gcc", "inflate_floor.c", "-ldeflate", "-lz"),
            ("g++", "pagmo_peer.cpp", "-std=c++17", "-lpagmo", "-lpng", "-lboost_serialization"),
        ]:
            program = Path(folder) / Path(source).stem
            subprocess.run([compiler, "-O2", MATERIAL / "yardstick" / source, "-o", program, *flags], check=True)
        compare_searches(Path(folder))
        print()
        compare_builds(Path(folder))


if __name__ == "__main__":
    main()
