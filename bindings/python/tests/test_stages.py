import gzip
import sys
import zipfile

import numpy as np
import settle
from support import Case, hills, ignore


class Searching(Case):
    def test_a_term_alone(self):
        height = np.full((64, 64), 64)
        height[40, 5] = 67
        fitness = settle.Fitness(settle.Terrain(height), weights={"earthwork": 2})
        self.assertEqual(fitness.term("earthwork", [[30, 0], [0, 35]]), 3)
        self.assertEqual(fitness.term("overlap", [[0, 0], [1, 1]]), 1)
        cost, terms = fitness.evaluate([[30, 0], [0, 35]])
        self.assertEqual(fitness.weights["earthwork"], 2)
        fitness.set_weight("earthwork", 12)
        self.assertAlmostEqual(fitness.evaluate([[30, 0], [0, 35]]).cost, cost + 10 * terms["earthwork"])
        self.assertRaisesRegex(settle.ArgumentError, "there are earthwork", fitness.term, "earthworks", [[0, 0]] * 2)
        self.assertEqual(settle.Fitness(self.terrain, gap=0).term("overlap", [[0, 0], [17, 0]]), 0)

    def test_a_term_in_python_steers_the_search(self):
        def middle(sign):
            fitness = settle.Fitness(settle.Terrain(hills(100, 300)))
            fitness.add_term("east", lambda plots: sign * plots["x"].mean(), weight=100)
            village = settle.plan(fitness.terrain, seed=1, fitness=fitness, search=settle.SearchOptions(effort=0.1))
            self.assertAlmostEqual(village.terms["east"], sign * village.sites[:, 0].mean())
            self.assertEqual(fitness.term("east", village.sites), village.terms["east"])
            return village.sites[:, 0].mean()

        self.assertGreater(middle(-1), middle(1) + 100)

    def test_stepping_ends_where_planning_does(self):
        fitness, village = settle.Fitness(self.terrain), settle.plan(self.terrain, seed=3)
        search = settle.Search(fitness, seed=3)
        self.assertRaisesRegex(settle.ArgumentError, "not made a generation", search.best)
        self.assertEqual([search.step(), *search], village.history.tolist())
        self.assert_same(search.best().sites, village.sites)
        self.assertEqual([place for place, _ in search.places()], village.places)
        self.assert_same(search.places()[0][1], village.sites)
        own = settle.Village(fitness, search.best().sites, seed=3)
        self.assertEqual((own.cost, own.places, len(own.history)), (village.cost, [], 0))
        self.assert_same(own.build().blocks().states, village.build().blocks().states)

    def test_a_layout_or_a_village_stands_for_its_sites(self):
        fitness = settle.Fitness(self.terrain)
        search = settle.Search(fitness, seed=3)
        search.run()
        best = search.best()
        village = settle.Village(fitness, best)
        self.assert_same(village.sites, best.sites)
        for layout in best, village:
            self.assertEqual(fitness.evaluate(layout), fitness.evaluate(best.sites))
            self.assertEqual(fitness.term("clustering", layout), village.terms["clustering"])

    def test_a_method_may_be_named(self):
        options = settle.SearchOptions(method="classic")
        self.assertIs(options.method, settle.Method.CLASSIC)
        self.assertRaisesRegex(settle.ArgumentError, "there are memetic, classic", settle.SearchOptions, method="best")

    def test_a_swapped_term_and_weight_are_named(self):
        fitness = settle.Fitness(self.terrain)
        self.assertRaisesRegex(TypeError, r"add_term\(name, term, weight\)", fitness.add_term, "mine", 5, len)
        self.assertRaisesRegex(TypeError, "term must be a function, not int$", fitness.add_term, "mine", 5)
        self.assertNotIn("mine", fitness.weights)

    def test_a_drawn_seed_makes_the_village_again(self):
        village = settle.plan(self.terrain, houses=4)
        self.assertNotEqual(village.seed, settle.plan(self.terrain, houses=4).seed)
        self.assert_same(settle.plan(self.terrain, houses=4, seed=village.seed).plots, village.plots)

    def test_blocked_land_has_no_room(self):
        self.terrain.block_area(self.terrain.area)
        self.assertRaises(settle.NoRoomError, settle.plan, self.terrain)


