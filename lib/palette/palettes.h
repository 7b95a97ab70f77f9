/* The palette table, for the builders. */
#ifndef STL_PALETTES_H
#define STL_PALETTES_H

#include <settle/palette.h>
#include <string.h>

#include "base/memory.h"
#include "block/state.h"
#include "palette/styles.h"

enum { ATTIRE_SIZE = 16 };

typedef struct {
    char *name;
    int style;
    bool has_style; /* Otherwise its biomes go along with their neighbours. */
    bool beds_explode;
    char attire[ATTIRE_SIZE];    /* The type of its villagers; empty for plains. */
    uint16_t swaps[BLOCK_COUNT]; /* BLOCK_UNKNOWN where a block stays. */
} biome_palette;

typedef struct {
    char *text;
    size_t palette;
} palette_rule;

typedef LIST(palette_rule) rule_list;

struct settle_palettes {
    LIST(biome_palette) palettes; /* The first is the default. */
    rule_list biomes;             /* Whole names, less "minecraft:". */
    rule_list hints;              /* Words in the names of other biomes. */
    LIST(module_file) modules;
};

/* In the nether or the end, an unlisted biome takes a palette of that dimension. Elsewhere `dimension` is
 * NULL. */
const biome_palette *stl_palette_for_biome(const settle_palettes *table, const char *biome,
                                           const char *dimension);

/* As settle_palettes_set_swap(). */
settle_status stl_palette_swap(biome_palette *palette, const char *from, const char *to, settle_error *error);

settle_status stl_palettes_add_hint(settle_palettes *table, const char *word, const char *palette,
                                    settle_error *error);

/* Reads text in the form of data/palettes.txt into a table. */
settle_status stl_palettes_read(settle_palettes *table, const char *name, const char *text,
                                settle_error *error);

static inline bool is_snowy(const biome_palette *palette) {
    return palette && !strcmp(palette->attire, "snow");
}

/* A NULL palette converts nothing. */
static inline settle_state palette_convert(const biome_palette *palette, settle_state state) {
    block_id swap = palette ? (block_id)palette->swaps[id_of(state)] : BLOCK_UNKNOWN;
    return swap == BLOCK_UNKNOWN ? state : stl_state_convert(state, swap);
}

#endif
