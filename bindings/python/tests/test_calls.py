"""Exceptions, signals, threads and the lives of handles."""

import copy
import gc
import os
import signal
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import settle
from support import Case, hills, ignore

ENDLESS = settle.SearchOptions(method=settle.Method.CLASSIC, generations=2**31)


def interrupt_soon():
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()


class Callbacks(Case):
    def setUp(self):
        super().setUp()
        # A shell starts its background jobs with SIGINT ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))

    def test_an_exception_comes_back_out(self):
        def fail(*_):
            calls.append(1)
            raise failure

        fitness = settle.Fitness(self.terrain)
        fitness.add_term("fails", fail)
        for attempt in (
            lambda: settle.generate(self.terrain, fail),
            lambda: settle.plan(self.terrain, progress=fail),
            lambda: settle.plan(self.terrain, seed=1).build(progress=fail),
            lambda: settle.plan(self.terrain, fitness=fitness, search=settle.SearchOptions(threads=2)),
            lambda: settle.generate(settle.Terrain(hills(), source=fail), ignore),
            lambda: settle.Canvas(settle.Terrain(hills(), source=fail)).preview(((0, 60, 0), (9, 69, 9))),
            lambda: fitness.term("fails", [[0, 0], [30, 30]]),
            lambda: settle.Village(fitness, [[0, 0], [30, 30]]),
            lambda: settle.Search(fitness).step(),
        ):
            for failure in LookupError("mine"), SystemExit(3):
                calls = []
                with self.assertRaises(type(failure)) as caught:
                    attempt()
                self.assertEqual((caught.exception, failure.__context__, calls), (failure, None, [1]))

    def test_a_term_must_give_a_finite_number(self):
        for value, error in (None, TypeError), ("1", TypeError), (float("nan"), settle.ArgumentError):
            fitness = settle.Fitness(self.terrain)
            fitness.add_term("odd", lambda plots, value=value: value)
            self.assertRaises(error, fitness.evaluate, [[0, 0], [30, 30]])

    def test_false_cancels_and_a_search_resumes(self):
        search = settle.Search(settle.Fitness(self.terrain), seed=1)
        self.assertRaises(settle.CancelledError, search.run, lambda done, total: search.progress.generation < 2)
        self.assertEqual(search.progress.generation, 2)
        search.run()
        self.assertEqual(search.best().cost, settle.plan(self.terrain, seed=1).cost)

    def test_a_callback_may_call_the_library(self):
        with self.assertRaises(ZeroDivisionError):
            settle.plan(self.terrain, progress=lambda *_: settle.generate(self.terrain, lambda batch: 1 / 0))

    def test_ctrl_c_cancels(self):
        search = settle.Search(settle.Fitness(self.terrain), options=ENDLESS)
        for attempt in (
            search.run,
            lambda: settle.plan(self.terrain, search=ENDLESS),
            lambda: settle.generate(self.terrain, lambda batch: time.sleep(1000)),
        ):
            with self.assertRaises(KeyboardInterrupt):
                interrupt_soon()
                attempt()
            self.assertIs(signal.getsignal(signal.SIGINT), signal.default_int_handler)
        self.assertEqual(search.progress.generation + 1, search.step().generation)

    def test_ctrl_c_cancels_a_build(self):
        village, library, statuses = settle.plan(self.terrain, seed=1), settle._library.slow, []

        # A build is too quick for a timer, so the signal comes as it starts.
        def interrupted(*arguments, build=library.settle_village_build):
            signal.raise_signal(signal.SIGINT)
            statuses.append(build(*arguments))
            return statuses[0]

        with mock.patch.object(library, "settle_village_build", interrupted):
            self.assertRaises(KeyboardInterrupt, village.build)
        self.assertEqual((statuses, village.name), ([settle._c.SETTLE_ERROR_CANCELLED], None))

    def test_a_handler_that_does_not_raise_does_not_cancel(self):
        heard = []
        signal.signal(signal.SIGINT, lambda *_: heard.append(1))
        village = settle.plan(self.terrain, progress=lambda *_: signal.raise_signal(signal.SIGINT))
        self.assertEqual(len(heard), len(village.history))


class Handles(Case):
    def test_a_handle_keeps_what_it_borrows_and_no_longer(self):
        fitness = settle.Fitness(settle.Terrain(hills()))
        fitness.add_term("none", lambda plots: 0)
        search, terrain = settle.Search(fitness, seed=1), weakref.ref(fitness.terrain)
        del fitness
        gc.collect()
        self.assertEqual(search.step().generation, 1)
        del search
        self.assertIsNone(terrain())

    def test_a_closed_handle_is_refused(self):
        fitness, village = settle.Fitness(self.terrain), settle.plan(self.terrain)
        search, canvas = settle.Search(fitness), village.build()
        with self.terrain, settle.Palettes() as palettes, settle.HouseBuilder() as builder:
            plots = village.plots
        self.terrain.close()
        for attempt in (
            lambda: self.terrain.area,
            lambda: settle.plan(self.terrain),
            lambda: settle.Fitness(self.terrain),
            lambda: fitness.term("lof", village.sites),
            search.step,
            canvas.blocks,
            village.build,
            lambda: palettes.find("plains"),
            lambda: builder.build(settle.Canvas()),
            lambda: settle.HouseBuilder().build(settle.Canvas(), palettes=palettes),
        ):
            self.assertRaises(settle.ClosedError, attempt)
        village.close()
        self.assertEqual(plots["side"].tolist(), [17] + [10] * 11)

    def test_a_handle_in_use_cannot_be_closed_or_changed(self):
        fitness = settle.Fitness(self.terrain)
        for meddle in self.terrain.close, fitness.close, lambda: fitness.set_weight("lof", 1):
            with self.assertRaises(settle.InUseError):
                settle.plan(self.terrain, fitness=fitness, progress=lambda *_, meddle=meddle: meddle())
        with settle.Search(fitness) as search:
            self.assertRaises(settle.InUseError, search.run, lambda *_: search.step())
            self.assertRaises(settle.InUseError, fitness.add_term, "late", len)
            self.assertRaises(settle.InUseError, self.terrain.block_area, (0, 0, 1, 1))
        fitness.add_term("late", len)
        self.assertRaises(TypeError, copy.copy, fitness)

    def test_threads_share_a_terrain_but_not_a_search(self):
        def cost(seed):
            return settle.generate(self.terrain, ignore, seed=seed).cost

        search = settle.Search(settle.Fitness(self.terrain))
        with ThreadPoolExecutor(3) as pool:
            self.assertEqual(list(pool.map(cost, range(6))), list(map(cost, range(6))))
            self.assertRaises(settle.InUseError, search.run, lambda *_: pool.submit(search.best).result())
