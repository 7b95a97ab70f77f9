#include <string.h>

#include "base/geometry.h"
#include "base/utf8.h"

enum { LONGEST = 64 };

/* A slip that only adds letters or leaves some out is likelier than one that changes them. */
enum { COST_OF_GAP = 2, COST_OF_CHANGE = 3, COST_OF_SWAP = 2 };

uint32_t settle_name_compare(const char *typed, const char *name) {
    int rows = (int)strnlen(typed, LONGEST), columns = (int)strnlen(name, LONGEST),
        cost[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int least = COST_OF_GAP * (i + j);
            if (i && j) {
                least = min_int(cost[i - 1][j], cost[i][j - 1]) + COST_OF_GAP;
                least = min_int(least, cost[i - 1][j - 1] + COST_OF_CHANGE * (lower_case(typed[i - 1]) !=
                                                                              lower_case(name[j - 1])));
            }
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                least = min_int(least, cost[i - 2][j - 2] + COST_OF_SWAP);
            cost[i][j] = least;
        }
    /* Its first word, as in cherry for cherry_grove. */
    bool is_start = rows < columns && name[rows] == '_' && !cost[rows][rows];
    return is_start ? COST_OF_GAP : (uint32_t)cost[rows][columns];
}
