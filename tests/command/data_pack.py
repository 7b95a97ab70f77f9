"""Runs a data pack on a Land, and fails wherever the game would refuse a command or cut a function short."""

import json
import re
import zipfile

import nbt
from land import split_state, state_of
from nbt import DOUBLE, LIST, STRING, Tag

MOST_COMMANDS, LARGEST_FILL = 65536, 32768
SINGULAR_FOLDERS, STRICT_PLACING = 3953, 4325
OVERWORLD = "minecraft:overworld"


class Interpreter:
    def __init__(self, path, data_version, land, dimension=OVERWORLD):
        self.archive = zipfile.ZipFile(path)
        self.about = json.loads(self.archive.read("pack.mcmeta"))["pack"]
        self.data_version, self.land, self.dimension = data_version, land, dimension
        self.forced, self.scores, self.entities, self.scheduled = set(), {}, [], []
        self.ticks = 0

    def play(self, function, feet=(0, 0, 0), dimension=OVERWORLD):
        """As a player who has just the land at their feet loaded."""
        self.near = {((feet[0] >> 4) + x, (feet[2] >> 4) + z) for x in range(-2, 3) for z in range(-2, 3)}
        self.scheduled.append(function)
        while self.scheduled:
            self.commands, self.feet = 0, feet
            self.run_function(dimension, self.scheduled.pop())
            self.ticks += 1
            feet, dimension, self.near = None, OVERWORLD, set()
        self.archive.close()

    def run_function(self, dimension, name):
        space, path = re.fullmatch(r"([a-z0-9_.-]+):([a-z0-9_./-]+)", name).groups()
        folder = "function" if self.data_version >= SINGULAR_FOLDERS else "functions"
        for line in self.archive.read(f"data/{space}/{folder}/{path}.mcfunction").decode().split("\n"):
            if line:
                self.run(dimension, line)

    def run(self, dimension, line):
        self.commands += 1
        assert self.commands <= MOST_COMMANDS
        word, rest = line.split(" ", 1)
        return getattr(self, f"run_{word}")(dimension, rest)

    def run_schedule(self, _, rest):
        self.scheduled.append(re.fullmatch(r"function (\S+) [1-9]\d*t", rest)[1])

    def run_tellraw(self, _, rest):
        json.loads(rest.removeprefix("@a "))

    def run_scoreboard(self, _, rest):
        action, name = re.fullmatch(r"objectives (add|remove) ([\w.]{1,16})(?: dummy)?", rest).groups()
        if action == "add":
            self.scores[name] = {}
        else:
            del self.scores[name]

    def run_execute(self, dimension, rest):
        clause, command = rest.split(" run ", 1)
        match clause.split():
            case ["in", place]:
                self.run(place, command)
            case ["store", "success", "score", holder, objective]:
                self.scores[objective][holder] = int(self.run(dimension, command))
            case ["unless", "score", holder, objective, "matches", number]:
                if self.scores[objective].get(holder) != int(number):
                    self.run(dimension, command)
            case _:
                raise ValueError(clause)

    def run_forceload(self, dimension, rest):
        assert dimension == self.dimension
        action, x, z = rest.split()
        chunk = int(x) >> 4, int(z) >> 4
        return {"add": self.forced.add, "remove": self.forced.discard, "query": self.forced.__contains__}[action](chunk)

    def position(self, dimension, words):
        x, y, z = (self.feet[i] + int(word[1:]) if word[0] == "~" else int(word) for i, word in enumerate(words))
        assert dimension == self.dimension and (x >> 4, z >> 4) in self.forced | self.near
        return x, y, z

    def block(self, text):
        has_strict = self.data_version >= STRICT_PLACING
        state, data = re.fullmatch(r"([\w:]+(?:\[[\w=,]+\])?)(\{.*\})?" + " strict" * has_strict, text).groups()
        return state_of(*split_state(state)), data and nbt.parse(data, has_strict)

    def run_setblock(self, dimension, rest):
        *where, text = rest.split(" ", 3)
        self.land.set(*self.position(dimension, where), *self.block(text))

    def run_fill(self, dimension, rest):
        *corners, text = rest.split(" ", 6)
        low, high = self.position(dimension, corners[:3]), self.position(dimension, corners[3:])
        xs, ys, zs = (range(first, last + 1) for first, last in zip(low, high))
        assert len(xs) * len(ys) * len(zs) <= LARGEST_FILL
        block = self.block(text)
        for where in ((x, y, z) for x in xs for y in ys for z in zs):
            self.land.set(*self.position(dimension, map(str, where)), *block)

    def run_summon(self, dimension, rest):
        name, *where, text = rest.split(" ", 4)
        x, y, z = self.position(dimension, where)
        entity = nbt.parse(text, self.data_version >= STRICT_PLACING)
        entity.value.update(id=Tag(STRING, name), Pos=Tag(LIST, [Tag(DOUBLE, axis) for axis in (x + 0.5, y, z + 0.5)]))
        self.entities.append(entity)
