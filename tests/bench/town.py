"""How a build grows with its houses: town.py BUILD MATERIAL."""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from measure import copy_world, print_heading, print_row, run, spell_time

SETTLE, WORLD = Path(sys.argv[1]) / "tools/settle", Path(sys.argv[2]) / "worlds/fmt-1.18-superflat"
AREA = "-272,-272,239,239"
HOUSES = 50, 500
MOVES = 20_000  # A town makes a tenth of these for each site, in each of 8 generations.


def time_build(scratch, houses, seed):
    world, usage = copy_world(WORLD, scratch / "world"), scratch / "usage"
    words = "build", world, "--area", AREA, "--houses", houses, "--seed", seed, "--json"
    return run("/usr/bin/time", "-f", "%M", "-o", usage, SETTLE, *words).seconds, int(usage.read_text()) / 1024


def time_move(scratch, houses, seed):
    seconds = []
    for moves in 0, MOVES:
        (scratch / "moves.json").write_text(json.dumps({"search": {"moves": moves}}))
        words = "plan", WORLD, "--area", AREA, "--houses", houses, "--seed", seed, "--config", scratch / "moves.json"
        seconds.append(run(SETTLE, *words, "--threads", 1).seconds)
    return (seconds[1] - seconds[0]) / (MOVES / 10 * (houses + 1) * 8)


def measure(scratch, houses, seed):
    return *time_build(scratch, houses, seed), time_move(scratch, houses, seed)


def main():
    with tempfile.TemporaryDirectory() as folder:
        rounds = [[measure(Path(folder), houses, seed) for houses in HOUSES] for seed in range(3)]
    figures = [list(map(median, zip(*runs))) for runs in zip(*rounds)]
    print_heading("Houses", "CPU time", "Peak memory", "Time over the first", "Memory over the first", "A move")
    for houses, (seconds, megabytes, move) in zip(HOUSES, figures):
        ratios = (f"{own / first:.1f}" for own, first in zip((seconds, megabytes), figures[0]))
        print_row(str(houses), spell_time(seconds), f"{megabytes:.0f} MB", *ratios, spell_time(move))


if __name__ == "__main__":
    main()
