"""As much of GDPC's interface as the example uses, over a made-up land with a lake in its north-east."""

from types import SimpleNamespace

import numpy as np


class Block:
    def __init__(self, id="minecraft:stone", states=None, data=None):
        self.id, self.states, self.data = id, states or {}, data


class Editor:
    def __init__(self):
        self.dimension, self.host, self.commands = None, "stand-in", []

    def getMinecraftVersion(self):
        return "1.21.4"

    def loadWorldSlice(self):
        surface = np.full((130, 110), 65)
        floor = surface.copy()
        floor[110:, :20] = 60
        return SimpleNamespace(
            rect=SimpleNamespace(offset=(-200, 300)),
            heightmaps={"MOTION_BLOCKING_NO_LEAVES": surface, "OCEAN_FLOOR": floor},
            getBiomeGlobal=lambda position: "minecraft:desert" if position[0] < -100 else "minecraft:beach",
        )

    def runCommandGlobal(self, command):
        self.commands += command.split("\n")
