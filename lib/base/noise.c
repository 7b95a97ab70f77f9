#include "base/noise.h"

#include "base/geometry.h"
#include "base/map.h"
#include "base/random.h"

int stl_noise(uint64_t seed, settle_position position, int size) {
    settle_position cell =
        at(floor_divide(position.x, size), floor_divide(position.y, size), floor_divide(position.z, size));
    settle_position far =
        at(position.x - cell.x * size, position.y - cell.y * size, position.z - cell.z * size);
    int sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        int x = corner & 1, y = corner >> 2, z = corner >> 1 & 1;
        int weight = (x ? far.x : size - far.x) * (y ? far.y : size - far.y) * (z ? far.z : size - far.z);
        if (weight) sum += weight * (int)(scramble(seed + map_key(cell.x + x, cell.y + y, cell.z + z)) >> 56);
    }
    return sum / (size * size * size);
}
