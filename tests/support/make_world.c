/* Writes a test save for the command's tests: make_world FOLDER X0 Z0 X1 Z1 DATA_VERSION, with the corners in
 * chunks. */
#include <stdlib.h>

#include "support/fixture.h"

int main(int count, char **words) {
    if (count != 7) return 2;
    fixture_version = (int32_t)strtol(words[6], NULL, 10);
    int32_t corners[4];
    for (int i = 0; i < 4; i++) corners[i] = (int32_t)strtol(words[2 + i], NULL, 10);
    fixture_write(words[1], (settle_area){corners[0], corners[1], corners[2], corners[3]}, NULL);
    return 0;
}
