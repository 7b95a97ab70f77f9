"""Settings, modules and heightmaps, as people's editors save them."""

import gzip
import json
import shutil
import struct
import sys
import unittest
import zlib
from pathlib import Path

from harness import CommandCase, png_chunk

DATA = Path(__file__).parents[2] / "data"
WELL = "keys D diamond_block\n\nfront well\n  DDD DDD DDD\n"
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
SIDE = 96


def as_notepad_saves(text):
    return ("\ufeff" + text.replace("\n", " \t\r\n").rstrip()).encode()


def hills(x, z):
    return 60 + (x * x + 3 * z * z) // 700 % 9


def png(pixel, colour, depth=8, extra=b"", is_interlaced=False):
    rows = [
        b"\0" + b"".join(sample.to_bytes(depth // 8, "big") for x in range(x0, SIDE, dx) for sample in pixel(x, z))
        for x0, z0, dx, dz in (ADAM7 if is_interlaced else [(0, 0, 1, 1)])
        for z in range(z0, SIDE, dz)
    ]
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, depth, colour, 0, 0, is_interlaced))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + extra
        + png_chunk(b"IDAT", zlib.compress(b"".join(rows)))
        + png_chunk(b"IEND", b"")
    )


class SettingsTest(CommandCase):
    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content
            if isinstance(content, bytes)
            else content.encode()
            if isinstance(content, str)
            else json.dumps(content).encode()
        )
        return name

    def export(self, *options):
        land = self.heightmap(hills, side=SIDE)
        (village,) = self.report("export", land, "--seed", 1, "-o", "a.schem", *options)["villages"]
        return village, gzip.decompress((self.folder / "a.schem").read_bytes())

    def test_the_printed_settings_are_the_defaults_however_they_are_saved(self):
        printed = self.succeeds("config")
        for content in printed, as_notepad_saves(printed), "{}":
            self.assertTrue(self.export("--config", self.write("a.json", content)) == self.export())
        self.assertEqual(self.succeeds("config", "--config", self.write("a.json", printed)), printed)

    def test_each_part_of_the_settings_takes_effect(self):
        settings = {
            "houses": 4,
            "style": "Log",
            "weights": {"earthwork": 0, "lof": 7},
            "cost": {"house_side": 12.0},
            "search": {"method": "classic", "generations": 200},
            "layers": {"villagers": False},
            "palettes": {
                "all": {"swaps": {"spruce_*": "acacia_*"}},
                "mine": {"like": "plains", "biomes": ["minecraft:plains"], "swaps": {"cobblestone": "gold_block"}},
            },
        }
        village, schematic = self.export("--config", self.write("a.json", settings))
        self.assertEqual((village["style"], [plot["size"] for plot in village["buildings"]]), ("log", [17] + [12] * 4))
        weights = [0, 1e4, 1e4, 1e4, 200, 20, 0.1 * 5 / 12, 50, 5, 7]
        self.assertAlmostEqual(village["cost"], sum(w * t for w, t in zip(weights, village["terms"].values())))
        found = [text in schematic for text in (b":gold_block", b":acacia_planks", b":spruce_planks", b":villager")]
        self.assertEqual(found, [True, True, False, False])

    def test_a_swap_may_name_the_block_that_a_palette_gives(self):
        settings = {"palettes": {"cherry_grove": {"swaps": {"cherry_*": "crimson_*"}}}}
        _, schematic = self.export(
            "--config", self.write("a.json", settings), "--biome", "cherry_grove", "--game-version", "1.21"
        )
        self.assertEqual([text in schematic for text in (b":crimson_stairs", b":cherry_stairs")], [True, False])

    def test_the_manuals_examples_work(self):
        _, settings, modules = (DATA.parent / "doc/settings.md").read_text().split("```")[1::2]
        self.write("mine/a.txt", modules)
        village, _ = self.export(
            "--config", self.write("a.json", settings.removeprefix("json")), "--modules", "mine", "--houses", 3
        )
        self.assertRegex(village["name"], "^(Oak|Birch|Willow)")

    def test_the_command_line_wins_wherever_it_stands(self):
        self.write("a.json", {"houses": 4, "search": {"method": "classic", "effort": 3}, "layers": {"farms": False}})
        options = ("--houses", 2, "--search", "memetic", "--config", "a.json", "--without", "story")
        printed = json.loads(self.succeeds("config", *options))
        self.assertEqual(
            (printed["houses"], printed["search"]["method"], printed["search"]["effort"]), (2, "memetic", 3)
        )
        self.assertEqual([layer for layer, is_on in printed["layers"].items() if not is_on], ["farms", "story"])

    def test_a_mistake_in_the_settings_names_the_file_the_key_and_the_nearest_name(self):
        for content, words in [
            ({"wieghts": {}}, "there is no setting 'wieghts'; did you mean weights?"),
            ({"weights": {"earthworks": 2}}, "weights: there is no term 'earthworks'; did you mean earthwork?"),
            ({"weights": {"lof": "2"}}, "weights.lof: expected a number"),
            ({"weights": {"lof": -1}}, "weights.lof: the weight is -1"),
            ({"search": {"method": "clasic"}}, "search.method: there is no method 'clasic'; did you mean classic?"),
            ({"search": {"population": 1.5}}, "search.population: expected a whole number"),
            ({"search": {"mutation": 2}}, "search: mutation is 2, but must be from 0 to 1"),
            ({"cost": {"house_side": 4}}, "cost: the buildings need a house_side of at least 10"),
            ({"layers": {"farm": False}}, "layers: there is no layer 'farm'; did you mean farms?"),
            ({"style": "timbre"}, "style: there is no style 'timbre'; did you mean timber?"),
            ({"palettes": {"plain": {}}}, "palettes.plain: there is no palette called 'plain'; did you mean plains?"),
            (
                {"palettes": {"taiga": {"biomes": ["tiaga"]}}},
                "palettes.taiga.biomes: there is no biome 'tiaga'; did you mean taiga?",
            ),
            (
                {"palettes": {"taiga": {"swaps": {"stone": "brics"}}}},
                "palettes.taiga.swaps.stone: there is no block called 'brics'; did you mean bricks?",
            ),
            ({"palettes": {"mine": {"like": "plains"}}}, "palettes.mine: expected biomes too"),
            ([], "expected an object"),
        ]:
            with self.subTest(words):
                self.refuses(1, f"a.json: {words}", "config", "--config", self.write("a.json", content))
        for content, words in [
            ('{\n"houses": 3,\n}', "a.json, line 3: this is not JSON"),
            ('{"houses": 3,\n"houses": 4}', "a.json, line 2: this is not JSON: duplicate"),
            ("{}".encode("utf-16"), "save it again as UTF-8"),
            (" " * 2**20 + "{}", "limit of 1 MiB"),
        ]:
            with self.subTest(words):
                self.refuses(1, words, "demo", "--config", self.write("a.json", content))
        self.refuses(1, "cannot read none.json", "demo", "--config", "none.json")

    def test_a_module_replaces_ours_however_it_is_saved(self):
        self.write("clean/mine.txt", WELL)
        self.write("notepad/Mine.TXT", as_notepad_saves(WELL))
        self.write("notepad/._Mine.TXT", b"\0")
        clean = self.export("--modules", "clean")
        self.assertIn(b"diamond_block", clean[1])
        self.assertTrue(self.export("--modules", "notepad/") == clean)
        self.write("deep/modules/mine.txt", WELL)
        self.assertTrue(self.export("--config", self.write("deep/a.json", {"modules": "modules"})) == clean)

    def test_a_copy_of_our_files_changes_nothing_and_a_renamed_style_is_a_new_one(self):
        shutil.copytree(DATA, self.folder / "copy", ignore=shutil.ignore_patterns("palettes.txt", "colours.txt"))
        shutil.copy(DATA / "styles/adobe.txt", self.folder / "copy/styles/My Pueblo.txt")
        adobe = self.export("--style", "adobe")
        self.assertTrue(self.export("--modules", "copy", "--style", "adobe") == adobe)
        village, schematic = self.export("--style", "my pueblo", "--modules", "copy")
        self.assertTrue((village["style"], schematic) == ("my_pueblo", adobe[1]))
        self.refuses(2, "did you mean my_pueblo?", "demo", "--modules", "copy", "--style", "my_peublo")

    def test_a_mistake_in_a_module_names_the_file_the_line_and_the_nearest_name(self):
        for name, content, words in [
            (
                "a.txt",
                WELL.replace("well", "wlel"),
                "a.txt, line 3: nothing is built from 'front wlel'; did you mean well?",
            ),
            (
                "a.txt",
                WELL.replace("front", "frnt"),
                "a.txt, line 3: there is no heading 'frnt', and a row must be indented; did you mean front?",
            ),
            (
                "a.txt",
                WELL.replace("diamond", "dimond"),
                "a.txt, line 1: there is no block called 'dimond_block'; did you mean diamond_block?",
            ),
            (
                "a.txt",
                "blocks deck oak_slab[type=tpo]",
                "a.txt, line 1: oak_slab cannot have type=tpo; did you mean type=top?",
            ),
            ("styles/new.txt", WELL, "new.txt makes a new style, which needs 'front house_ground'"),
            ("palettes.txt", "", "palettes are set with --config"),
            ("a.md", WELL, "there is no .txt file in mine"),
        ]:
            with self.subTest(words):
                shutil.rmtree(self.folder / "mine", ignore_errors=True)
                self.write(f"mine/{name}", content)
                self.refuses(1, words, "demo", "--modules", "mine")

    def test_a_heightmap_is_the_same_from_any_editor(self):
        clean = self.buildings(self.write("a.png", png(lambda x, z: [hills(x, z)], 0)))
        reversed_greys = png_chunk(b"PLTE", bytes(255 - i for i in range(256) for _ in "rgb"))
        gamma = png_chunk(b"gAMA", struct.pack(">I", 100000))
        for name, content, *options in [
            ("RGB", png(lambda x, z: [hills(x, z)] * 3, 2)),
            ("alpha", png(lambda x, z: [hills(x, z), 200], 4)),
            ("RGB and alpha in 16 bits", png(lambda x, z: [hills(x, z)] * 3 + [65535], 6, 16)),
            ("palette", png(lambda x, z: [255 - hills(x, z)], 3, extra=reversed_greys + png_chunk(b"tRNS", b"\0"))),
            ("interlaced", png(lambda x, z: [hills(x, z)], 0, is_interlaced=True)),
            ("gamma", png(lambda x, z: [hills(x, z)], 0, extra=gamma)),
            ("widened", png(lambda x, z: [hills(x, z) * 257], 0, 16), "--height-range", "0,255"),
            (
                "stretched",
                png(lambda x, z: [round((hills(x, z) + 64) * 65535 / 383)], 0, 16),
                "--height-range",
                "-64, 319",
            ),
        ]:
            with self.subTest(name):
                self.assertEqual(self.buildings(self.write("a.png", content), *options), clean)
        self.refuses(1, "--height-range", "plan", "a.png")
        for typed in "5", "9,1", "0.5,9", "0,9999":
            self.refuses(2, "such as -64,319", "plan", "a.png", "--height-range", typed)

    def test_water_may_be_painted_in_any_colour_on_a_clear_layer(self):
        land = self.write("a.png", png(lambda x, z: [70], 0))
        plain = self.buildings(land, "--water", self.write("b.png", png(lambda x, z: [255 * (x < 25)], 0)))
        painted = png(lambda x, z: [0, 0, 200, 255] if x < 25 else [255, 255, 255, 0], 6)
        self.assertEqual(self.buildings(land, "--water", self.write("b.png", painted)), plain)
        self.assertNotEqual(self.buildings(land), plain)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
