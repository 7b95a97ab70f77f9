"""Builds in a game's build area through GDPC 8. It sends blocks, the text of signs, and creatures.

It sees only heights and biomes, so it takes tree trunks for ground and does not keep off players' work. It has no undo.
"""

from collections.abc import Callable

import numpy as np
import settle
from gdpc import Block, Editor, interface
from gdpc.minecraft_tools import signData


def to_block(text: str, data: str | None = None) -> Block:
    name, _, properties = text.removesuffix("]").partition("[")
    return Block(name, dict(pair.split("=") for pair in properties.split(",") if pair), data)


def to_summons(entity: settle.Entity) -> str:
    x, y, z = entity.position
    data = "PersistenceRequired:1b"
    if entity.profession:
        data += f',Xp:1,VillagerData:{{profession:"{entity.profession}",type:"{entity.attire or "plains"}"}}'
    return f"summon {entity.id} {x + 0.5} {y} {z + 0.5} {{{data}}}"


def gdpc_sink(editor: Editor) -> Callable[[settle.Blocks], None]:
    """Returns a sink that sends each batch to an editor's game, in one request."""
    signs: dict[tuple[int, ...], str] = {}  # A sign's text may come in a later batch than its block.

    def place(batch: settle.Blocks) -> None:
        texts, indexes = batch.palette()
        blocks, placings = [to_block(text) for text in texts], []
        for position, index in zip(batch.positions.tolist(), indexes.tolist()):
            placings.append((position, blocks[index]))
            if "_sign[" in texts[index]:
                signs[tuple(position)] = texts[index]
        placings += [(sign.position, to_block(signs[sign.position], signData(*sign.lines))) for sign in batch.signs]
        # Fences and stairs arrive joined. The editor's own buffer updates blocks whatever it is told.
        results = interface.placeBlocks(placings, dimension=editor.dimension, doBlockUpdates=False, host=editor.host)
        for is_placed, message in results:
            if not is_placed:
                raise RuntimeError(f"the game refused a block: {message}")
        if batch.entities:
            editor.runCommandGlobal("\n".join(map(to_summons, batch.entities)))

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
    return settle.generate(read_terrain(editor), gdpc_sink(editor), seed=seed, version=editor.getMinecraftVersion())


if __name__ == "__main__":
    built = build(Editor())
    print(f"{built.name} is at {tuple(built.arrival)}")
