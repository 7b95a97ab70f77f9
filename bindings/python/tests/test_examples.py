import gzip
import runpy
import subprocess
import sys

import settle
from support import PACKAGE, Case


class Examples(Case):
    def run_example(self, name):
        return subprocess.check_output([sys.executable, PACKAGE / "examples" / name], cwd=self.folder, text=True)

    def test_schematic(self):
        self.assertIn("village.schem holds", self.run_example("schematic.py"))
        self.assertIn(b"minecraft:spruce_", gzip.decompress((self.folder / "village.schem").read_bytes()))

    def test_progress(self):
        self.assertRegex(self.run_example("progress.py"), r"memetic ends at \d.*\nclassic ends at \d")
        self.assertEqual((self.folder / "progress.png").read_bytes()[:4], b"\x89PNG")

    def test_gdpc(self):
        sys.path.insert(0, str(PACKAGE / "tests/stand_in"))
        example = runpy.run_path(str(PACKAGE / "examples/gdpc_sink.py"))
        editor, game = example["Editor"](), example["interface"]
        terrain = example["build"](editor, seed=4).terrain
        self.assertEqual(terrain.area, (-200, 300, -71, 409))
        self.assertEqual(terrain.column(-75, 305), (64, True, False, "minecraft:beach"))
        self.assertEqual(terrain.column(-195, 405), (64, False, False, "minecraft:desert"))

        blocks = settle.plan(terrain, seed=4).build().blocks("1.21.4")
        placed = {
            position: block.id + f"[{','.join(map('='.join, block.states.items()))}]".removesuffix("[]")
            for position, block in game.placed.items()
        }
        self.assertEqual(list(placed.items()), list(zip(map(tuple, blocks.positions.tolist()), blocks.texts())))
        self.assertEqual(game.placed[blocks.signs[0].position].data, repr(blocks.signs[0].lines))
        self.assertEqual([command.split()[1] for command in editor.commands], [one.id for one in blocks.entities])
