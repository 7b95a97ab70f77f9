"""Builds in copies of real saves and has them audited: test_worlds.py SETTLE MATERIAL."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SETTLE, MATERIAL = (Path(argument).resolve() for argument in sys.argv[1:3])
AREAS = {name: rest for name, *rest in map(str.split, (MATERIAL / "worlds/areas.tsv").read_text().splitlines())}
OCEAN = "512,208,783,479"
AREAS["fmt-1.17.1-customheight"] = ["-112,-448,-1,-337", "overworld"]
AREAS["fmt-1.16.5-forge"] = ["-384,-144,-97,143", "twilightforest:twilightforest"]
# Not walk and floating: there are no paths, and felling can leave a stray vine or a piece of giant fungus.
CHECKS = ["file", "states", "stale", "halves", "support", "joins", "man-made", "sealed", "dark", "entities"]


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False, **options)


class RealWorldTest(unittest.TestCase):
    def copy(self, name):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        world = shutil.copytree(MATERIAL / "worlds" / name, Path(scratch.name) / name, copy_function=shutil.copyfile)
        run("chmod", "-R", "u+w", world)
        return world

    def build(self, name, *options):
        world = self.copy(name)
        result = run(SETTLE, "build", world, "--seed", 1, "--json", *options)
        self.assertEqual(result.returncode, 0, f"{name}: {result.stderr}")
        self.assertEqual(len(json.loads(result.stdout)["villages"][0]["buildings"]), 12)
        return world, result.stdout

    def inspect(self, name, world):
        options = ["--dimension", AREAS[name][1], "--json"]
        result = run(MATERIAL / "tools/inspect", MATERIAL / "worlds" / name, world, *options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        audit = json.loads(result.stdout)
        return {rule: found for check in CHECKS for rule, found in audit["checks"][check]["rules"].items()}, audit[
            "figures"
        ]

    def audit(self, name, *options):
        world, _ = self.build(name, "--dimension", AREAS[name][1], *options)
        faults, figures = self.inspect(name, world)
        self.assertEqual((faults, figures["doors"]), ({}, 11 + 3), name)

        self.assertEqual(run(SETTLE, "undo", world).returncode, 0, name)
        faults, figures = self.inspect(name, world)
        # The chunks have their old blocks, but not their light.
        self.assertEqual((list(faults), figures["chunksChanged"]), (["chunk without block changes altered"], 0), name)

    def test_every_area_gets_a_sound_village_and_loses_it_again(self):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: self.audit(name, "--area", AREAS[name][0]), AREAS))

    def test_land_is_found_without_an_area(self):
        for name in ("snowy-1.18", "farjungle-1.19"):
            self.audit(name)

    def test_the_classic_search_builds_too(self):
        self.audit("birch-1.18.2", "--area", AREAS["birch-1.18.2"][0], "--search", "classic")

    def test_another_library_reads_the_village_back(self):
        world, report = self.build("birch-1.18.2", "--area", AREAS["birch-1.18.2"][0])
        result = run("node", Path(__file__).with_name("read_back.js"), world, "1.18.2", input=report)
        self.assertEqual(result.returncode, 0, result.stderr)
        worship, *houses = json.loads(result.stdout)
        self.assertIn(worship["shroomlight"], range(3, 8))
        self.assertEqual(len(houses), 11)
        for house in houses:
            self.assertEqual(sum(count for name, count in house.items() if name.endswith("_door")), 2)
            self.assertGreater(house["lantern"], 0)

    def test_worlds_that_cannot_have_a_village_are_refused_untouched(self):
        refusals = {"fmt-1.12.2-forge": "older than 1.16", "fmt-1.16.5-forge": "twilightforest:twilightforest"}
        refusals |= {"ocean-1.18pre": "no room", "fmt-lz4-1.21.11": "not finished", "fmt-1.20-noregions": "no terrain"}
        for name, words in refusals.items():
            with self.subTest(name):
                world = self.copy(name)
                result = run(SETTLE, "build", world, "--seed", 1, *(["--area", OCEAN] if "ocean" in name else []))
                self.assertEqual(result.returncode, 1)
                self.assertIn(words, result.stderr)
                self.assertEqual(run("diff", "-r", MATERIAL / "worlds" / name, world).returncode, 0)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
