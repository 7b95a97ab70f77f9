/* Finds the name that a mistaken one was most likely meant to be. */
#ifndef STL_SUGGEST_H
#define STL_SUGGEST_H

#include <settle/base.h>

/* Set the first, and leave the rest zero. */
typedef struct {
    const char *typed;
    const char *nearest;
    uint32_t distance;
} suggestion;

static inline void consider(suggestion *found, const char *name) {
    uint32_t distance = settle_name_compare(found->typed, name);
    if (!found->nearest || distance < found->distance) *found = (suggestion){found->typed, name, distance};
}

#endif
