import numpy as np
import settle
from support import Case

WEST, EAST = (0, 0, 111, 127), (208, 0, 319, 127)


def level_land(x, width):
    return settle.Terrain(np.full((128, width), 64), x=x)


class Roads(Case):
    def setUp(self):
        super().setUp()
        self.terrain = level_land(0, 320)
        self.canvas, self.villages = settle.Canvas(self.terrain), []
        for x, *_ in WEST, EAST:
            sites = settle.plan(level_land(x, 112), houses=5, seed=1).sites
            self.villages.append(settle.Village(settle.Fitness(self.terrain), sites, seed=1))

    def join(self, **options):
        for village in self.villages:
            village.build(self.canvas)
        return settle.Road(*self.villages, self.canvas, **options)

    def test_a_road_runs_from_one_village_to_the_other(self):
        road = self.join(neighbours=self.villages, palettes=settle.Palettes())
        (x, y, z), area = road.course.T, settle.road_area(*self.villages)
        self.assertTrue(x[0] < (WEST[2] + EAST[0]) / 2 < x[-1] and set(y) == {65})
        self.assertEqual(np.abs(np.diff(road.course, axis=0)).max(), 1)
        self.assertTrue(x[-1] - x[0] <= road.length <= len(x))
        self.assertTrue(area.x0 <= x.min() and x.max() <= area.x1 and area.z0 <= z.min() and z.max() <= area.z1)

    def test_signposts_can_be_left_out(self):
        counts = []
        for omit in settle.Layer.NONE, settle.Layer.STORY:
            self.setUp()
            self.join(omit=omit)
            counts.append(len(self.canvas.blocks().signs))
        self.assertGreater(*counts)

    def test_refusals(self):
        self.assertRaises(settle.ArgumentError, settle.Road, *self.villages, self.canvas)
        self.assertRaises(TypeError, self.join, neighbours=[self.terrain])

    def test_a_name_that_is_taken_is_not_made_up_again(self):
        self.villages[0].build()
        name = self.villages[0].name
        self.villages[0].build(taken_names=["Elsewhere", name])
        self.assertNotEqual(self.villages[0].name, name)
        self.assertRaises(TypeError, self.villages[0].build, taken_names=name)
        first = settle.generate(self.terrain, lambda batch: None, seed=1).name
        self.assertNotEqual(settle.generate(self.terrain, lambda batch: None, seed=1, taken_names=[first]).name, first)

    def test_an_atlas_shows_land_villages_and_roads(self):
        road, atlas = self.join(), settle.Atlas()
        atlas.add_land(self.terrain)
        self.assertEqual(atlas.shape, (128, 320))
        pictures = [atlas.draw(*marks, width=900, height=500) for marks in [(), [self.villages], [[], [road]]]]
        self.assertEqual(pictures[0].shape, (500, 900, 3))
        self.assertEqual(len({picture.tobytes() for picture in pictures}), 3)
        self.assert_same(atlas.draw(self.villages[0], road), atlas.draw(self.villages[:1], [road]))

    def test_a_town_may_be_as_large_as_the_limit_and_no_larger(self):
        fitness, sites = settle.Fitness(self.terrain), np.zeros((settle.MAX_HOUSES + 2, 2), np.int32)
        self.assertGreater(fitness.term("overlap", sites[1:]), 0)
        self.assertRaisesRegex(settle.ArgumentError, "number of sites", fitness.term, "overlap", sites)
