import numpy as np
import settle
from support import Case, hills


def forms(array):
    for dtype in "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", ">u8":
        yield array.astype(dtype)
    yield np.asfortranarray(array)
    yield array.repeat(2, 0).repeat(3, 1)[::2, ::3]
    yield array[::-1].copy()[::-1]
    yield np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    yield array.tolist()


class Arrays(Case):
    def test_any_form_gives_the_same_terrain(self):
        height = hills(20, 30)
        for form in forms(height):
            self.assert_same(settle.Terrain(form).columns().height, height)
        for form in forms(height % 2):
            columns = settle.Terrain(
                height, wet=form, blocked=height % 2 == 0, biome=form, biome_names=["a", "b"]
            ).columns()
            self.assert_same(columns.wet, height % 2)
            self.assert_same(columns.blocked, height % 2 == 0)
            self.assert_same(np.char.endswith(columns.biome_names, "b")[columns.biome], height % 2)

    def test_any_form_gives_the_same_cost(self):
        village, fitness = settle.plan(self.terrain, seed=1), settle.Fitness(self.terrain)
        for form in forms(village.sites):
            self.assertEqual(fitness.evaluate(form), (village.cost, village.terms))

    def test_floats_must_be_whole(self):
        for dtype in "f2", "f4", ">f8":
            self.assert_same(settle.Terrain(np.rint(hills() + 0.25).astype(dtype)).columns().height, hills())
        self.assertRaisesRegex(TypeError, r"np\.rint\(h\)\.astype\(int\)", settle.Terrain, [[64, 64.5]])
        for value in np.nan, np.inf:
            self.assertRaisesRegex(settle.ArgumentError, "NaN or an infinity", settle.Terrain, [[64, value]])

    def test_rows_run_along_x(self):
        biome = [["desert"] * 3, ["taiga"] * 3]
        terrain = settle.Terrain([[1, 2, 3], [4, 5, 6]], x=-10, z=20, wet=[[0, 0, 0], [0, 0, 256]], biome=biome)
        self.assertEqual(terrain.area, (-10, 20, -8, 21))
        self.assertEqual(terrain.column(-8, 21)[:3], (6, True, False))
        self.assertIn("taiga", terrain.column(-8, 21).biome)
        self.assertIn("desert", terrain.column(-8, 20).biome)
        again = settle.Terrain(x=-10, z=20, **terrain.columns()._asdict())
        self.assertEqual(again.column(-8, 21), terrain.column(-8, 21))

    def test_nothing_wraps_around(self):
        fitness, big = settle.Fitness(self.terrain), 2**32
        for attempt in (
            lambda: settle.Terrain(np.full((9, 9), big + 64)),
            lambda: fitness.term("lof", [[0, 0], [2.0**31, 0]]),
            lambda: settle.Terrain(np.full((9, 9), 2**64 - 1, np.uint64)),
            lambda: settle.Terrain(np.full((9, 9), 2**16 + 64)),
            lambda: settle.Terrain([[64]], biome=[[2**16]], biome_names=["plains"]),
            lambda: settle.Terrain([[64]], biome=[[1]], biome_names=["plains"]),
            lambda: settle.Terrain([[64]], x=big),
            lambda: self.terrain.column(big, 0),
            lambda: self.terrain.block_area((0, 0, big, 0)),
            lambda: fitness.term("lof", [[0, 0], [big, 0]]),
            lambda: settle.plan(self.terrain, houses=big + 3),
            lambda: settle.plan(self.terrain, seed=-1),
            lambda: settle.plan(self.terrain, seed=2**64),
            lambda: settle.plan(self.terrain, search=settle.SearchOptions(generations=big + 1)),
            lambda: settle.Search(fitness, houses=big + 3),
            lambda: settle.format_state(big + settle.parse_state("stone")),
            lambda: settle.draw_map(self.terrain, width=big + 64),
            lambda: settle.draw_map(self.terrain, width=-64),
            lambda: settle.Canvas().read(((0, 0, 0), (2**30, 2**30, 2**30))),
            lambda: settle.parse_state("stone\0more"),
        ):
            with self.subTest(line=attempt.__code__.co_firstlineno):
                self.assertRaises(settle.ArgumentError, attempt)

    def test_wrong_shapes_are_named(self):
        with self.assertRaisesRegex(ValueError, r"height must have the shape \(depth, width\), not \(3,\)"):
            settle.Terrain([1, 2, 3])
        with self.assertRaisesRegex(ValueError, r"wet must have the shape \(112, 128\), not \(128, 112\)"):
            settle.Terrain(hills(), wet=hills().T)
        with self.assertRaisesRegex(ValueError, r"sites must have the shape \(sites, 2\)"):
            settle.Fitness(self.terrain).evaluate(np.zeros((4, 3), int))
        self.assertRaisesRegex(ValueError, "an area must be", self.terrain.block_area, (1, 2, 3))
        self.assertRaisesRegex(ValueError, "lowest corner", settle.Canvas().read, ((1, 1, 1), (0, 0, 0)))
        self.assertRaises(settle.ArgumentError, settle.Terrain, np.zeros((0, 5), int))

    def test_wrong_types_are_named(self):
        self.assertRaisesRegex(TypeError, "height must hold integers", settle.Terrain, [["64"]])
        self.assertRaisesRegex(TypeError, "seed must be an integer", settle.plan, self.terrain, seed=1.5)
        self.assertRaisesRegex(TypeError, "expected a Terrain", settle.plan, hills())
        self.assertRaisesRegex(TypeError, "expected a Fitness", settle.Search, self.terrain)
        self.assertRaisesRegex(TypeError, "a sink must be", settle.generate, self.terrain, None)
