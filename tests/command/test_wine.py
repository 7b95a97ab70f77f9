"""The Windows command, under Wine: test_wine.py SCRIPT_THAT_RUNS_IT MAKE_WORLD THE_LINUX_COMMAND."""

import os
import shutil
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

from harness import CommandCase, contents
from land import Land, differences
from test_game import CHUNKS, GameTest  # noqa: F401 (its tests run too: Windows has its own HTTP code)

NAME = "Мир 世界 🏠"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class WindowsTest(CommandCase):
    def test_a_build_is_the_one_that_linux_makes_and_linux_can_undo_it(self):
        here, there = self.world("here"), self.world(NAME)
        linux = [Path(sys.argv[3]).resolve()]
        options = ["--seed", "5", "--name", "Ёлки"]
        subprocess.run([*linux, "build", here, *options], check=True, capture_output=True)
        self.assertIn("Ёлки", self.succeeds("build", windows_path(there) + "\\", *options))
        self.assertFalse(differences(Land(here).survey(CHUNKS), Land(there).survey(CHUNKS)))
        subprocess.run([*linux, "undo", there], check=True, capture_output=True)
        self.assertFalse(differences(Land(self.world("new")).survey(CHUNKS), Land(there).survey(CHUNKS)))

    def test_a_world_goes_by_its_name_in_the_launcher(self):
        (roaming,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming")
        self.addCleanup(shutil.rmtree, roaming / ".minecraft")
        shutil.copytree(self.world(), roaming / ".minecraft/saves" / NAME)
        self.assertIn(NAME, self.succeeds("build", NAME, "--houses", 2))
        self.succeeds("undo", NAME)

    def test_every_kind_of_file_may_have_any_name(self):
        self.succeeds("demo", "-o", windows_path(self.folder / NAME / "демо"), "--houses", 2)
        self.assertTrue((self.folder / NAME / "демо/village.png").read_bytes().startswith(b"\x89PNG\r\n"))
        self.heightmap(name="земля.png")
        (self.folder / "設定.json").write_text(self.succeeds("config"))
        shutil.copy(Path(__file__).parents[2] / "data/furniture.txt", self.folder / NAME / "мебель.txt")
        self.succeeds("export", "земля.png", "-o", f"{NAME}\\村.zip", "--config", "設定.json", "--modules", NAME)
        self.assertIsNone(zipfile.ZipFile(self.folder / NAME / "村.zip").testzip())

    def test_only_the_heightmap_itself_is_kept_from_being_drawn_over(self):
        self.heightmap(name="land.png")
        self.heightmap(name="other.png")
        self.succeeds("plan", "land.png", "--preview", "other.png")
        before = contents(self.folder)
        self.assertEqual(self.run_settle("plan", "land.png", "--preview", ".\\LAND.png").returncode, 2)
        self.assertEqual(contents(self.folder), before)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