class Building(Case):
    def test_one_call_equals_the_stages(self):
        batches, looks = [], {"name": "Åby", "style": "adobe"}
        village = settle.generate(self.terrain, batches.append, seed=5, version="1.16.5", **looks)
        canvas = settle.plan(self.terrain, seed=5).build(**looks)
        blocks = canvas.blocks("1.16.5")
        self.assertEqual((village.name, village.style, village.stranded), ("Åby", "adobe", 0))
        self.assertEqual((len(village.buildings), len(blocks)), (12, len(canvas)))
        self.assert_same(np.concatenate([batch.positions for batch in batches]), blocks.positions)
        self.assert_same(np.concatenate([batch.texts() for batch in batches]), blocks.texts())
        self.assertTrue(any("Åby" in line for sign in blocks.signs for line in sign.lines))
        self.assertTrue(blocks.chests[0].items[0].amount and blocks.books[0].pages and blocks.entities[0].id)
        self.assertTrue(village.area.x0 <= village.arrival.x <= village.area.x1)

    def test_progress_counts_the_stages(self):
        heard, stages = [], [(1, 4), (2, 4), (3, 4), (4, 4)]
        village = settle.generate(self.terrain, ignore, seed=1, progress=lambda *now: heard.append(now))
        self.assertEqual(heard, village.history[["generation", "generations"]].tolist() + stages)
        heard.clear()
        village.build(progress=lambda *now: heard.append(now))
        self.assertEqual(heard, stages)
        self.assertRaises(settle.CancelledError, village.build, progress=lambda done, total: done < 2)

    def test_a_canvas_must_be_vacant_and_over_the_same_land(self):
        village = settle.plan(self.terrain, seed=1)
        self.assertRaisesRegex(settle.NoRoomError, "already built", village.build, village.build())
        higher = settle.Canvas(settle.Terrain(hills() + 5))
        self.assertRaisesRegex(settle.ArgumentError, "not the land", village.build, higher)

    def test_a_town_without_room_for_streets_is_crowded(self):
        fitness = settle.Fitness(settle.Terrain(np.full((140, 140), 64)))
        houses = [(x, z) for x in range(20, 124, 13) for z in range(20, 124, 13)]
        town = settle.Village(fitness, [(0, 0), *houses])
        self.assertIn(town.crowded, range(1, len(houses) + 1))
        self.assertEqual(settle.Village(fitness, town.sites[:5]).crowded, 0)

    def test_reading_agrees_with_emitting(self):
        canvas = settle.plan(self.terrain, seed=5).build(omit=settle.Layer.VILLAGERS | settle.Layer.ANIMALS)
        blocks = canvas.blocks()
        x, y, z = (blocks.positions - canvas.bounds.min).T
        self.assert_same(canvas.read()[y, z, x], blocks.states)
        self.assertEqual(blocks.entities, [])
        self.assertEqual(settle.Canvas().blocks().positions.shape, (0, 3))

    def test_python_is_not_called_for_each_block(self):
        events, batches = [], []
        sys.setprofile(lambda frame, event, _: event.endswith("call") and events.append(event))
        try:
            settle.generate(self.terrain, batches.append, seed=1, omit=settle.Layer.GOODS)
        finally:
            sys.setprofile(None)
        self.assertLess(len(events), sum(map(len, batches)) / 10)

    def test_a_source_gives_the_land(self):
        sand, air = settle.parse_state("sand"), settle.parse_state("air")

        def source(box):
            y = np.arange(box.min.y, box.max.y + 1)[:, None, None]
            return np.broadcast_to(np.where(y <= 64, sand, air), box.shape)

        terrain = settle.Terrain(np.full((100, 100), 64), source=source)
        self.assertEqual(settle.Canvas(terrain).read(((3, 64, 3), (3, 65, 3))).ravel().tolist(), [sand, air])
        self.assertEqual(len(settle.generate(terrain, ignore, seed=1).buildings), 12)
        with self.assertRaisesRegex(settle.ArgumentError, "the source's states must have the shape"):
            settle.generate(settle.Terrain(hills(), source=lambda box: [air]), ignore)

    def test_one_house_and_one_worship_place(self):
        canvas = settle.Canvas()
        house = settle.HouseBuilder().build(canvas, (100, 70, -50), facing=settle.Direction.EAST, trade="mason")
        self.assertEqual((house.facing, house.trade, house.door.y), (settle.Direction.EAST, "mason", 71))
        self.assertTrue(all(100 <= part.walls.x0 < 110 for part in house.parts))
        self.assertIn("_door[", settle.format_state(canvas.read((house.door, house.door)).item()))
        hall = settle.WorshipBuilder().build(canvas, (0, 70, 0), seed=2)
        self.assertEqual((len(hall.parts), hall.trade), (9, None))

    def test_every_export(self):
        canvas = settle.plan(self.terrain, seed=1, houses=2).build()
        for name, format, mark in (
            ("a.schem", None, b"BlockData"),
            ("b.schem", settle.Format.SPONGE_3, b"Blocks"),
            ("a.litematic", None, b"Regions"),
            ("a.nbt", None, b"palette"),
        ):
            written = canvas.export(self.folder / name, format=format, version="1.20.1")
            self.assertIn(mark, gzip.decompress((self.folder / name).read_bytes()))
            self.assertEqual(written.box, canvas.bounds)
            self.assertEqual(written.format == settle.Format.SPONGE_3, name == "b.schem")
        pack = canvas.export(str(self.folder / "a.zip"), dimension="minecraft:the_end")
        self.assertEqual(pack.format, settle.Format.DATA_PACK)
        self.assertIn(":", pack.function)
        with zipfile.ZipFile(self.folder / "a.zip") as archive:
            self.assertIn("pack.mcmeta", archive.namelist())
        box = (0, 60, 0), (9, 80, 9)
        self.assertEqual(canvas.export(self.folder / "c.schem", box=box).box, box)
        self.assertRaises(settle.ArgumentError, canvas.export, self.folder / "a.txt")
        self.assertRaises(OSError, canvas.export, self.folder / "a.zip/a.schem")

    def test_pictures(self):
        village = settle.plan(self.terrain, seed=1)
        picture = village.build().preview(width=320, height=200)
        self.assertEqual((picture.shape, picture.dtype), ((200, 320, 3), np.uint8))
        self.assertGreater(len(np.unique(picture.reshape(-1, 3), axis=0)), 20)
        self.assertTrue((settle.draw_map(self.terrain, [village]) != settle.draw_map(self.terrain)).any())
        self.assert_same(settle.draw_map(self.terrain, village), settle.draw_map(self.terrain, [village]))


