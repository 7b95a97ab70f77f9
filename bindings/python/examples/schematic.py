"""NumPy terrain to a schematic: schematic.py [FILE]. The extension may also be .litematic, .nbt or .zip."""

import sys

import numpy as np
import settle

SEA_LEVEL = 62

z, x = np.mgrid[:192, :192]
ground = np.rint(66 + 5 * np.sin(x / 23) * np.cos(z / 31) + 2 * np.sin((x + z) / 17)).astype(int)
terrain = settle.Terrain(np.maximum(ground, SEA_LEVEL), wet=ground < SEA_LEVEL, biome="taiga")

village = settle.plan(terrain, seed=7)
canvas = village.build()
path = sys.argv[1] if len(sys.argv) > 1 else "village.schem"
written = canvas.export(path)
print(f"{path} holds {village.name}, {len(canvas)} blocks, from {tuple(written.box.min)}")
