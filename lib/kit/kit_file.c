/* Reads a kit's entries from text. data/README.md describes the form. */
#include <settle/building.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/lines.h"
#include "base/suggest.h"
#include "kit/kit.h"

enum { LEAVE_ALONE = '.', TALLEST_ROOF_STEP = 40 };

/* What the lines after a heading hold. */
typedef enum { BODY_NONE, BODY_FRONT, BODY_PLAN, BODY_AROUND, BODY_TINT } body_form;

typedef struct {
    kit *style;
    size_t first_entry; /* Of this file. */
    settle_state keys[UINT8_MAX + 1];
    body_form body;
    int rows;
} kit_reader;

static settle_status expected(const char *form, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_DAMAGED, "expected %s", form);
}

static kit_entry *last_entry(const kit_reader *reader) {
    return &reader->style->entries.items[reader->style->entries.count - 1];
}

static settle_status add_entry(kit_reader *reader, entry_kind kind, const text_line *line, size_t first,
                               int count, settle_error *error) {
    bool adds = *line->words[1] == '+';
    kit_entry added = {stl_kit_key(kind, line->words[1] + adds), first, (size_t)count};
    if (adds && kind == ENTRY_WORDS) return expected("no +, as a list of words can only be replaced", error);
    for (size_t i = 0; !adds && i < reader->first_entry; i++)
        if (reader->style->entries.items[i].key == added.key) reader->style->entries.items[i].key = 0;
    return PUSH(reader->style->entries, added) ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status read_keys(kit_reader *reader, const text_line *line, settle_error *error) {
    for (int i = 1; i < line->count; i += 2) {
        if (i + 1 == line->count || line->words[i][1] || strchr(".#|", line->words[i][0]))
            return expected("pairs of a character and a block; none of . # | can be a key", error);
        TRY(settle_state_parse(line->words[i + 1], &reader->keys[(uint8_t)line->words[i][0]], error));
    }
    return SETTLE_OK;
}

static settle_status read_words(kit_reader *reader, const text_line *line, settle_error *error) {
    TRY(add_entry(reader, ENTRY_WORDS, line, reader->style->words.count, line->count - 2, error));
    for (int i = 2; i < line->count; i++) {
        kit_word word = {""};
        TRY(check_range("a word's length", (double)strlen(line->words[i]), 1, WORD_SIZE - 1, error));
        memcpy(word.text, line->words[i], strlen(line->words[i]));
        if (!PUSH(reader->style->words, word)) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_status read_blocks(kit_reader *reader, const text_line *line, settle_error *error) {
    TRY(add_entry(reader, ENTRY_BLOCKS, line, reader->style->blocks.count, line->count - 2, error));
    for (int i = 2; i < line->count; i++) {
        settle_state state;
        TRY(settle_state_parse(line->words[i], &state, error));
        if (!PUSH(reader->style->blocks, state)) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_status read_roof(kit_reader *reader, const text_line *line, settle_error *error) {
    static const char *const ENDS[ENDS_COUNT] = {"gable", "hip", "half-hip", "gablet", "flat"};
    roof_shape shape = {.curls = !strcmp(line->words[line->count - 1], "curled")};
    while (shape.ends < ENDS_COUNT && (line->count < 3 || strcmp(line->words[2], ENDS[shape.ends]) != 0))
        shape.ends++;
    if (shape.ends == ENDS_COUNT) return expected("gable, hip, half-hip, gablet or flat", error);
    shape.count = line->count - 3 - shape.curls;
    TRY(check_range("the number of heights", shape.count, shape.ends == ENDS_FLAT ? 0 : 2, MOST_ROOF_STEPS,
                    error));
    for (int i = 0; i < shape.count; i++) {
        char *end;
        long height = strtol(line->words[3 + i], &end, 10);
        if (*end) return expected("whole numbers", error);
        TRY(check_range("a height", (double)height, i ? shape.heights[i - 1] + 1 : 0, TALLEST_ROOF_STEP,
                        error));
        shape.heights[i] = (int)height;
    }
    TRY(add_entry(reader, ENTRY_ROOF, line, reader->style->roofs.count, 1, error));
    return PUSH(reader->style->roofs, shape) ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status start_tint(kit_reader *reader, const text_line *line, settle_error *error) {
    TRY(add_entry(reader, ENTRY_TINT, line, reader->style->tints.count, 1, error));
    return PUSH(reader->style->tints, (biome_palette){0}) ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status start_drawing(kit_reader *reader, const text_line *line, settle_error *error) {
    return add_entry(reader, ENTRY_DRAWING, line, reader->style->modules.count, 0, error);
}

static settle_status look_up(const kit_reader *reader, char key, settle_state *state, settle_error *error) {
    *state = reader->keys[(uint8_t)key];
    if (*state != EMPTY || key == LEAVE_ALONE) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_DAMAGED, "no key says what '%c' is", key);
}

static settle_status append_slices(kit_reader *reader, const char *const *slices, int count,
                                   settle_error *error) {
    for (int i = 0; i < count; i++) {
        if (strlen(slices[i]) != strlen(slices[0]))
            return FAIL(error, SETTLE_ERROR_DAMAGED, "'%s' is not as wide as '%s'", slices[i], slices[0]);
        if (!RESERVE(reader->style->blocks, strlen(slices[i]))) return FAIL_MEMORY(error);
        for (const char *key = slices[i]; *key; key++)
            TRY(look_up(reader, *key, &reader->style->blocks.items[reader->style->blocks.count++], error));
    }
    return SETTLE_OK;
}

/* Each slice is the south side of a square ring, from the middle outward. */
static settle_status append_rings(kit_reader *reader, const char *const *slices, int count,
                                  settle_error *error) {
    int side = (int)strlen(slices[count - 1]);
    if (count != (side + 1) / 2) return expected("a slice for each ring", error);
    size_t size = (size_t)side * (size_t)side;
    if (!RESERVE(reader->style->blocks, size)) return FAIL_MEMORY(error);
    settle_state *layer = reader->style->blocks.items + reader->style->blocks.count;
    reader->style->blocks.count += size;
    for (int inset = 0; inset < count; inset++) {
        const char *slice = slices[count - 1 - inset];
        if ((int)strlen(slice) != side - 2 * inset)
            return expected("each slice to be two wider than the last", error);
        for (int i = 0; slice[i]; i++) {
            settle_state state;
            TRY(look_up(reader, slice[i], &state, error));
            settle_position cell = at(inset + i, 0, side - 1 - inset);
            for (int quarters = 0; quarters < SIDES; quarters++, cell = at(side - 1 - cell.z, 0, cell.x))
                layer[cell.z * side + cell.x] = stl_state_turn(state, quarters);
        }
    }
    return SETTLE_OK;
}

/* Adds a row to the drawing's module of that number. Rows of a plan run toward the front, and others down. */
static settle_status add_row(kit_reader *reader, size_t number, const char *const *slices, int count,
                             settle_error *error) {
    kit *style = reader->style;
    bool is_plan = reader->body == BODY_PLAN, is_around = reader->body == BODY_AROUND;
    if (!count) return expected("a module between two bars", error);
    ptrdiff_t start = (ptrdiff_t)style->blocks.count;
    int width = (int)strlen(slices[count - 1]), across = is_around ? width : count;
    TRY(check_range("the longest side of a drawing", max_int(max_int(width, across), reader->rows + 1), 1,
                    SETTLE_BUILDING_HEIGHT, error));
    TRY((is_around ? append_rings : append_slices)(reader, slices, count, error));
    if (!reader->rows) {
        if (!PUSH(style->modules, is_plan ? (module){width, across, 0, start, .y_stride = width}
                                          : (module){width, 0, across, start, .z_stride = width}))
            return FAIL_MEMORY(error);
        last_entry(reader)->count++;
    }
    module *piece =
        number < last_entry(reader)->count ? &style->modules.items[last_entry(reader)->first + number] : NULL;
    if (!piece || piece->width != width || (is_plan ? piece->height : piece->depth) != across)
        return expected("a row of the same shape as the first", error);
    if (is_plan) {
        if (piece->depth++ == 1) piece->z_stride = start - piece->first;
    } else {
        piece->height++;
        piece->y_stride = piece->first - start;
        piece->first = start;
    }
    return SETTLE_OK;
}

static settle_status read_row(kit_reader *reader, const text_line *line, settle_error *error) {
    size_t number = 0;
    for (int first = 0, end = 0; end <= line->count; end++) {
        if (end < line->count && strcmp(line->words[end], "|") != 0) continue;
        TRY(add_row(reader, number++, line->words + first, end - first, error));
        first = end + 1;
    }
    reader->rows++;
    return number == last_entry(reader)->count ? SETTLE_OK
                                               : expected("as many modules as in the first row", error);
}

static const struct {
    const char *word;
    settle_status (*read)(kit_reader *reader, const text_line *line, settle_error *error);
    body_form body;
    entry_kind kind;
} HEADINGS[] = {
    {"keys", read_keys, BODY_NONE, ENTRY_NONE},        {"words", read_words, BODY_NONE, ENTRY_WORDS},
    {"blocks", read_blocks, BODY_NONE, ENTRY_BLOCKS},  {"roof", read_roof, BODY_NONE, ENTRY_ROOF},
    {"tint", start_tint, BODY_TINT, ENTRY_TINT},       {"front", start_drawing, BODY_FRONT, ENTRY_DRAWING},
    {"plan", start_drawing, BODY_PLAN, ENTRY_DRAWING}, {"around", start_drawing, BODY_AROUND, ENTRY_DRAWING},
};

bool stl_kit_names_entry(const text_line *line, entry_kind *kind) {
    *kind = ENTRY_NONE;
    for (size_t i = 0; i < LENGTH(HEADINGS) && !line->is_indented && line->count > 1; i++)
        if (!strcmp(line->words[0], HEADINGS[i].word)) *kind = HEADINGS[i].kind;
    return *kind != ENTRY_NONE;
}

static settle_status refuse_heading(const text_line *line, settle_error *error) {
    suggestion found = {.typed = line->words[0]};
    for (size_t i = 0; i < LENGTH(HEADINGS); i++) consider(&found, HEADINGS[i].word);
    if (line->is_indented)
        return expected("a heading at the left margin, as no drawing or tint is open", error);
    return FAIL(error, SETTLE_ERROR_DAMAGED,
                "there is no heading '%.60s', and a row must be indented; did you mean %s?", found.typed,
                found.nearest);
}

static settle_status read_line(void *context, const text_line *line, settle_error *error) {
    kit_reader *reader = context;
    for (size_t i = 0; i < LENGTH(HEADINGS) && !line->is_indented; i++) {
        if (strcmp(line->words[0], HEADINGS[i].word) != 0) continue;
        if (line->count < 2 || (HEADINGS[i].body && line->count > 2)) return expected("one name", error);
        reader->body = HEADINGS[i].body;
        reader->rows = 0;
        return HEADINGS[i].read(reader, line, error);
    }
    if (!line->is_indented || reader->body == BODY_NONE) return refuse_heading(line, error);
    if (reader->body != BODY_TINT) return read_row(reader, line, error);
    if (line->count != 3 || strcmp(line->words[1], "->") != 0) return expected("'BLOCK -> BLOCK'", error);
    return stl_palette_swap(&reader->style->tints.items[last_entry(reader)->first], line->words[0],
                            line->words[2], error);
}

settle_status stl_kit_read(kit *style, const char *name, const char *text, settle_error *error) {
    kit_reader reader = {.style = style, .first_entry = style->entries.count};
    memcpy(reader.keys, style->legend, sizeof reader.keys);
    TRY(stl_lines_read(name, text, read_line, &reader, error));
    if (!reader.first_entry) memcpy(style->legend, reader.keys, sizeof reader.keys);
    for (size_t i = 0; i < style->modules.count; i++) style->modules.items[i].blocks = style->blocks.items;
    return SETTLE_OK;
}