class Palettes(Case):
    def test_a_palette_of_ones_own(self):
        palettes = settle.Palettes()
        palettes.add("pink")
        palettes.set_swap("pink", "oak_*", "cherry_*")
        palettes.set_style("pink", "log")
        palettes.set_biome("plains", "pink")
        self.assertEqual((palettes.names[-1], palettes.find("plains"), palettes.style("pink")), ("pink", "pink", "log"))
        self.assertIn("plains", palettes.biomes)
        self.assertEqual(palettes.swaps("pink")["oak_planks"], "cherry_planks")
        oak, cherry, stone = map(settle.parse_state, ["oak_log[axis=x]", "cherry_log[axis=x]", "stone"])
        self.assertEqual(palettes.convert("pink", oak), cherry)
        self.assert_same(palettes.convert_array("pink", [[oak, stone], [oak, oak]]), [[cherry, stone], [cherry] * 2])
        self.assertEqual(settle.generate(self.terrain, ignore, palettes=palettes).style, "log")
        self.assertRaises(settle.ArgumentError, palettes.convert, "none", oak)

    def test_a_lookup_follows_changes(self):
        oak, birch = settle.parse_state("oak_log"), settle.parse_state("birch_log")
        with settle.Palettes() as palettes:
            palettes.add("mine")
            self.assertEqual(palettes.convert("mine", oak), oak)
            palettes.set_swap("mine", "oak_log", "birch_log")
            self.assertEqual(palettes.convert("mine", oak), birch)
        self.assertRaises(settle.ClosedError, palettes.convert, "mine", oak)

    def test_modules(self):
        palettes, canvas = settle.Palettes(), settle.Canvas()
        (self.folder / "gilt.txt").write_text("blocks house_floor gold_block\n")
        palettes.load_modules(self.folder / "gilt.txt", style="timber")
        settle.HouseBuilder().build(canvas, palettes=palettes, style="timber")
        self.assertIn("minecraft:gold_block", canvas.blocks().palette()[0])
        self.assertIn("timber", palettes.styles)
        self.assertRaisesRegex(settle.SettleError, "bad.txt", palettes.add_modules, "nonsense", name="bad.txt")

    def test_versions(self):
        self.assertEqual((settle.data_version("1.21.4"), settle.release_name(4189)), (4189, "1.21.4"))
        cherry = settle.parse_state("cherry_planks")
        self.assertEqual(settle.format_state(cherry), "minecraft:cherry_planks")
        self.assertNotIn("cherry", settle.format_state(cherry, settle.OLDEST_DATA_VERSION))
