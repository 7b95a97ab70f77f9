"""Runs the settle command as a user would: test_command.py SETTLE MAKE_WORLD."""

import fcntl
import gzip
import json
import re
import resource
import struct
import sys
import unittest
import zlib

from command.harness import RGB, CommandCase, contents, write_png

TERMS = "earthwork overlap bounds water hierarchy proximity clustering octant centroid lof"


def chunk_data(folder):
    """The region files without their timestamps."""
    return {path: data[:4096] + data[8192:] for path, data in contents(folder / "region").items()}


def far_apart(a, b, gap):
    return any(a[axis] + a["size"] + gap <= b[axis] or b[axis] + b["size"] + gap <= a[axis] for axis in "xz")


class CommandTest(CommandCase):
    def test_demo_needs_no_input(self):
        self.assertIn("settle-demo/village.png", self.succeeds("demo"))
        self.succeeds("demo", "-o", "a/new folder/")
        for folder in ("settle-demo", "a/new folder"):
            self.assertTrue((self.folder / folder / "village.png").read_bytes().startswith(b"\x89PNG"))
            schematic = gzip.decompress((self.folder / folder / "village.schem").read_bytes())
            self.assertIn(b"minecraft:shroomlight", schematic)

    def test_json_has_the_documented_form(self):
        report = self.report("plan", self.heightmap(), "--seed", 7)
        self.assertEqual(report["seed"], "7")
        self.assertEqual(list(report["ms"]), ["read", "search", "build", "write"])
        (village,) = report["villages"]
        self.assertEqual(list(village["terms"]), TERMS.split())
        weights = [1, 1e4, 1e4, 1e4, 200, 20, 0.1, 50, 5, 100]
        self.assertAlmostEqual(village["cost"], sum(w * t for w, t in zip(weights, village["terms"].values())))
        found = [(building["kind"], building["size"], building["level"]) for building in village["buildings"]]
        self.assertEqual(found, [("worship", 17, 70)] + [("house", 10, 70)] * 11)

    def test_name_style_and_layers_reach_the_export(self):
        name = 'Ёж "{1}" \\'
        options = ("export", self.heightmap(), "--houses", 2, "-o", "a.schem")
        (village,) = self.report(*options, "--name", f" {name} ", "--biome", "Snowy Taiga")["villages"]
        self.assertEqual((village["name"], village["style"], village["stranded"]), (name, "log", 0))
        self.assertEqual([built.get("trade") for built in village["built"]].count("farmer"), 1)
        schematic = gzip.decompress((self.folder / "a.schem").read_bytes())
        self.assertIn(json.dumps(name, ensure_ascii=False).encode(), schematic)
        for text in (b"minecraft:written_book", b"minecraft:villager", b"minecraft:snow", b"Items", b"farmland"):
            self.assertIn(text, schematic)

        (village,) = self.report(*options, "--style", "Adobe", "--without", "story, Villagers", "--without=farms")[
            "villages"
        ]
        self.assertEqual(village["style"], "adobe")
        schematic = gzip.decompress((self.folder / "a.schem").read_bytes())
        self.assertEqual(
            [text in schematic for text in (b"written_book", b"minecraft:villager", b"composter", b"Items")],
            [False, False, True, True],
        )

    def test_each_name_goes_to_one_village(self):
        options = ("export", self.heightmap(side=192), "--houses", 1, "-o", "a.schem", "--name", "A", "--name", "B")
        self.assertEqual(
            [village["name"] for village in self.report(*options, "--villages", 2)["villages"]], ["A", "B"]
        )
        self.refuses(2, "--name is given 2 times", *options)

    def test_a_bad_name_style_or_layer_is_wrong_usage(self):
        world = self.world()
        self.refuses(2, "section sign", "build", world, "--name", "§kSpooky")
        self.refuses(2, "There are timber", "build", world, "--style", "gothic")
        self.refuses(2, "not 'roads'", "build", world, "--without", "farms,roads")
        self.refuses(2, "try --style", "build", world, "--biome", "desert")

    def test_a_reported_seed_repeats_the_village(self):
        land = self.heightmap()
        first, second = self.report("plan", land), self.report("plan", land)
        self.assertNotEqual(first["seed"], second["seed"])
        self.assertEqual(self.report("plan", land, "--seed", first["seed"])["villages"], first["villages"])
        for seed in ("0", "-5", "18446744073709551615"):
            self.assertEqual(self.report("plan", land, "--seed", seed, "--houses", 1)["seed"], seed)

    def test_build_finds_land_near_the_spawn_and_says_where(self):
        world = self.world(chunks=(60, -70, 67, -63))
        before = chunk_data(world)
        teleport = re.fullmatch(r"/tp @s (\S+) 65 (\S+)", self.succeeds("build", world).splitlines()[-1])
        self.assertTrue(960 <= int(teleport[1]) < 1088 and -1120 <= int(teleport[2]) < -992)
        self.assertNotEqual(chunk_data(world), before)

    def test_build_looks_further_when_the_spawn_has_no_land(self):
        world = self.world(chunks=(200, 200, 207, 207))
        (world / "level.dat").write_bytes((self.world("other", (0, 0, 0, 0)) / "level.dat").read_bytes())
        self.assertGreaterEqual(self.report("build", world)["villages"][0]["buildings"][0]["x"], 3200)

    def test_threads_do_not_change_the_world(self):
        one, many = self.world("one"), self.world("many")
        self.succeeds("build", one, "--seed", 3, "--threads", 1)
        self.succeeds("build", f"{many}/", "--seed", 3, "--threads", 5)
        self.assertEqual(chunk_data(one), chunk_data(many))

    def test_plan_and_export_change_nothing_and_agree_with_build(self):
        world = self.world()
        before = contents(world)
        planned = self.report("plan", world, "--seed", 2, "--preview", "plan.png")
        exported = self.report("export", world, "--seed", 2, "-o", "village.schem", "--preview", "export.png")
        self.assertEqual(contents(world), before)
        built = self.report("build", world, "--seed", 2, "--preview", "build.png")
        self.assertEqual(exported["villages"], built["villages"])
        for key in "cost", "terms", "buildings", "places":
            self.assertEqual(planned["villages"][0][key], built["villages"][0][key])
        self.assertEqual((self.folder / "export.png").read_bytes(), (self.folder / "build.png").read_bytes())
        width, height = struct.unpack(">II", (self.folder / "plan.png").read_bytes()[16:24])
        self.assertEqual(height, width + 200)

    def test_plan_lists_places_and_each_area_settles_in_its_place(self):
        def two_clearings(x, z):
            is_clear = abs(x % 150 - 75) < 45 and abs(z - 150) < 45
            return 70 + (x > 150 and (x + 3 * z) % 40 == 0 if is_clear else (x * 7 + z * 13) % 9)

        land = self.heightmap(two_clearings, side=300)
        text = self.succeeds("plan", land, "--seed", 1)
        village = self.report("plan", land, "--seed", 1)["villages"][0]
        self.assertEqual(village["places"][0]["cost"], village["cost"])
        self.assertEqual([place["x"] // 150 for place in village["places"][:2]], [0, 1])
        areas = re.findall(r"--area (\S+)", text)
        self.assertEqual(areas, [",".join(map(str, place["area"])) for place in village["places"]])
        for place, area in zip(village["places"][:2], areas):
            there = self.report("plan", land, "--seed", 1, "--area", area)["villages"][0]
            self.assertLess(there["cost"], place["cost"] * 1.05)
            self.assertEqual(there["buildings"][0]["x"] // 150, place["x"] // 150)

    def test_more_effort_finds_a_cheaper_layout(self):
        land = self.heightmap(lambda x, z: 70 + (x * x + z * z * 3) // 900 % 7)
        for search in "memetic", "classic":
            options = ["--seed", 1, "--search", search, "--effort"]
            hasty, careful = (self.report("plan", land, *options, effort)["villages"][0] for effort in (0.05, " 4 "))
            self.assertLess(careful["cost"], hasty["cost"])

    def test_a_second_build_keeps_clear_of_the_first(self):
        world = self.world(chunks=(-6, -6, 5, 5))
        first, second = (self.report("build", world, "--seed", 1)["villages"][0]["buildings"] for _ in range(2))
        self.assertTrue(all(far_apart(a, b, 3) for a in first for b in second))

    def test_several_villages_stand_apart(self):
        land = self.heightmap(side=192)
        first, second = self.report("plan", land, "--villages", 2, "--houses", 3, "--seed", 1)["villages"]
        self.assertEqual(len(first["buildings"]), 4)
        self.assertTrue(all(far_apart(a, b, 32) for a in first["buildings"] for b in second["buildings"]))

    def test_an_area_is_read_as_people_type_it(self):
        world = self.world()
        clean = self.buildings(world, "--area", "-60,-50,40,50", "--search", "classic")
        self.assertTrue(all(-60 <= b["x"] <= 41 - b["size"] and -50 <= b["z"] <= 51 - b["size"] for b in clean))
        for typed in ("40,-50,-60,50", "-60, -50, 40, 50", "40.9 50 -59.5 -50", "40.9 / 64.0 / 50 -60 / 70 / -49.3"):
            self.assertEqual(self.buildings(world, "--area", typed, "--search", "classic"), clean)
            self.assertEqual(self.buildings("--area", *typed.split(), world, "--search", "classic"), clean)

    def test_an_area_can_be_pasted_from_the_debug_screen(self):
        land, command = self.heightmap(), "/execute in minecraft:overworld run tp @s"
        for pasted in (
            "XYZ: 3.5 / 64 / 9 Block: 99 70 90",
            f"{command} 3.50 64.00 9.00 -12.5 3.1 {command} 99 70 90 0 0",
        ):
            self.assertEqual(self.report("plan", land, "--area", pasted)["area"], [3, 9, 99, 90])

    def test_heightmaps_of_any_depth_agree(self):
        def slope(x, z):
            return 60 + x // 9

        clean = self.buildings(self.heightmap(slope))
        self.assertEqual(self.buildings(self.heightmap(slope, depth=16)), clean)
        self.assertEqual(self.buildings(self.heightmap(lambda x, z: slope(x, z) * 0x10101, colour=RGB)), clean)
        self.assertEqual(self.buildings(self.heightmap(lambda x, z: 300, depth=16))[0]["level"], 300)

    def test_water_comes_from_a_mask_or_a_sea_level(self):
        mask = self.heightmap(lambda x, z: 255 * (x < 50), "water.png")
        masked = self.buildings(self.heightmap(), "--water", mask)
        self.assertTrue(all(building["x"] + building["size"] > 50 for building in masked))
        self.assertEqual(self.buildings(self.heightmap(lambda x, z: 70 - 9 * (x < 50)), "--sea-level", 70), masked)

    def test_a_village_is_not_split_between_far_islets(self):
        write_png(self.folder / "islets.png", 256, lambda x, z: 70 if z < 48 and not 48 <= x < 208 else 50)
        self.refuses(1, "in one place", "plan", "islets.png", "--sea-level", 62, "--houses", 20, "--seed", 1)
        self.assertEqual(len(self.buildings("islets.png", "--sea-level", 62, "--houses", 5)), 6)

    def test_wrong_usage_exits_with_2(self):
        world, land = self.world(), self.heightmap()
        for words, *arguments in [
            ("give a command",),
            ("no command 'bild'", "bild", world),
            ("needs a world", "build"),
            ("too many", "build", "My", "World"),
            ("no option --sed", "build", world, "--sed=1"),
            ("--seed needs a value", "build", world, "--seed"),
            ("not '1e99'", "build", world, "--seed", "1e99"),
            ("64 bits", "build", world, "--seed", 2**64),
            ("four numbers", "build", world, "--area", "1,2,3"),
            ("four numbers", "build", world, "--area", "1,2,3,4,5"),
            ("world border", "build", world, "--area", "0,0,1e12,5"),
            ("from 1 to 100", "build", world, "--houses", 0),
            ("from 0.01 to 1000", "plan", world, "--effort", "nan"),
            ("such as 0.5", "plan", world, "--effort", "0,5"),
            ("memetic or classic", "build", world, "--search", "best"),
            ("for a heightmap", "build", world, "--sea-level", 62),
            ("try export", "build", land),
            ("needs -o", "export", world),
            ("whole of the last build", "undo", world, "--area", "0,0,9,9"),
            (".schem", "export", world, "-o", "village.txt"),
            ("overwrite", "plan", land, "--preview", "./land.png"),
        ]:
            with self.subTest(words):
                self.refuses(2, words, *arguments)

    def test_bad_input_exits_with_1(self):
        world, land = self.world(), self.heightmap()
        (self.folder / "cut.png").write_bytes(land.read_bytes()[:60])
        write_png(self.folder / "small.png", 8, lambda x, z: 0)
        for words, *arguments in [
            ("nowhere does not exist", "build", "nowhere"),
            ("not a Minecraft world", "build", self.folder),
            ("no build to undo", "undo", world),
            ("no room", "build", world, "--area", "0,0,30,30"),
            ("no room", "build", world, "--villages", 20),
            ("not finished", "build", world, "--area", "900,900,999,999"),
            ("limit is 8192", "build", world, "--area", "-9000,0,9000,10"),
            ("no terrain yet in minecraft:the_end", "build", world, "--dimension", "end"),
            ("other dimensions: minecraft:overworld", "build", world, "--dimension", "mod:moon"),
            ("'nehter' is no dimension", "build", world, "--dimension", "nehter"),
            ("is no dimension", "build", world, "--dimension", "a:../x"),
            ("cannot write no/view.png", "build", world, "--preview", "no/view.png"),
            ("cannot read none.png", "plan", "none.png"),
            ("cut.png is not a readable PNG", "plan", "cut.png"),
            ("small.png is 8 by 8", "plan", land, "--water", "small.png"),
            ("lies outside", "plan", land, "--area", "200,0,300,99"),
            ("in colour", "plan", self.heightmap(name="red.png", pixel=lambda x, z: 0xFF0000, colour=RGB)),
            ("holds 40000", "plan", self.heightmap(name="tall.png", pixel=lambda x, z: 40000, depth=16)),
        ]:
            with self.subTest(words):
                self.refuses(1, words, *arguments)

    def test_a_damaged_level_dat_matters_only_for_the_spawn(self):
        world = self.world()
        (world / "level.dat").write_bytes(b"not gzip")
        self.refuses(1, "level.dat is damaged", "build", world)
        self.succeeds("build", world, "--area", "-64,-64,63,63")

    def test_a_world_that_the_game_has_open_is_refused(self):
        world = self.world()
        before = chunk_data(world)
        with (world / "session.lock").open("w") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)
            results = [self.run_settle(command, world) for command in ("build", "undo")]
            self.succeeds("plan", world)
        for result in results:
            self.assertEqual(result.returncode, 1)
            self.assertIn("open in the game", result.stderr)
        self.assertEqual(chunk_data(world), before)
        self.succeeds("build", world)

    def test_a_dimension_can_be_given_by_its_folder(self):
        world = self.world()
        (self.world(world / "dimensions/mod/moon") / "level.dat").unlink()
        self.assertIn("/execute in mod:moon run tp", self.succeeds("build", world / "dimensions/mod/moon/region"))
        self.assertEqual(self.report("undo", world)["dimension"], "mod:moon")

    def test_a_world_goes_by_its_name_in_the_launcher(self):
        world = self.world(".minecraft/saves/New World")
        for name in ("New World", "Fixture \N{HOUSE BUILDING}", "~/.minecraft/saves/New World/level.dat"):
            self.assertIn(f"The world is {world}\n", self.succeeds("plan", name))

    def test_undo_takes_back_one_build_at_a_time(self):
        for version in (2566, 5023):
            world = self.world(str(version), (-6, -6, 5, 5), version)
            first, second = (self.report("build", world, "--seed", 1, "--houses", 3) for _ in range(2))
            self.assertIn(
                f"{second['blocks']} blocks restored, 8 creatures removed.\n1 earlier", self.succeeds("undo", world)
            )
            undone = self.report("undo", world)
            self.assertEqual((undone["blocks"], undone["kept"], undone["builds_left"]), (first["blocks"], [], 0))
            planned = self.report("plan", world, "--seed", 1, "--houses", 3)["villages"]
        self.assertEqual(planned[0]["buildings"], first["villages"][0]["buildings"])

    def test_undo_says_what_it_kept(self):
        world = self.world()
        self.succeeds("build", world, "--area", "-24,-24,23,23", "--houses", 4, "--seed", 1)
        region = world / "region/r.0.0.mca"
        region.write_bytes(region.read_bytes()[:8192])
        result = self.run_settle("undo", world)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(
            result.stdout,
            r"Kept \d+ blocks, in chunks that cannot be read:\n(  unknown block at .*\n){10}  and \d+ more",
        )
        self.assertIn("settle/build-1.dat to give them up", result.stdout)
        self.assertIn("r.0.0.mca is damaged", result.stderr)

    def test_any_command_rolls_an_unfinished_build_back_and_no_other(self):
        world = self.world(chunks=(-6, -6, 5, 5))
        self.succeeds("build", world, "--houses", 1)
        for command, stream in (("plan", "stderr"), ("undo", "stdout")):
            self.succeeds("build", world, "--houses", 1)
            (world / "settle/build-2.dat").rename(world / "settle/build-2.unfinished")
            result = self.run_settle(command, world)
            self.assertEqual(result.returncode, 0)
            self.assertIn("Rolled back an unfinished build", getattr(result, stream))
            self.assertEqual([path.name for path in (world / "settle").iterdir()], ["build-1.dat"])

    def test_a_chunk_past_the_limit_is_refused(self):
        world = self.world()
        bomb = zlib.compress(bytes(65 << 20))
        locations = struct.pack(">I", 2 << 8 | 255) * 1024
        (world / "region/r.0.0.mca").write_bytes(locations + bytes(4096) + struct.pack(">IB", len(bomb) + 1, 2) + bomb)
        self.refuses(1, "r.0.0.mca is too large: it inflates to more than the limit", "build", world, "--threads", 1)

    def test_a_failed_write_leaves_the_world_untouched(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

        self.refuses(1, "cannot write", "build", self.world(), preexec_fn=limit_file_size)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
