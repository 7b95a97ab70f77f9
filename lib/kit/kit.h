/* All that a style builds with: named entries, read from the files that data/README.md describes. */
#ifndef STL_KIT_H
#define STL_KIT_H

#include "base/memory.h"
#include "kit/module.h"
#include "palette/palettes.h"
#include "palette/styles.h"

enum { WORD_SIZE = 32, MOST_ROOF_STEPS = 10 };

typedef enum { ENDS_GABLE, ENDS_HIP, ENDS_HALF_HIP, ENDS_GABLET, ENDS_FLAT, ENDS_COUNT } roof_ends;

/* Heights are in half blocks above the ceiling, from the eaves inward. The last rise repeats. */
typedef struct {
    roof_ends ends;
    bool curls;
    int count, heights[MOST_ROOF_STEPS];
} roof_shape;

typedef struct {
    char text[WORD_SIZE];
} kit_word;

typedef enum { ENTRY_DRAWING, ENTRY_TINT, ENTRY_WORDS, ENTRY_BLOCKS, ENTRY_ROOF, ENTRY_NONE } entry_kind;

typedef struct {
    uint64_t key; /* Of its kind and name; 0 once a later file has replaced it. */
    size_t first, count;
} kit_entry;

/* It starts zeroed. */
typedef struct {
    const char *name;
    LIST(kit_entry) entries;
    LIST(module) modules;
    LIST(settle_state) blocks;
    LIST(biome_palette) tints;
    LIST(kit_word) words;
    LIST(roof_shape) roofs;
    settle_state legend[UINT8_MAX + 1]; /* The keys of the first file, which the others start with. */
} kit;

/* On failure the kit must still be freed. The table may be NULL, and otherwise lends the name. */
settle_status stl_kit_load(kit *style, const settle_palettes *table, int number, settle_error *error);
settle_status stl_kit_read(kit *style, const char *name, const char *text, settle_error *error);
void stl_kit_free(kit *style);

/* Whether a line is the heading of an entry, whose name is then its second word. */
bool stl_kit_names_entry(const text_line *line, entry_kind *kind);

/* Takes the line of a `words` entry. */
settle_status stl_kit_check_words(const text_line *line, settle_error *error);

/* Such as "mason" and "yard", for the entry mason_yard. */
kit_word stl_kit_name(const char *kind, const char *part);

uint64_t stl_kit_key(entry_kind kind, const char *name);

/* Modules that belong together. */
typedef struct {
    const module *items;
    int count;
} drawing;

typedef struct {
    const kit_word *items;
    int count;
} word_list;

typedef struct {
    const settle_state *items;
    int count;
} block_list;

/* Each takes the variant modulo the number of entries with that name. Where there is none, a list or a module
 * is empty, a tint is NULL and a roof is flat. */
drawing stl_kit_drawing(const kit *style, const char *name, uint64_t variant);
const module *stl_kit_module(const kit *style, const char *name, uint64_t variant);
const biome_palette *stl_kit_tint(const kit *style, const char *name, uint64_t variant);
word_list stl_kit_words(const kit *style, const char *name);
block_list stl_kit_blocks(const kit *style, const char *name, uint64_t variant);
const roof_shape *stl_kit_roof(const kit *style, const char *name, uint64_t variant);
int stl_kit_count(const kit *style, entry_kind kind, const char *name);

/* Empty past the last. */
const module *stl_drawing_module(drawing set, int index);

/* The widest from `first` on that can be centred in a width; empty if none can. */
const module *stl_drawing_fit(drawing set, int first, int width);

static inline settle_state nth_block(block_list list, uint64_t index) {
    return list.count ? list.items[index % (uint64_t)list.count] : BLOCK_AIR;
}

static inline const char *nth_word(word_list list, uint64_t index) {
    return list.count ? list.items[index % (uint64_t)list.count].text : "";
}

static inline int nth_number(word_list list, uint64_t index) {
    return (int)strtol(nth_word(list, index), NULL, 10);
}

static inline settle_state kit_block(const kit *style, const char *name) {
    return nth_block(stl_kit_blocks(style, name, 0), 0);
}

/* The order of the blocks in an entry that gives one material in several shapes. */
enum { AS_CUBE, AS_STAIRS, AS_SLAB, AS_RAIL };

#endif
