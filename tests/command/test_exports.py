"""Exports, through the command. Other libraries read the binary ones back in tests/real."""

import gzip
import shutil
import sys
import unittest

import nbt
from data_pack import Interpreter
from harness import CommandCase
from land import Land, census, chunks_around, differences

NAME = 'Ёж "{1}" \\ 😀'


class ExportTest(CommandCase):
    def read(self, name):
        root, tag = nbt.read(gzip.decompress((self.folder / name).read_bytes()))
        return root, nbt.plain(tag)

    def run_pack(self, world, version, *options, forced=()):
        report = self.report("export", world, "--seed", 4, "-o", "My Village.ZIP", *options)
        game = Interpreter(self.folder / "My Village.ZIP", version, Land(world))
        game.forced.update(forced)
        game.play(report["export"]["function"], dimension="minecraft:the_end")
        self.assertEqual((game.forced, game.scores), (set(forced), {}))
        return game

    def assert_pack_is_build(self, game, world, *options):
        copy = shutil.copytree(world, self.folder / f"{world.name} built")
        chunks, built = chunks_around(self.report("build", copy, "--seed", 4, *options)), Land(copy)
        self.assertEqual(differences(game.land.survey(chunks), built.survey(chunks)), [])
        self.assertEqual(census(game.entities), census(built.saved_entities(chunks)))
        self.assertGreater(len(game.entities), 11)

    def test_a_data_pack_builds_what_build_does(self):
        """The names of folders and the keys of pack.mcmeta change with the version."""
        for version, about in (
            (2975, {"pack_format": 9}),
            (3839, {"pack_format": 41}),
            (3953, {"pack_format": 48}),
            (4554, {"min_format": 88, "max_format": 88}),
        ):
            with self.subTest(version):
                world = self.world(str(version), version=version)
                game = self.run_pack(world, version, "--name", NAME, forced=[(0, 0), (-1, 0)])
                self.assertEqual(game.about, {"description": "A village: /function my_village:build"} | about)
                self.assert_pack_is_build(game, world, "--name", NAME)

    def test_a_large_data_pack_takes_several_ticks(self):
        world, options = self.world(chunks=(-8, -8, 7, 7)), ("--houses", 60, "--effort", 0.1)
        game = self.run_pack(world, 4189, *options)
        self.assertGreater(game.ticks, 3)
        self.assert_pack_is_build(game, world, *options)

    def test_a_data_pack_builds_in_the_dimension_that_it_was_made_for(self):
        world = self.world()
        shutil.copytree(world / "region", world / "DIM1/region")
        report = self.report("export", world, "--dimension", "end", "--houses", 1, "-o", "Деревня.zip")
        game = Interpreter(self.folder / "Деревня.zip", 4189, Land(world), "minecraft:the_end")
        game.play(report["export"]["function"])
        self.assertRegex(report["export"]["function"], r"^village_\w{4}:build$")
        self.assertTrue(game.land.changed)

    def test_a_data_pack_is_for_the_game_that_last_saved_the_world(self):
        world = self.world(version=3465)
        shutil.copy(self.world("newer", (0, 0, 0, 0), 4440) / "level.dat", world)
        exports = [self.report("export", world, "--houses", 1, "-o", name)["export"] for name in ("a.zip", "a.nbt")]
        self.assertEqual([export["game_version"] for export in exports], ["1.21.8", "1.20.1"])

    def test_the_two_sponge_versions_nest_and_place_as_worldedit_expects(self):
        options = ("export", self.world(), "--houses", 1, "--seed", 1, "-o")
        origin = self.report(*options, "2.schem")["export"]["origin"]
        self.succeeds(*options, "3.schem", "--format", "Sponge3")
        (old_root, old), (new_root, new) = self.read("2.schem"), self.read("3.schem")
        self.assertEqual((old_root, old["Version"], old["Offset"]), ("Schematic", 2, origin))
        self.assertEqual((new_root, list(new)), ("", ["Schematic"]))
        new = new["Schematic"]
        self.assertEqual(
            (new["Version"], new["Offset"], new["Metadata"]["WorldEdit"]["Origin"]), (3, [0, 0, 0], origin)
        )
        self.assertTrue((new["Blocks"]["Data"], new["Blocks"]["Palette"]) == (old["BlockData"], old["Palette"]))
        self.assertEqual(
            [at - corner for at, corner in zip(old["Entities"][0]["Pos"], origin)], new["Entities"][0]["Pos"]
        )

    def test_the_game_version_sets_names_and_forms(self):
        land = self.heightmap()
        for typed, version, litematic, key in (
            ("1.16.5", 2586, 5, "Name"),
            (" 1.20.0", 3463, 6, "Name"),
            ("26.3", 5023, 7, "id"),
        ):
            self.succeeds("export", land, "--seed", 1, "--houses", 2, "--game-version", typed, "-o", "a.litematic")
            file = self.read("a.litematic")[1]
            self.assertEqual((file["MinecraftDataVersion"], file["Version"]), (version, litematic))
            names = [entry[key] for entry in file["Regions"]["a"]["BlockStatePalette"]]
            self.assertEqual(names[0], "minecraft:air")
            self.assertIn("minecraft:grass_path" if version == 2586 else "minecraft:dirt_path", names)

    def test_one_building_alone_takes_its_biome(self):
        for kind, biome, block in ("house", "desert", "sandstone"), ("worship", "Crimson Forest", "blackstone"):
            report = self.report(
                "export", "--building", kind, "--biome", biome, "--seed", 1, "-o", "a.nbt", "--preview", "a.png"
            )
            file = self.read("a.nbt")[1]
            self.assertEqual((report["villages"], len(file["blocks"])), ([], report["blocks"]))
            self.assertLessEqual(file["size"][0], 12 if kind == "house" else 19)
            self.assertTrue(any(block in entry["Name"] for entry in file["palette"]))

    def test_one_building_as_a_data_pack_rises_at_the_players_feet(self):
        report = self.report("export", "--building", "house", "-o", "a.zip", "--game-version", "1.21.4")
        game = Interpreter(self.folder / "a.zip", 4189, Land(self.world()))
        game.play("a:build", feet=(20, 70, -30))
        door = [
            at - corner + start
            for at, corner, start in zip(report["building"]["door"], report["export"]["origin"], (20, 70, -30))
        ]
        self.assertRegex(game.land.get(*door), "_door.*half=lower")

    def test_it_says_how_to_place_each(self):
        options = ("export", self.world(version=4440), "--houses", 1, "--seed", 1, "-o")
        origin = " ".join(map(str, self.report(*options, "a.nbt")["export"]["origin"]))
        self.assertIn(f"/place template minecraft:a {origin} none none 1 0 strict\n", self.succeeds(*options, "a.nbt"))
        self.assertRegex(
            self.succeeds(*options, "My House.nbt"), r"as village.nbt.*\n/place template minecraft:village "
        )
        self.assertIn(f"origin to {origin}\n", self.succeeds(*options, "a.litematic"))
        self.assertIn("//schem load a\n//paste -o -e -m !structure_void\n", self.succeeds(*options, "a.schem"))
        self.assertIn("/reload\n/function a:build\n", self.succeeds(*options, "a.zip"))

    def test_it_warns_of_a_village_too_high_for_the_game(self):
        options = ("export", self.heightmap(lambda x, z: 250), "--houses", 1, "-o", "a.zip")
        self.succeeds(*options)
        self.assertIn("1.17 only from 0 to 255", self.run_settle(*options, "--game-version", "1.17").stderr)

    def test_mistakes_are_refused(self):
        land = self.heightmap()
        shutil.make_archive(self.folder / "backup", "zip", self.folder, land.name)
        for status, words, *arguments in [
            (2, "1.16 to 26.3", "export", land, "-o", "a.zip", "--game-version", "1.12.2"),
            (2, "did you mean litematic?", "export", land, "-o", "a", "--format", "litematica"),
            (2, "did you mean worship?", "export", "-o", "a.nbt", "--building", "worhsip"),
            (2, "did you mean desert?", "export", "-o", "a.nbt", "--building", "house", "--biome", "dessert"),
            (2, "takes no world", "export", land, "-o", "a.nbt", "--building", "house"),
            (2, "for demo and export", "plan", land, "--game-version", "1.21"),
            (2, "would overwrite", "export", land, "-o", land, "--format", "structure"),
            (2, "not one of our data packs", "export", land, "-o", "backup.zip"),
            (2, "must end in .nbt", "export", land, "-o", "level.dat", "--format", "structure"),
            (2, "must be a PNG", "export", "land.JPG", "-o", "a.zip"),
            (1, "cannot write no/a.zip", "export", land, "-o", "no/a.zip"),
        ]:
            with self.subTest(words):
                self.refuses(status, words, *arguments)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
