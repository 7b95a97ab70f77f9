"""Builds 40 villages in worlds made by tiling a real one, as a Markdown table: whole_world.py SETTLE MATERIAL [KEEP].

The largest takes 4 GB of disk. It is left in the folder KEEP, if that is given.
"""

import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

SETTLE, MATERIAL = (Path(argument).resolve() for argument in sys.argv[1:3])
SOURCE, CORNER, PERIOD = "icespikes-village-1.21.8", (-15, -13), 29  # Its finished chunks.
SIDES, VILLAGES = (160, 320, 640), 40
SECTOR, ZLIB = 4096, 2


def run(*command):
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def read_chunk(x, z):
    with (MATERIAL / "worlds" / SOURCE / f"region/r.{x >> 5}.{z >> 5}.mca").open("rb") as region:
        region.seek(4 * (x % 32 + z % 32 * 32))
        region.seek((int.from_bytes(region.read(4), "big") >> 8) * SECTOR)
        length, kind = struct.unpack(">IB", region.read(5))
        assert kind == ZLIB
        return zlib.decompress(region.read(length - 1))


def deflate(data, ending=zlib.Z_FULL_FLUSH):
    packer = zlib.compressobj(wbits=-15)
    return packer.compress(data) + packer.flush(ending)


class Chunk:
    """One that can be moved quickly: its longest stretch without a coordinate is compressed only once."""

    def __init__(self, plain):
        self.plain = plain
        # Its own, and those of its block entities and ticks: the offset, axis and unit of each.
        tags = re.finditer(rb"\x03\x00(?:\x04([xz])Pos|\x01([xz]))", plain)
        self.coordinates = [(tag.end(), b"xz".index(tag[1] or tag[2]), 1 if tag[1] else 16) for tag in tags]
        offsets = [offset for offset, _, _ in self.coordinates]
        stretches = zip([0] + [offset + 4 for offset in offsets], [*offsets, len(plain)])
        self.start, self.end = max(stretches, key=lambda ends: ends[1] - ends[0])
        self.middle = deflate(plain[self.start : self.end])

    def pack(self, by):
        moved = bytearray(self.plain)
        for offset, axis, unit in self.coordinates:
            struct.pack_into(">i", moved, offset, struct.unpack_from(">i", moved, offset)[0] + by[axis] * unit)
        body = deflate(moved[: self.start]) + self.middle + deflate(moved[self.end :], zlib.Z_FINISH)
        return b"\x78\x9c" + body + struct.pack(">I", zlib.adler32(moved))


def write_region(folder, region_x, region_z, pattern):
    locations, body = bytearray(), bytearray()
    for slot in range(1024):
        x, z = region_x * 32 + slot % 32, region_z * 32 + slot // 32
        packed = pattern[x % PERIOD, z % PERIOD].pack((x - x % PERIOD - CORNER[0], z - z % PERIOD - CORNER[1]))
        entry = struct.pack(">IB", len(packed) + 1, ZLIB) + packed
        entry += bytes(-len(entry) % SECTOR)
        locations += struct.pack(">I", (2 + len(body) // SECTOR) << 8 | len(entry) // SECTOR)
        body += entry
    (folder / f"r.{region_x}.{region_z}.mca").write_bytes(locations + bytes(SECTOR) + body)


def grow_world(world, side, pattern):
    """To `side` chunks square, from chunk 0, 0."""
    (world / "region").mkdir(parents=True, exist_ok=True)
    shutil.copyfile(MATERIAL / "worlds" / SOURCE / "level.dat", world / "level.dat")
    for x in range(side // 32):
        for z in range(side // 32):
            if not (world / f"region/r.{x}.{z}.mca").exists():
                write_region(world / "region", x, z, pattern)


def time_build(scratch, original, area, threads):
    # A save replaces files and never writes into them, so links will do for a copy.
    world, usage = scratch / "world", scratch / "usage"
    run("cp", "-rl", original, world)
    command = [SETTLE, "build", world, "--area", area, "--villages", VILLAGES, "--threads", threads, "--seed", 1]
    report = json.loads(run("/usr/bin/time", "-f", "%e %U %S %M", "-o", usage, *command, "--json"))
    shutil.rmtree(world)
    elapsed, user, system, peak = map(float, usage.read_text().split())
    return f"{user + system:.1f} | {elapsed:.1f} | {peak / 1024:.0f} | {len(report['roads'])}"


def main():
    pattern = {(x, z): Chunk(read_chunk(CORNER[0] + x, CORNER[1] + z)) for x in range(PERIOD) for z in range(PERIOD)}
    print("| Chunks | Threads | Floor, s | CPU, s | Elapsed, s | Peak MB | Roads |\n" + "|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        world = Path(sys.argv[3]) if len(sys.argv) > 3 else scratch / "tiled"
        run("gcc", "-O2", MATERIAL / "yardstick/inflate_floor.c", "-o", scratch / "floor", "-ldeflate", "-lz")
        for side in SIDES:
            grow_world(world, side, pattern)
            area = f"0,0,{side * 16 - 1},{side * 16 - 1}"
            floor = float(run(scratch / "floor", world / "region", area).split()[0]) / 1000
            for threads in 1, 2:
                figures = time_build(scratch, world, area, threads)
                print(f"| {side * side:,} | {threads} | {floor:.1f} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
