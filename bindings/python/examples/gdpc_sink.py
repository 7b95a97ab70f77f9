"""Builds in a game's build area through GDPC 8. It sends blocks, the text of signs, and creatures.

It sees only heights and biomes, so it does not keep off players' work, and it cannot be undone.
"""

from collections.abc import Callable

import numpy as np
import settle
from gdpc import Block, Editor
from gdpc.minecraft_tools import signData


def to_block(text: str, data: str | None = None) -> Block:
    name, _, properties = text.removesuffix("]").partition("[")
    return Block(name, dict(pair.split("=") for pair in properties.split(",") if pair), data)


def gdpc_sink(editor: Editor) -> Callable[[settle.Blocks], None]:
    """Returns a sink that places through an editor. Flush the editor afterward."""
    signs: dict[tuple[int, ...], str] = {}  # A sign's text may come in a later batch than its block.

    def place(batch: settle.Blocks) -> None:
        texts, indexes = batch.palette()
        blocks = [to_block(text) for text in texts]
        for position, index in zip(batch.positions.tolist(), indexes.tolist()):
            editor.placeBlockGlobal(position, blocks[index])
            if blocks[index].id.endswith("_sign"):
                signs[tuple(position)] = texts[index]
        for sign in batch.signs:
            editor.placeBlockGlobal(sign.position, to_block(signs[sign.position], signData(*sign.lines)))
        for entity in batch.entities:
            x, y, z = entity.position
            data = "PersistenceRequired:1b"
            if entity.profession:
                data += f',Xp:1,VillagerData:{{profession:"{entity.profession}",type:"{entity.attire or "plains"}"}}'
            editor.runCommandGlobal(f"summon {entity.id} {x + 0.5} {y} {z + 0.5} {{{data}}}", syncWithBuffer=True)

    return place


def read_terrain(editor: Editor) -> settle.Terrain:
    land = editor.loadWorldSlice()
    x0, z0 = land.rect.offset
    # GDPC's heightmaps are indexed [x, z], and give the first free y. The ocean floor's counts leaves, but not water.
    height = land.heightmaps["MOTION_BLOCKING_NO_LEAVES"].T - 1
    wet = land.heightmaps["OCEAN_FLOOR"].T - 1 < height
    coarse = height[::4, ::4]
    biomes = [land.getBiomeGlobal((x0 + 4 * x, int(y), z0 + 4 * z)) for (z, x), y in np.ndenumerate(coarse)]
    biome = np.reshape(biomes, coarse.shape).repeat(4, 0).repeat(4, 1)[: height.shape[0], : height.shape[1]]
    return settle.Terrain(height, x=x0, z=z0, wet=wet, biome=biome)


def build(editor: Editor, seed: int | None = None) -> settle.Village:
    editor.doBlockUpdates = False  # Fences and stairs arrive already joined.
    village = settle.generate(read_terrain(editor), gdpc_sink(editor), seed=seed, version=editor.getMinecraftVersion())
    editor.flushBuffer()
    return village


if __name__ == "__main__":
    built = build(Editor(buffering=True))
    print(f"{built.name} is at {tuple(built.arrival)}")
