"""Several villages, towns, and long work: test_many.py SETTLE MAKE_WORLD."""

import gzip
import json
import os
import pty
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import unittest
from itertools import combinations

from harness import SETTLE, CommandCase, contents, write_png
from land import Land
from mock_game import MockGame

SMALL = ("--houses", 3, "--seed", 1)
ENDLESS = ("--search", "classic", "--effort", 1000, "--houses", 40)


def bounds(village):
    plots = village["buildings"]
    return [(min(p[axis] for p in plots), max(p[axis] + p["size"] for p in plots)) for axis in "xz"]


def narrowest_gap(villages):
    pairs = combinations(map(bounds, villages), 2)
    return min(max(max(a[0] - b[1], b[0] - a[1]) for a, b in zip(*pair)) for pair in pairs)


def outcome(report):
    return report["villages"], report["roads"]


def chunk_data(world):
    return {path: data[8192:] for path, data in contents(world).items() if path.suffix == ".mca"}


def picture_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


class VillagesTest(CommandCase):
    def wide_world(self, name="wide"):
        return self.world(name, (-10, -6, 9, 5))

    def test_they_take_the_best_land_of_several_tiles(self):
        # The second lies across the edge of the first tile.
        clearings = [(100, 1100), (1020, 300), (1130, 1120)]

        def rough(x, z):
            return 70 if any(abs(x - a) < 40 and abs(z - b) < 40 for a, b in clearings) else 70 + (x * 7 + z * 13) % 9

        villages = self.report("plan", self.heightmap(rough, side=1200), "--villages", 3, *SMALL)["villages"]
        self.assertEqual([village["terms"]["earthwork"] for village in villages], [0, 0, 0])

    def test_they_spread_out_where_there_is_room_and_keep_a_gap_where_there_is_little(self):
        options = ("--villages", 4, "--without", "all", *SMALL)
        self.assertGreaterEqual(narrowest_gap(self.report("plan", self.heightmap(side=600), *options)["villages"]), 96)
        self.assertGreaterEqual(narrowest_gap(self.report("plan", self.heightmap(side=170), *options)["villages"]), 48)

    def test_each_has_a_name_of_its_own(self):
        options = ("plan", self.heightmap(side=900), "--villages", 60, "--houses", 1, "--without", "all", "--seed", 1)
        names = [village["name"] for village in self.report(*options)["villages"]]
        self.assertEqual(len(set(names)), 60)
        renamed = [village["name"] for village in self.report(*options, "--name", names[1])["villages"]]
        self.assertEqual((renamed[0], len(set(renamed))), (names[1], 60))

    def test_plan_export_and_build_agree_on_any_threads_and_one_undo_takes_all_back(self):
        one, many = self.wide_world("one"), self.wide_world("many")
        options = ("--villages", 3, *SMALL)
        before = contents(one)
        planned = self.report("plan", one, *options, "--preview", "plan.png")
        exported = self.report("export", one, *options, "-o", "all.schem")
        self.assertEqual((contents(one), planned["blocks"]), (before, 0))
        built = self.report("build", one, *options, "--threads", 1, "--preview", "build.png")
        self.assertEqual(outcome(planned), outcome(built))
        self.assertEqual(outcome(exported), outcome(built))
        self.assertEqual((self.folder / "plan.png").read_bytes(), (self.folder / "build.png").read_bytes())
        schematic = gzip.decompress((self.folder / "all.schem").read_bytes())
        self.assertTrue(all(village["name"].encode() in schematic for village in built["villages"]))
        self.succeeds("build", many, *options, "--threads", 5)
        self.assertEqual(chunk_data(one), chunk_data(many))
        undone = self.report("undo", one)
        self.assertEqual((undone["blocks"], undone["kept"], undone["builds_left"]), (exported["blocks"], [], 0))
        self.assertEqual(built["blocks"], exported["blocks"])
        self.assertEqual(outcome(self.report("plan", one, *options)), outcome(built))

    def test_neighbours_are_joined_by_roads_unless_paths_are_left_out(self):
        for land in self.wide_world(), self.heightmap(side=256):
            options = ("plan", land, "--villages", 3, *SMALL)
            report = self.report(*options)
            self.assertEqual({road[end] for road in report["roads"] for end in ("from", "to")}, {0, 1, 2})
            names = [report["villages"][report["roads"][0][end]]["name"] for end in ("from", "to")]
            self.assertIn(f"blocks joins {names[0]} and {names[1]}.", self.succeeds(*options))
            self.assertEqual(self.report(*options, "--without", "paths")["roads"], [])

    def test_nothing_leaves_the_area_however_large_it_is(self):
        world = self.wide_world()
        self.succeeds("build", world, "--villages", 2, *SMALL, "--area", "-150,-20,20000000,35")
        _, z0, _, z1 = self.report("undo", world)["area"]
        self.assertTrue(z0 >= -20 and z1 <= 35)
        self.refuses(1, "no land in 900,0,9999,9", "build", world, "--villages", 2, "--area", "900,0,9999,9")

    def test_the_emptiness_between_far_regions_is_left_out(self):
        world = self.world("near", (0, 0, 3, 3))
        shutil.copytree(
            self.world("far", (-600000, 90000, -599997, 90003)) / "region", world / "region", dirs_exist_ok=True
        )
        report = self.report("build", world, "--villages", 2, *SMALL, "--preview", "map.png")
        self.assertEqual(sorted(village["buildings"][0]["x"] // 64 for village in report["villages"]), [-150000, 0])
        self.assertEqual(report["roads"], [])
        width, height = picture_size(self.folder / "map.png")
        self.assertEqual(height, width + 76)
        self.succeeds("undo", world)
        self.refuses(1, "--area", "export", world, "--villages", 2, *SMALL, "-o", "far.schem")

    def test_the_number_that_would_fit_does(self):
        world = self.wide_world()
        self.refuses(1, "would fit", "build", world, "--villages", 30, *SMALL)
        advice = re.search(
            r"ask with (--villages (\d+) --seed \d+)", self.run_settle("plan", world, "--villages", 30).stderr
        )
        self.assertEqual(len(self.report("plan", world, *advice[1].split())["villages"]), int(advice[2]))
        self.refuses(1, "even one village", "build", world, "--villages", 2, "--area", "0,0,30,30")

    def test_the_demo_can_have_several(self):
        self.assertIn("A road of", self.succeeds("demo", "--villages", 2, *SMALL))

    def test_a_running_game_gets_what_a_save_does(self):
        world = self.wide_world()
        options = ("--villages", 2, *SMALL, "--area", "-100,-40,99,39")
        game = MockGame(Land(world), 4189, None)
        self.addCleanup(game.close)
        live = self.report("build", game.url, *options)
        self.assertEqual(outcome(live), outcome(self.report("plan", world, *options)))
        self.assertEqual(len(live["roads"]), 1)
        self.assertEqual(self.report("undo", game.url)["blocks"], live["blocks"])


class TownTest(CommandCase):
    def test_the_area_grows_to_fit(self):
        report = self.report("plan", self.world(chunks=(-14, -14, 13, 13)), "--houses", 500, "--seed", 1)
        self.assertEqual(len(report["villages"][0]["buildings"]), 501)

    def test_the_houses_that_would_fit_do(self):
        write_png(self.folder / "isle.png", 128, lambda x, z: 70 if (x - 64) ** 2 + (z - 64) ** 2 < 60**2 else 50)
        world = self.world()
        for source in [world], [world, "--area", "-50,-50,49,49"], ["isle.png", "--sea-level", 62]:
            refusal = self.run_settle("plan", *source, "--houses", 1000, "--seed", 1).stderr
            advice = re.search(r"(\d+) houses would fit: ask with (.*)", refusal)
            self.assertGreater(int(advice[1]), 30)
            result = self.run_settle("plan", *source, *advice[2].split(), "--json")
            self.assertEqual(len(json.loads(result.stdout)["villages"][0]["buildings"]), int(advice[1]) + 1)
            self.assertIn("packed in without streets", result.stderr)
        self.refuses(2, "more than the 8000 houses", "build", world, "--houses", 1000, "--villages", 9)
        self.refuses(1, "not even one house", "build", world, "--area", "0,0,20,20")


class Terminal:
    """Runs the command with a terminal for its input and standard error."""

    def __init__(self, case, *arguments):
        self.screen, inner = pty.openpty()
        self.shown = b""
        command = ["setsid", "--ctty", SETTLE, *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=case.folder, stdin=inner, stdout=subprocess.PIPE, stderr=inner)
        os.close(inner)
        case.addCleanup(os.close, self.screen)
        case.addCleanup(self.process.communicate)
        case.addCleanup(self.process.kill)

    def watch(self, until=None):
        while (until is None or until not in self.shown) and select.select([self.screen], [], [], 300)[0]:
            try:
                self.shown += os.read(self.screen, 4096)
            except OSError:
                break

    def finish(self):
        """Gives the exit status, standard output, and the lines that are left on the screen."""
        self.watch()
        lines = []
        for line in self.shown.decode().split("\n"):
            lines.append("")
            for stroke in line.split("\r"):
                lines[-1] = stroke + lines[-1][len(stroke) :]
        return self.process.wait(), self.process.stdout.read(), [line.strip() for line in lines if line.strip()]


class LongWorkTest(CommandCase):
    def test_a_terminal_gets_a_bar_and_any_interruption_leaves_the_world_alone(self):
        world = self.world(chunks=(-10, -10, 9, 9))
        before = contents(world)
        for villages, number in (1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM), (1, signal.SIGHUP):
            terminal = Terminal(self, "build", world, "--villages", villages, *ENDLESS, "--json")
            terminal.watch(until=b"%")
            self.assertRegex(terminal.shown, rb"\[[# ]{24}\] +\d+%")
            if number == signal.SIGINT:
                os.write(terminal.screen, b"\x03")
            else:
                terminal.process.send_signal(number)
            self.assertEqual(terminal.finish(), (-number, b"", ["settle: interrupted; nothing was changed"]))
            self.assertEqual(contents(world), before)

    def test_the_bar_is_erased_when_the_work_is_done(self):
        # The command waits at the pipe for as long as the test likes.
        land = self.heightmap().read_bytes()
        os.mkfifo(self.folder / "slow.png")
        terminal = Terminal(self, "plan", "slow.png", "--json")
        terminal.watch(until=b"Reading the land")
        (self.folder / "slow.png").write_bytes(land)
        status, output, screen = terminal.finish()
        self.assertEqual((status, output[:1], screen), (0, b"{", []))

    def test_work_that_reports_nothing_is_interrupted_too(self):
        os.mkfifo(self.folder / "never.png")
        terminal = Terminal(self, "plan", "never.png")
        terminal.watch(until=b"%")
        os.write(terminal.screen, b"\x03")
        self.assertEqual(terminal.finish(), (-signal.SIGINT, b"", ["settle: interrupted; nothing was changed"]))

    def interrupt_writing(self, world, *arguments):
        before, names = contents(world), set(os.listdir(world / "region"))
        command = [SETTLE, *arguments, world, "--threads", "1"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            # It runs a slice at a time, until it is caught with the first of several files staged.
            while set(os.listdir(world / "region")) == names and process.poll() is None:
                process.send_signal(signal.SIGCONT)
                select.select([], [], [], 0.001)
                process.send_signal(signal.SIGSTOP)
            process.send_signal(signal.SIGINT)
            process.send_signal(signal.SIGCONT)
            self.assertEqual(process.communicate(), ("", "settle: interrupted; nothing was changed\n"))
        self.assertEqual(contents(world), before)

    def test_an_interruption_during_a_save_or_an_undo_leaves_the_world_as_it_was(self):
        world = self.world(chunks=(-16, -16, 15, 15))
        build = ("build", "--villages", "9", "--seed", "1")
        self.interrupt_writing(world, *build)
        self.assertFalse((world / "settle").exists())
        self.succeeds(*build, world)
        self.interrupt_writing(world, "undo")


if __name__ == "__main__":
    # Under nohup or in the background these are ignored, and the command would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    unittest.main(argv=sys.argv[:1])
