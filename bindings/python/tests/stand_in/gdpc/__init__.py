"""As much of GDPC's interface as the example uses, over a made-up land with a lake in its north-east."""

from types import SimpleNamespace

import numpy as np


class Block:
    def __init__(self, id="minecraft:stone", states=None, data=None):
        self.id, self.states, self.data = id, states or {}, data


class Editor:
    def __init__(self, buffering=False):
        self.doBlockUpdates = True
        self.buffer, self.waiting_commands = {}, []
        self.placed, self.commands = {}, []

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

    def placeBlockGlobal(self, position, block):
        self.buffer[tuple(position)] = block

    def runCommandGlobal(self, command, position=None, syncWithBuffer=False):
        (self.waiting_commands if syncWithBuffer else self.commands).append(command)

    def flushBuffer(self):
        self.placed |= self.buffer
        self.commands += self.waiting_commands
        self.buffer, self.waiting_commands = {}, []
