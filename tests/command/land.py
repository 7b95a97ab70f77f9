"""A dimension of a save from 1.18 to 26.2, in memory, for a mock or an interpreter to change."""

import math
import struct
import zlib

import nbt
from nbt import BYTE, COMPOUND, INT, LIST, LONGS, STRING, Tag

AIR = ["minecraft:air"] * 4096


def state_of(name, properties):
    """The test saves leave out that grass is not snowy."""
    listed = ",".join(f"{key}={value}" for key, value in sorted(properties.items() - {("snowy", "false")}))
    return f"{name}[{listed}]" if listed else name


def split_state(text):
    name, _, listed = text.rstrip("]").partition("[")
    return name, dict(pair.split("=") for pair in listed.split(",") if pair)


def read_chunk(folder, x, z):
    path = folder / f"r.{x >> 5}.{z >> 5}.mca"
    if not path.exists():
        return None
    with path.open("rb") as file:
        file.seek(4 * (x % 32 + z % 32 * 32))
        start = (int.from_bytes(file.read(4), "big") >> 8) * 4096
        if not start:
            return None
        file.seek(start)
        length, _ = struct.unpack(">ib", file.read(5))
        return nbt.read(zlib.decompress(file.read(length - 1)))[1]


def decode_section(container):
    palette = [state_of(entry["Name"], entry.get("Properties", {})) for entry in nbt.plain(container.value["palette"])]
    if len(palette) == 1:
        return palette * 4096
    bits = max(4, (len(palette) - 1).bit_length())
    shifts, mask = range(0, 65 - bits, bits), (1 << bits) - 1
    numbers = [word >> shift & mask for word in container.value["data"].value for shift in shifts]
    return [palette[number] for number in numbers[:4096]]


def encode_section(states):
    numbers = {state: number for number, state in enumerate(dict.fromkeys(states))}
    bits = max(4, (len(numbers) - 1).bit_length())
    groups = (states[first : first + 64 // bits] for first in range(0, 4096, 64 // bits))
    words = [sum(numbers[state] << bits * i for i, state in enumerate(group)) for group in groups]
    palette = []
    for name, properties in map(split_state, numbers):
        listed = Tag(COMPOUND, {key: Tag(STRING, value) for key, value in properties.items()})
        palette.append(Tag(COMPOUND, {"Name": Tag(STRING, name)} | ({"Properties": listed} if properties else {})))
    return Tag(COMPOUND, {"palette": Tag(LIST, palette)} | ({"data": Tag(LONGS, words)} if len(numbers) > 1 else {}))


class Land:
    def __init__(self, folder):
        self.folder = folder
        self.chunks, self.sections, self.changed = {}, {}, set()

    def chunk(self, x, z):
        if (x, z) not in self.chunks:
            self.chunks[x, z] = read_chunk(self.folder / "region", x, z)
        return self.chunks[x, z]

    def stored_section(self, x, y, z):
        """An editor may have left out one of air."""
        listed = self.chunk(x, z).value["sections"].value
        if all(section.value["Y"].value != y for section in listed):
            listed.append(Tag(COMPOUND, {"Y": Tag(BYTE, y), "block_states": encode_section(AIR)}))
        return next(section.value for section in listed if section.value["Y"].value == y)

    def section(self, *key):
        if key not in self.sections:
            self.sections[key] = decode_section(self.stored_section(*key)["block_states"])
        return self.sections[key]

    def get(self, x, y, z):
        return self.section(x >> 4, y >> 4, z >> 4)[(y & 15) << 8 | (z & 15) << 4 | x & 15]

    def block_entities(self, x, z):
        return self.chunk(x, z).value.setdefault("block_entities", Tag(LIST, [])).value

    def set(self, x, y, z, state, data=None):
        self.section(x >> 4, y >> 4, z >> 4)[(y & 15) << 8 | (z & 15) << 4 | x & 15] = state
        self.changed.add((x >> 4, y >> 4, z >> 4))
        place = {"x": Tag(INT, x), "y": Tag(INT, y), "z": Tag(INT, z)}
        listed = self.block_entities(x >> 4, z >> 4)
        listed[:] = [entity for entity in listed if not place.items() <= entity.value.items()]
        if data:
            listed.append(Tag(COMPOUND, data.value | place))

    def saved_chunk(self, x, z):
        for key in [key for key in self.changed if (key[0], key[2]) == (x, z)]:
            self.stored_section(*key)["block_states"] = encode_section(self.sections[key])
            self.changed.remove(key)
        return self.chunk(x, z)

    def saved_entities(self, chunks):
        found = filter(None, (read_chunk(self.folder / "entities", x, z) for x, z in chunks))
        return [entity for chunk in found for entity in chunk.value["Entities"].value]

    def survey(self, chunks):
        """The blocks of each section, and what each block entity holds beyond its id."""
        blocks, held = {}, {}
        for x, z in filter(lambda place: self.chunk(*place), chunks):
            for section in self.chunk(x, z).value["sections"].value:
                y = section.value["Y"].value
                if "block_states" in section.value and self.section(x, y, z) != AIR:
                    blocks[x, y, z] = list(self.section(x, y, z))
            for entity in self.block_entities(x, z):
                own = {key: tag for key, tag in entity.value.items() if key not in ("id", "x", "y", "z", "keepPacked")}
                held |= {tuple(entity.value[axis].value for axis in "xyz"): own} if own else {}
        return blocks, held


def chunks_around(report, margin=48):
    xs, zs = ([building[axis] for building in report["villages"][0]["buildings"]] for axis in "xz")
    rows = range(min(zs) - margin >> 4, (max(zs) + margin >> 4) + 1)
    return [(x, z) for x in range(min(xs) - margin >> 4, (max(xs) + margin >> 4) + 1) for z in rows]


def census(entities):
    """Who stands where, and as what."""
    described = map(nbt.plain, entities)
    return sorted(
        (one["id"], [math.floor(axis) for axis in one["Pos"]], str(one.get("VillagerData"))) for one in described
    )


def differences(first, second):
    """Between two surveys, in few words: a failed comparison of the whole would take minutes to print."""
    return [
        key
        for ours, theirs in zip(first, second)
        for key in ours.keys() | theirs.keys()
        if ours.get(key) != theirs.get(key)
    ]
