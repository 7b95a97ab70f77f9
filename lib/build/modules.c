#include "build/modules.h"

#include <settle/building.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/lines.h"

enum { LEAVE_ALONE = '.' };

static const char *const USE_NAMES[USE_COUNT] = {"ground", "upper", "furniture"};

typedef struct {
    module_set *set;
    settle_state keys[UINT8_MAX + 1];
} module_reader;

static settle_status read_key(module_reader *reader, const text_line *line, settle_error *error) {
    if (line->count != 3 || line->words[1][1] || strchr(".#", line->words[1][0]))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "expected 'key CHARACTER BLOCK', with neither . nor #");
    return settle_state_parse(line->words[2], &reader->keys[(uint8_t)line->words[1][0]], error);
}

static settle_status start_module(module_set *set, const text_line *line, settle_error *error) {
    for (module_use use = 0; use < USE_COUNT && line->count == 2; use++) {
        if (strcmp(line->words[1], USE_NAMES[use]) != 0) continue;
        bool added = PUSH(set->modules, (module){.use = use, .first_block = set->blocks.count});
        return added ? SETTLE_OK : FAIL_MEMORY(error);
    }
    return FAIL(error, SETTLE_ERROR_DAMAGED, "expected 'module' and one of ground, upper and furniture");
}

static settle_status read_row(module_reader *reader, const text_line *line, settle_error *error) {
    module_set *set = reader->set;
    if (!set->modules.count) return FAIL(error, SETTLE_ERROR_DAMAGED, "expected 'key' or 'module'");
    module *piece = &set->modules.items[set->modules.count - 1];
    if (piece->depth++ == 0) {
        piece->width = (int)strlen(line->words[0]);
        piece->height = piece->use == USE_FURNITURE ? min_int(line->count, SETTLE_STOREY_HEIGHT - 1)
                                                    : SETTLE_STOREY_HEIGHT;
    }
    if (line->count != piece->height)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the row has %d layers, but needs %d", line->count,
                    piece->height);
    for (int y = 0; y < piece->height; y++) {
        const char *layer = line->words[y];
        if ((int)strlen(layer) != piece->width)
            return FAIL(error, SETTLE_ERROR_DAMAGED, "'%s' is not %d blocks wide like the first", layer,
                        piece->width);
        for (; *layer; layer++) {
            settle_state state = reader->keys[(uint8_t)*layer];
            if (state == SETTLE_STATE_UNKNOWN && *layer != LEAVE_ALONE)
                return FAIL(error, SETTLE_ERROR_DAMAGED, "no key says what '%c' is", *layer);
            if (!PUSH(set->blocks, state)) return FAIL_MEMORY(error);
        }
    }
    return SETTLE_OK;
}

static settle_status read_line(void *context, const text_line *line, settle_error *error) {
    module_reader *reader = context;
    if (!strcmp(line->words[0], "key")) return read_key(reader, line, error);
    if (!strcmp(line->words[0], "module")) return start_module(reader->set, line, error);
    return read_row(reader, line, error);
}

settle_status stl_modules_read(module_set *set, const char *name, const char *text, settle_error *error) {
    module_reader reader = {.set = set};
    return stl_lines_read(name, text, read_line, &reader, error);
}

void stl_modules_free(module_set *set) {
    free(set->modules.items);
    free(set->blocks.items);
}

static bool fits(const module *piece, module_use use, int width, int depth) {
    return piece->use == use && ((piece->width == width && piece->depth == depth) ||
                                 (piece->width == depth && piece->depth == width));
}

const module *stl_module_pick(const module_set *set, module_use use, int width, int depth, unsigned variant) {
    const module *all = set->modules.items;
    unsigned count = 0;
    for (size_t i = 0; i < set->modules.count; i++) count += fits(&all[i], use, width, depth);
    if (!count) return NULL;
    for (variant %= count; !fits(all, use, width, depth) || variant-- > 0;) all++;
    return all;
}

settle_state stl_module_block(const module_set *set, const module *piece, int quarters, int x, int y, int z) {
    int last_x = piece->width - 1, last_z = piece->depth - 1;
    const int own_x[SIDES] = {x, z, last_x - x, last_x - z}, own_z[SIDES] = {z, last_z - x, last_z - z, x};
    int index = (own_z[quarters & 3] * piece->height + y) * piece->width + own_x[quarters & 3];
    settle_state state = set->blocks.items[piece->first_block + (size_t)index];
    return kind_of(state)->field_count ? stl_state_turn(state, quarters) : state;
}
