import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
import settle

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]


def hills(depth=112, width=128):
    z, x = np.ogrid[:depth, :width]
    return np.rint(70 + 4 * np.sin(x / 19) * np.cos(z / 27)).astype(np.int32)


def ignore(batch):
    pass


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.terrain = settle.Terrain(hills())

    def make_world(self):
        """Level grass at y 64, from 0 to 127 in x and z."""
        program = os.environ.get("SETTLE_MAKE_WORLD", ROOT / "build/tests/make_world")
        subprocess.run([program, self.folder / "world", "0", "0", "7", "7", "4189"], check=True)
        return self.folder / "world"

    def assert_same(self, first, second):
        np.testing.assert_array_equal(first, second)
