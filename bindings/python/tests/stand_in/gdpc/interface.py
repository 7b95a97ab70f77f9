placed = {}


def placeBlocks(blocks, dimension=None, doBlockUpdates=True, host=None):
    assert not doBlockUpdates
    placed.update((tuple(position), block) for position, block in blocks)
    return [(True, 1)] * len(blocks)
