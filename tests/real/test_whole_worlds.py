"""Builds several villages in copies of real saves and has them audited: test_whole_worlds.py SETTLE MATERIAL."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SETTLE, MATERIAL = (Path(argument).resolve() for argument in sys.argv[1:3])
ICE_SPIKES = "icespikes-village-1.21.8"
SURROUNDINGS = 22


def run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)


def area_of(village):
    plots = village["buildings"]
    low = [min(plot[axis] for plot in plots) - SURROUNDINGS for axis in "xz"]
    high = [max(plot[axis] + plot["size"] for plot in plots) + SURROUNDINGS for axis in "xz"]
    return ",".join(map(str, low + high))


class WholeWorldTest(unittest.TestCase):
    def settle(self, *arguments):
        result = run(SETTLE, *arguments, "--json")
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def build(self, name, *options):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.original, self.world = MATERIAL / "worlds" / name, Path(scratch.name) / name
        shutil.copytree(self.original, self.world, copy_function=shutil.copyfile)
        run("chmod", "-R", "u+w", self.world)
        return self.settle("build", self.world, *options)

    def inspect(self, *options):
        result = run(MATERIAL / "tools/inspect", self.original, self.world, "--json", *options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        audit = json.loads(result.stdout)
        return {name: check["rules"] for name, check in audit["checks"].items() if check["count"]}, audit["figures"]

    def assert_sound_but_for_walking(self, *options):
        faults, figures = self.inspect(*options)
        # Villages that no road joins cannot be walked as one.
        faults.pop("walk", None)
        self.assertEqual(faults, {})
        return figures

    def test_four_villages_pass_and_one_undo_takes_them_back(self):
        for seed in 1, 2, 3:
            with self.subTest(seed=seed):
                report = self.build(ICE_SPIKES, "--villages", 4, "--seed", seed)
                self.assertEqual(len({village["name"] for village in report["villages"]}), 4)
                self.assertGreaterEqual(len(report["roads"]), 3)
                self.assertEqual(self.assert_sound_but_for_walking()["villagers"], 44)
                for village in report["villages"]:
                    self.assertEqual(self.inspect("--area", area_of(village))[0], {})
                self.assertEqual(self.settle("undo", self.world)["blocks"], report["blocks"])
                faults, figures = self.inspect()
                # The chunks have their old blocks, but not their light.
                rules = [rule for found in faults.values() for rule in found]
                self.assertEqual((rules, figures["chunksChanged"]), (["chunk without block changes altered"], 0))

    def test_other_lands_get_several_too(self):
        for name in "darkforest-1.19", "coast-plains-1.18", "farjungle-1.19", "fmt-1.17.1":
            with self.subTest(name):
                self.build(name, "--villages", 3, "--seed", 1)
                self.assert_sound_but_for_walking()

    def test_the_first_is_on_land_as_good_as_a_single_village_finds(self):
        world = MATERIAL / "worlds" / ICE_SPIKES
        (alone,) = self.settle("plan", world, "--area", "-240,-208,223,255", "--seed", 1)["villages"]
        several = self.settle("plan", world, "--villages", 4, "--seed", 1)["villages"]
        self.assertLess(min(village["cost"] for village in several), alone["cost"] * 1.05)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
