"""Exports of real saves, and a mock game that serves one, against builds: test_embedding.py SETTLE MATERIAL."""

import json
import math
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import nbt
from data_pack import Interpreter
from harness import CommandCase
from land import Land, census, chunks_around, differences, split_state, state_of
from mock_game import MockGame

WORLDS = Path(sys.argv[2]).resolve() / "worlds"
AREAS = {name: area for name, area, _ in map(str.split, (WORLDS / "areas.tsv").read_text().splitlines())}
VERSIONS = {"birch-1.18.2": 2975, "badlands-1.21.11": 4671}
FILES = {"sponge2": "a.schem", "sponge3": "b.schem", "litematic": "a.litematic", "structure": "a.nbt"}


class EmbeddingTest(CommandCase):
    def build(self, name):
        self.source, self.options = WORLDS / name, ("--area", AREAS[name], "--seed", 1)
        copy = shutil.copytree(self.source, self.folder / name, copy_function=shutil.copyfile)
        subprocess.run(["chmod", "-R", "u+w", copy], check=True)
        self.chunks = chunks_around(self.report("build", copy, *self.options))
        self.built = Land(copy).survey(self.chunks)
        known = {str(one.value["UUID"]) for one in Land(self.source).saved_entities(self.chunks)}
        self.arrivals = census(
            one for one in Land(copy).saved_entities(self.chunks) if str(one.value["UUID"]) not in known
        )
        self.assertGreater(len(self.arrivals), 11)

    def assert_pastes_as_built(self, form):
        report = self.report("export", self.source, *self.options, "--format", form, "-o", FILES[form])
        read = subprocess.check_output(["node", Path(__file__).with_name("paste.js"), self.folder / FILES[form]])
        found, land = json.loads(read), Land(self.source)

        def placed(where):
            return tuple(math.floor(axis) + first for axis, first in zip(where, report["export"]["origin"]))

        for where, text in found["blocks"]:
            land.set(*placed(where), state_of(*split_state(text)))
        blocks, old = land.survey(self.chunks)
        self.assertEqual(differences([blocks], self.built), [])
        held = {placed(where): data for where, data in found["held"]}
        for where in self.built[1].keys() - old.keys():
            for key, tag in self.built[1][where].items():
                self.assertEqual(held[where][key], nbt.plain(tag), where)
        pasted = [(one["id"], list(placed(where)), str(one.get("VillagerData"))) for where, one in found["entities"]]
        self.assertEqual(sorted(pasted), self.arrivals)

    def test_each_export_pastes_what_build_does(self):
        for name, version in VERSIONS.items():
            self.build(name)
            for form in FILES:
                with self.subTest(name, form=form):
                    self.assert_pastes_as_built(form)
            with self.subTest(name, form="datapack"):
                report = self.report("export", self.source, *self.options, "-o", "a.zip")
                game = Interpreter(self.folder / "a.zip", version, Land(self.source))
                game.play(report["export"]["function"])
                self.assertEqual(differences(game.land.survey(self.chunks), self.built), [])
                self.assertEqual(census(game.entities), self.arrivals)

    def test_a_game_that_serves_a_real_save_gets_the_same_village_and_loses_it_again(self):
        name = "badlands-1.21.11"
        self.build(name)
        game = MockGame(Land(self.source), VERSIONS[name], [int(edge) for edge in AREAS[name].split(",")])
        self.addCleanup(game.close)
        self.succeeds("build", game.url, "--seed", 1)
        self.assertEqual(differences(game.land.survey(self.chunks), self.built), [])
        self.assertEqual(census(game.entities.values()), self.arrivals)
        self.succeeds("undo", game.url)
        self.assertEqual(differences(game.land.survey(self.chunks), Land(self.source).survey(self.chunks)), [])
        self.assertEqual(game.entities, {})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
