"""Builds in copies of real saves and has them audited: test_worlds.py SETTLE MATERIAL."""

import json
import platform
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean, median

SETTLE, MATERIAL = (Path(argument).resolve() for argument in sys.argv[1:3])
AREAS = {name: rest for name, *rest in map(str.split, (MATERIAL / "worlds/areas.tsv").read_text().splitlines())}
LISTED = list(AREAS)
OCEAN = "512,208,783,479"
HERE = Path(__file__).parent
AREAS["fmt-1.17.1-customheight"] = ["-112,-448,-1,-337", "overworld"]
AREAS["fmt-1.16.5-forge"] = ["-384,-144,-97,143", "twilightforest:twilightforest"]
SEEDS = range(1, 11)


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False, **options)


class RealWorldTest(unittest.TestCase):
    def copy(self, name):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        world = shutil.copytree(MATERIAL / "worlds" / name, Path(scratch.name) / name, copy_function=shutil.copyfile)
        run("chmod", "-R", "u+w", world)
        return world

    def build(self, name, *options, seed=1, houses=11):
        world = self.copy(name)
        result = run(SETTLE, "build", world, "--seed", seed, "--houses", houses, "--json", *options)
        self.assertEqual(result.returncode, 0, f"{name}: {result.stderr}")
        self.assertEqual(len(json.loads(result.stdout)["villages"][0]["buildings"]), houses + 1)
        return world, result.stdout

    def inspect(self, name, world):
        options = ["--dimension", AREAS[name][1], "--json"]
        result = run(MATERIAL / "tools/inspect", MATERIAL / "worlds" / name, world, *options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        audit = json.loads(result.stdout)
        faults = {rule: found for check in audit["checks"].values() for rule, found in check["rules"].items()}
        return faults, audit["figures"]

    def audit(self, name, *options):
        world, _ = self.build(name, "--dimension", AREAS[name][1], *options)
        self.assertEqual(self.inspect(name, world)[0], {}, name)

        self.assertEqual(run(SETTLE, "undo", world).returncode, 0, name)
        faults, figures = self.inspect(name, world)
        # The chunks have their old blocks, but not their light.
        self.assertEqual((list(faults), figures["chunksChanged"]), (["chunk without block changes altered"], 0), name)

    def judge(self, name, seed):
        area, dimension = AREAS[name]
        world, report = self.build(name, "--dimension", dimension, "--area", area, seed=seed)
        faults, figures = self.inspect(name, world)
        views = run("node", HERE / "views.js", MATERIAL, world, dimension, input=report)
        shutil.rmtree(world)
        case = f"{name}, seed {seed}: {views.stderr}"
        self.assertEqual((faults, figures["shareOfDoorsWithoutJumps"], figures["villagers"]), ({}, 1, 11), case)
        self.assertGreaterEqual(figures["blockKinds"], 60, case)
        self.assertEqual(figures["beds"] >= 11, dimension == "overworld", case)
        self.assertGreaterEqual(int(views.stdout), 0.9 * 11, case)

    def test_every_seed_gives_a_village_to_live_in(self):
        with ThreadPoolExecutor(2) as pool:
            for verdict in [pool.submit(self.judge, name, seed) for name in LISTED for seed in SEEDS]:
                with self.subTest():
                    verdict.result()

    def judge_town(self, name, houses, *options):
        faults, figures = self.inspect(name, self.build(name, *options, houses=houses)[0])
        self.assertEqual((faults, figures["shareOfDoorsWithoutJumps"], figures["villagers"]), ({}, 1, houses), name)

    def test_towns_are_sound(self):
        towns = [("fmt-1.18-superflat", 200), ("fmt-1.17.1", 60), ("swamp-1.19", 40), ("icespikes-village-1.21.8", 200)]
        towns += [(name, houses, "--area", AREAS[name][0]) for name, houses in towns[:2]]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda town: self.judge_town(*town), towns))

    def test_the_search_ends_near_the_best_known_layouts(self):
        medians = []
        for name, best, *_ in map(str.split, (MATERIAL / "terrain/best.tsv").read_text().splitlines()):
            land = [MATERIAL / f"terrain/{name}.height.png", "--water", MATERIAL / f"terrain/{name}.water.png"]
            reports = [json.loads(run(SETTLE, "plan", *land, "--seed", seed, "--json").stdout) for seed in range(21)]
            ratios = [report["villages"][0]["cost"] / float(best) for report in reports]
            self.assertLessEqual(max(ratios), 1.10, name)
            medians.append(median(ratios))
        self.assertLessEqual(geometric_mean(medians), 1.02)

    @unittest.skipUnless(platform.machine() == "x86_64", "only x86-64 has several instruction sets")
    def test_older_processors_build_the_same_world(self):
        name, regions = "badlands-1.21.11", []
        for emulator in [], ["qemu-x86_64", "-cpu", "Haswell"], ["qemu-x86_64", "-cpu", "qemu64"]:
            world = self.copy(name)
            result = run(*emulator, SETTLE, "build", world, "--area", AREAS[name][0], "--seed", 1)
            self.assertEqual(result.returncode, 0, result.stderr)
            regions.append([path.read_bytes()[8192:] for path in sorted(world.rglob("*.mca"))])
        self.assertTrue(regions[0] == regions[1] == regions[2])

    def test_the_game_knows_all_the_goods(self):
        result = run("node", HERE / "goods.js", HERE / "../../data/trades.txt")
        self.assertEqual(result.returncode, 0, result.stderr)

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
        result = run("node", HERE / "read_back.js", world, "1.18.2", input=report)
        self.assertEqual(result.returncode, 0, result.stderr)
        worship, *houses = json.loads(result.stdout)
        self.assertIn(worship["shroomlight"], range(3, 8))
        self.assertEqual(len(houses), 11)
        for house in houses:
            self.assertIn(sum(count for name, count in house.items() if name.endswith("_door")), (2, 4))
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
