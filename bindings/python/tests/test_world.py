import numpy as np
import settle
from support import Case

AREA = 0, 0, 127, 127


class Worlds(Case):
    def test_build_and_undo(self):
        path, box, heard = self.make_world(), ((0, 55, 0), (127, 110, 127)), []
        with settle.World(path, writable=True, progress=lambda *step: heard.append(step)) as world:
            self.assertEqual((world.folder, world.dimension), (path.resolve(), "minecraft:overworld"))
            self.assertEqual((world.game_version, world.data_version), (4189, None))
            self.assertTrue(world.areas(128))
            before, terrain = world.read(box), world.survey(AREA)
            self.assertEqual((heard, world.data_version, world.warning), ([(1, 1)], 4189, None))
            self.assert_same(terrain.columns().height, np.full((128, 128), 64))
            door = settle.generate(terrain, world, seed=1).buildings[1].door
            world.save()
            self.assertIn("_door[", settle.format_state(world.read((door, door)).item()))
        with settle.World("world", saves=self.folder, writable=True) as world:
            self.assertIsNone(world.last_undo)
            undo = world.undo()
            self.assertEqual((undo, undo.kept, undo.builds_left), (world.last_undo, [], 0))
            self.assertTrue(undo.blocks_restored and undo.entities_removed)
            self.assert_same(world.read(box), before)
            self.assertRaises(settle.NoBuildError, world.undo)

    def test_arrays_go_in_as_a_canvas_does(self):
        with settle.World(self.make_world(), writable=True) as world:
            canvas = settle.plan(world.survey(AREA), seed=1).build()
            results = []
            for send in lambda: canvas.emit(world), lambda: world.take(canvas.blocks()):
                send()
                world.save()
                results.append((world.read(canvas.bounds).tobytes(), world.undo()))
            self.assertEqual(*results)

    def test_extras_survive_the_way_to_c(self):
        blocks = settle.plan(self.terrain, seed=1).build().blocks()
        back = settle.blocks.blocks_from_c(settle.blocks.blocks_to_c(blocks), blocks.data_version)
        for name in "signs", "chests", "books", "entities":
            self.assertEqual(getattr(back, name), getattr(blocks, name))

    def test_refusals(self):
        path = self.make_world()
        self.assertRaises(settle.SettleError, settle.World, self.folder / "none")
        with settle.World(path, writable=True) as world:
            self.assertRaises(settle.BusyError, settle.World, path, writable=True)
            self.assertRaises(settle.NoLandError, world.survey, (5000, 5000, 5100, 5100))
            self.assertRaisesRegex(settle.ArgumentError, "no block state", world.take, settle.Blocks([[1, 70, 1]], [0]))
            self.assertRaisesRegex(settle.ArgumentError, "shape", world.take, settle.Blocks([[1, 70, 1]], [1, 2]))

    def test_closing_unlocks_it_while_a_terrain_is_still_held(self):
        path = self.make_world()
        with settle.World(path, writable=True) as world:
            canvas = settle.Canvas(world.survey(AREA))
        settle.World(path, writable=True).close()
        self.assertRaises(settle.ClosedError, canvas.read, ((0, 0, 0), (1, 1, 1)))

    def test_an_exception_stops_a_survey(self):
        world = settle.World(self.make_world(), progress=lambda done, total: 1 / 0)
        self.assertRaises(ZeroDivisionError, world.survey, AREA)

    def test_progress_can_cancel_a_save_and_an_undo(self):
        path, goes_on, where = self.make_world(), [False], (1, 70, 1)
        bricks = settle.Blocks([where], [settle.parse_state("bricks")])
        with settle.World(path, writable=True, progress=lambda done, total: goes_on[0]) as world:
            world.take(bricks)
            self.assertRaises(settle.CancelledError, world.save)
            self.assertRaises(settle.NoBuildError, world.undo)
            goes_on[0] = True
            world.take(bricks)
            world.save()
            goes_on[0] = False
            self.assertRaises(settle.CancelledError, world.undo)
            self.assertEqual(world.read((where, where)).item(), bricks.states[0])

    def test_what_was_taken_can_be_read_and_moved_to_a_canvas(self):
        with settle.World(self.make_world()) as world:
            self.assertEqual(world.regions(), [AREA])
            built = settle.plan(world.survey(AREA), seed=1).build()
            built.emit(world)
            built.emit(world)
            self.assertEqual(world.count_changes(), len(built))
            self.assert_same(world.read(built.bounds), built.read())
            canvas = settle.Canvas(world.survey((0, 0, 15, 15)))
            canvas.take_from(world)
            self.assertEqual((len(canvas), canvas.blocks().signs), (len(built), built.blocks().signs))
            self.assertFalse(np.array_equal(world.read(built.bounds), built.read()))
