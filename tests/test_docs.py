"""Runs the samples in the manual: test_docs.py SETTLE MAKE_WORLD LIBRARY SANITIZERS."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from harness import SETTLE, CommandCase
from land import Land
from mock_game import MockGame

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("doc/*.md"))]
LIBRARY, SANITIZERS = Path(sys.argv[3]).resolve(), sys.argv[4]
GAME_VERSION = 4189


def samples(language):
    """Returns the page and text of each fenced block in a language."""
    blocks = [
        (str(page.relative_to(ROOT)), text)
        for page in PAGES
        for label, text in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        if label == language
    ]
    assert blocks, f"there is no sample in '{language}'"
    return blocks


def shape(value, path=""):
    """Returns the path of every key in some JSON."""
    if isinstance(value, list):
        return {key for item in value for key in shape(item, path)}
    members = value.items() if isinstance(value, dict) else ()
    return {key for name, member in members for key in {f"{path}/{name}"} | shape(member, f"{path}/{name}")}


def python_with_numpy():
    for python in filter(shutil.which, (sys.executable, "/usr/bin/python3")):
        if subprocess.run([python, "-c", "import numpy"], capture_output=True, check=False).returncode == 0:
            return python
    return None


class DocsTest(CommandCase):
    def runs(self, *command):
        environment = os.environ | {"HOME": str(self.folder), "XDG_STATE_HOME": "", "PYTHONPATH": ""}
        result = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)

    def saved_world(self, folder, reach):
        (self.folder / folder).mkdir(parents=True, exist_ok=True)
        shutil.rmtree(self.folder / folder / "New World", ignore_errors=True)
        return self.world(f"{folder}/New World", (-reach, -reach, reach - 1, reach - 1), GAME_VERSION)

    def mock_game(self, save):
        game = MockGame(Land(save), GAME_VERSION, (-64, -64, 63, 63))
        self.addCleanup(game.close)
        return game.url

    def test_c(self):
        flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}", f"-Wl,-rpath,{LIBRARY.parent}"]
        flags += [] if SANITIZERS == "none" else [f"-fsanitize={SANITIZERS}"]
        for page, text in samples("c"):
            with self.subTest(page):
                (self.folder / "sample.c").write_text(text, encoding="utf-8")
                self.runs(*shlex.split(os.environ["CC"]), *flags, "sample.c", LIBRARY, "-o", "sample")
                self.runs(self.folder / "sample")

    def test_the_example_that_builds_in_a_save(self):
        save = self.saved_world("saves", 8)
        self.runs(LIBRARY.parent.parent / "examples/world", save, "village.schem")
        self.assertTrue((self.folder / "village.schem").stat().st_size)

    def test_commands(self):
        """The lines of a block run in order. Those that build, install or measure the project are left to .ci."""
        blocks = [(page, re.findall(r"^(?:\S*/)?settle (.*)", text, re.M)) for page, text in samples("sh")]
        self.assertTrue(any(lines for _, lines in blocks))
        for page, lines in blocks:
            script = "\n".join(f"{shlex.quote(str(SETTLE))} {line}" for line in lines)
            if not script:
                continue
            with self.subTest(page, script=script):
                save = self.saved_world(".minecraft/saves", 40 if re.search("--villages|--houses", script) else 8)
                script = re.sub(r"(?<= )(WORLD|world)(?!\S)", '"New World"', script)
                if "://" in script:
                    script = re.sub(r"\w+://\S+", self.mock_game(save), script)
                self.runs("sh", "-ec", script)

    def test_modules(self):
        (self.folder / "mine").mkdir()
        for page, text in samples(""):
            with self.subTest(page):
                (self.folder / "mine/sample.txt").write_text(text, encoding="utf-8")
                self.succeeds("export", "--building", "house", "--modules", "mine", "-o", "house.schem")

    def test_json(self):
        """A report shows only keys that the command gives. Any other sample is a file of settings."""
        save = self.saved_world("saves", 12)
        build = self.report("build", save, "--seed", 1, "--villages", 2)
        undo = self.report("undo", save)
        for page, text in samples("json"):
            with self.subTest(page):
                sample = json.loads(text)
                if "ms" in sample:
                    self.assertEqual(shape(sample) - shape(build), set())
                elif "kept" in sample:
                    # Nothing is kept where no player has been.
                    self.assertEqual(shape(sample | {"kept": []}) - shape(undo), set())
                else:
                    (self.folder / "sample.json").write_text(text, encoding="utf-8")
                    self.succeeds("plan", save, "--seed", 1, "--config", "sample.json")

    def test_python(self):
        python = python_with_numpy()
        if not python or SANITIZERS != "none":
            self.skipTest("needs NumPy, and a library without sanitizers")
        sys.path.append(str(ROOT / "bindings/python/backend"))
        from settle_headers import declare

        package = shutil.copytree(ROOT / "bindings/python/settle", self.folder / "settle")
        shutil.copy(LIBRARY, package)
        (package / "_c.py").write_text(declare(ROOT / "include/settle/settle.h", LIBRARY.name), encoding="utf-8")
        self.saved_world("saves", 16)
        for page, text in samples("python"):
            with self.subTest(page):
                self.runs(python, "-c", text)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
