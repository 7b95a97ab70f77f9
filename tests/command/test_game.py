"""The command, against a mock of a running game."""

import json
import shutil
import subprocess
import sys
import unittest

import nbt
from harness import SETTLE, CommandCase, contents
from land import Land, census, chunks_around, differences
from mock_game import MockGame, Refusal
from nbt import INT, STRING, Tag

AREA = (-64, -64, 63, 63)
CHUNKS = [(x, z) for x in range(-4, 4) for z in range(-4, 4)]
SMALL = ("--seed", 1, "--houses", 3)


class GameTest(CommandCase):
    def start(self, version=4671, area=AREA):
        self.save = self.world(str(version), version=version)
        self.game = MockGame(Land(self.save), version, area)
        self.addCleanup(self.game.close)
        return self.game

    def changes(self):
        return differences(self.game.land.survey(CHUNKS), Land(self.save).survey(CHUNKS))

    def fails(self, *arguments):
        result = self.run_settle(*arguments)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        return result.stderr

    def fail_on_call(self, name, number, fault):
        """The endpoint does its work, and then the fault gets its reply."""
        sound, calls = getattr(self.game, name), []

        def faulty(*request):
            calls.append(sound(*request))
            return fault(calls[-1]) if len(calls) == number else calls[-1]

        setattr(self.game, name, faulty)

    def test_a_build_in_the_game_is_the_build_in_its_save(self):
        """The mock refuses signs that are not JSON before 1.21.5, and adds halves of doors if updates are on."""
        for version in 3578, 4671:
            with self.subTest(version):
                game, options = self.start(version), ("--seed", 2, "--name", 'Ёж "1" \\ 😀')
                live = self.report("build", game.url + "/", *options)
                copy = shutil.copytree(self.save, self.folder / f"copy{version}")
                saved = self.report("build", copy, "--area", ",".join(map(str, AREA)), *options)
                self.assertEqual(live["villages"], saved["villages"])
                self.assertEqual(differences(game.land.survey(CHUNKS), Land(copy).survey(CHUNKS)), [])
                self.assertEqual(
                    census(game.entities.values()), census(Land(copy).saved_entities(chunks_around(saved)))
                )
                self.assertGreater(game.requests.count("put_blocks"), 2)

    def test_plan_and_export_only_read(self):
        game = self.start()
        report = self.report("plan", game.url.removeprefix("http://"), *SMALL)
        self.assertEqual(report["area"], list(AREA))
        self.assertEqual(self.report("export", game.url, *SMALL, "-o", "a.zip")["export"]["game_version"], "1.21.11")
        self.assertEqual({name.split("_")[0] for name in game.requests}, {"get", "options"})
        self.assertFalse((self.folder / ".local").exists())

    def test_undo_takes_it_back_and_keeps_what_players_did(self):
        game = self.start()
        x, y, z = self.report("build", game.url, *SMALL)["villages"][0]["built"][1]["top"]
        game.land.set(x, y, z, "minecraft:gold_block")
        friend, stray, *_ = game.entities.values()
        friend.value["CustomName"] = Tag(STRING, "Bob")
        stray.value["Pos"].value[0] = Tag(nbt.DOUBLE, 62.5)
        report = self.report("undo", game.url)
        self.assertEqual(sorted(kept["reason"] for kept in report["kept"]), ["changed", "claimed"])
        self.assertEqual(list(game.entities.values()), [friend])
        game.land.set(x, y, z, "minecraft:air")
        self.assertEqual(self.changes(), [])
        self.assertIn("no build to undo", self.fails("undo", game.url))

    def test_undo_leaves_another_world_on_the_same_port_alone(self):
        game = self.start()
        self.succeeds("build", game.url, *SMALL)
        game.seed = 456
        self.assertIn("no build to undo", self.fails("undo", game.url))

    def test_undo_tells_of_creatures_that_the_game_has_not_loaded(self):
        game = self.start()
        self.succeeds("build", game.url, *SMALL)
        game.entities.popitem()
        self.assertIn("1 of the build's creatures were not found", self.run_settle("undo", game.url).stderr)
        self.assertEqual((self.changes(), game.entities), ([], {}))

    def test_players_and_their_work_are_kept_clear_of_and_creatures_moved(self):
        game = self.start()
        first = self.report("plan", game.url, *SMALL)["villages"][0]["buildings"]
        claims = [(plot["x"] + 5, 65, plot["z"] + 5) for plot in first[:3]]
        game.land.set(*claims[0], "minecraft:bricks")
        game.spawn(None, *claims[1], Xp=Tag(INT, 0))
        game.spawn("minecraft:armor_stand", *claims[2])
        second = self.report("plan", game.url, *SMALL)["villages"][0]["buildings"]
        for x, _, z in claims:
            self.assertFalse(
                any(
                    -8 <= x - plot["x"] < plot["size"] + 8 and -8 <= z - plot["z"] < plot["size"] + 8 for plot in second
                )
            )
        hall = second[0]
        herd = [game.spawn("minecraft:pig", hall["x"] + i + 0.5, 65, hall["z"] + 8.5) for i in range(17)]
        before = census(herd)
        self.succeeds("build", game.url, *SMALL)
        self.assertNotEqual(census(herd), before)
        for _, (x, y, z), _ in census(herd):
            self.assertNotRegex(game.land.get(x, y, z), "bricks$|planks|stone$|log")

    def test_a_block_placed_during_the_search_stops_the_build(self):
        game = self.start()
        x, y, z = self.report("export", game.url, *SMALL, "-o", "a.nbt")["villages"][0]["built"][0]["door"]
        surveyed = game.requests.count("get_chunks")

        def meddle(reply):
            game.land.set(x, y, z, "minecraft:gold_block")
            return reply

        self.fail_on_call("get_chunks", surveyed, meddle)
        self.assertIn(f"somebody has just put gold_block at x {x}", self.fails("build", game.url, *SMALL))
        self.assertNotIn("put_blocks", game.requests)
        self.assertIn("no build to undo", self.fails("undo", game.url))

    def test_a_partial_failure_is_reported_as_such_and_can_be_undone(self):
        def crash(_):
            raise Refusal(500, "Internal error\n at Some.java")

        def hang_up(_):
            raise ConnectionError

        refusal = [{"status": 0, "message": "Outside world limit"}]
        game = self.start()
        for name, number, fault, words in [
            ("put_blocks", 2, crash, "status 500: Internal error; .* took 4096 of .* perhaps some of the next"),
            ("put_blocks", 1, lambda reply: refusal + reply[1:], "refused minecraft:.*: Outside world limit"),
            ("put_blocks", 1, lambda reply: reply[1:], "4095 answers for 4096 items"),
            ("put_blocks", 1, lambda _: b"<html>", "not JSON"),
            ("put_entities", 1, lambda reply: refusal + reply[1:], "refused minecraft:.* not every creature was added"),
        ]:
            with self.subTest(words):
                self.fail_on_call(name, number, fault)
                message = self.fails("build", game.url, *SMALL)
                self.assertRegex(message, words)
                self.assertIn("the build is partly applied", message)
                self.assertEqual(self.run_settle("undo", game.url).returncode, 0)
                self.assertEqual((self.changes(), game.entities), ([], {}))
        game.put_blocks = lambda *_: hang_up(None)
        self.assertRegex(self.fails("build", game.url, *SMALL), "PUT .*/blocks failed: .* partly applied")

    def test_an_undo_that_fails_is_finished_by_the_next(self):
        game = self.start()
        self.succeeds("build", game.url, *SMALL)
        self.fail_on_call("put_blocks", 1, lambda _: {})
        self.assertIn("the undo is partly applied", self.fails("undo", game.url))
        self.assertEqual(self.run_settle("undo", game.url).returncode, 0)
        self.assertEqual(self.changes(), [])

    def test_an_undo_that_is_killed_is_finished_by_the_next(self):
        game = self.start()
        self.succeeds("build", game.url, "--seed", 1)
        self.fail_on_call("put_blocks", game.requests.count("put_blocks") - 1, lambda _: undo.kill())
        with subprocess.Popen([SETTLE, "undo", game.url], env=self.environment()) as undo:
            self.assertLess(undo.wait(), 0)
        self.assertTrue(self.changes())
        self.assertEqual(self.run_settle("undo", game.url).returncode, 0)
        self.assertEqual(self.changes(), [])

    def test_what_cannot_be_read_is_refused_untouched(self):
        game = self.start(area=None)
        self.assertIn("/buildarea set", self.fails("build", game.url))
        game.build_area = AREA[2:] + AREA[:2]
        self.assertIn("no dimension mod:moon", self.fails("build", game.url, "--dimension", "mod:moon"))
        for name, reply, words in [
            ("get_chunks", b"\x0a\0\0\x09", "NBT ends too soon"),
            ("get_chunks", b"\x0a\0\0\0", "no list of chunks"),
            ("get_entities", [{"data": "{Pos:[1d"}], "not SNBT"),
            ("get_players", {}, "not a list"),
            ("options_", {"DataVersion": 9000}, "newer than 26.3"),
            ("options_", b"It works!", "no game with the GDMC-HTTP mod"),
        ]:
            with self.subTest(words):
                self.fail_on_call(name, 1, lambda _, reply=reply: reply)
                self.assertIn(words, self.fails("build", game.url, *SMALL))
        self.assertNotIn("put_blocks", game.requests)
        self.assertEqual(contents(self.folder / ".local"), {})
        game.close()
        self.assertRegex(self.fails("plan", game.url), "no game .* at http://127.0.0.1.* connect")

    def test_a_mod_that_lists_no_creatures_is_built_in_with_a_warning(self):
        def absent(*_):
            raise Refusal(405, "Method not allowed")

        game = self.start()
        game.get_players = absent
        result = self.run_settle("build", game.url, *SMALL, "--json")
        self.assertIn("does not list its creatures or players", result.stderr)
        self.assertEqual(len(json.loads(result.stdout)["villages"]), 1)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
