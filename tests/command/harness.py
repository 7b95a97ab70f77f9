"""Runs the settle command as a user would. Each test program takes SETTLE and MAKE_WORLD."""

import json
import os
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

SETTLE, MAKE_WORLD = (Path(argument).resolve() for argument in sys.argv[1:3])
GREY, RGB = 0, 2


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write_png(path, side, pixel, depth=8, colour=GREY):
    size = depth // 8 * (3 if colour == RGB else 1)
    rows = (b"\0" + b"".join(pixel(x, z).to_bytes(size, "big") for x in range(side)) for z in range(side))
    header = struct.pack(">IIBBBBB", side, side, depth, colour, 0, 0, 0)
    body = png_chunk(b"IHDR", header) + png_chunk(b"IDAT", zlib.compress(b"".join(rows))) + png_chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class CommandCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def world(self, name="Новый мир 1", chunks=(-4, -4, 3, 3), version=4189):
        subprocess.run([MAKE_WORLD, self.folder / name, *map(str, chunks), str(version)], check=True)
        return self.folder / name

    def heightmap(self, pixel=lambda x, z: 70, name="land.png", side=128, **form):
        write_png(self.folder / name, side, pixel, **form)
        return self.folder / name

    def environment(self):
        return os.environ | {"HOME": str(self.folder), "XDG_STATE_HOME": "", "LOCALAPPDATA": ""}

    def run_settle(self, *arguments, **options):
        command = [SETTLE, *map(str, arguments)]
        return subprocess.run(
            command, cwd=self.folder, env=self.environment(), capture_output=True, text=True, check=False, **options
        )

    def succeeds(self, *arguments):
        result = self.run_settle(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def report(self, *arguments):
        return json.loads(self.succeeds(*arguments, "--json"))

    def buildings(self, *arguments):
        return self.report("plan", "--seed", 1, *arguments)["villages"][0]["buildings"]

    def refuses(self, status, words, *arguments, **options):
        before = contents(self.folder)
        result = self.run_settle(*arguments, **options)
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertIn(words, result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), status, "one line, and a hint after wrong usage")
        self.assertEqual(contents(self.folder), before)
