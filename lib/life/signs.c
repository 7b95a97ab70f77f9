/* A house's sign names its trade, and any other the village. */
#include <stdio.h>

#include "base/error.h"
#include "base/utf8.h"
#include "life/life.h"

/* In the game's pixels, and roughly. */
enum { LINE_WIDTH = 90, LETTER_WIDTH = 6, IDEOGRAPH_WIDTH = 9, FIRST_IDEOGRAPH = 0x2e80 };

/* How many bytes go on a line: whole words if it may break between them, and `least` characters at least. */
static size_t measure_line(const char *text, bool by_words, size_t least) {
    const char *end = text, *word_end = NULL;
    for (size_t width = 0, count = 0; *end; count++) {
        const char *next = end;
        if (*next == ' ') word_end = next;
        width += stl_utf8_take(&next) >= FIRST_IDEOGRAPH ? IDEOGRAPH_WIDTH : LETTER_WIDTH;
        if (width > LINE_WIDTH && count >= least)
            return (size_t)((by_words && word_end ? word_end : end) - text);
        end = next;
    }
    return (size_t)(end - text);
}

/* Returns the number of lines, or 0 if there are too many. */
static int wrap(const char *text, bool by_words, char lines[SIGN_LINES][NAME_SIZE]) {
    size_t least = by_words ? 0 : (stl_text_length(text) + SIGN_LINES - 1) / SIGN_LINES;
    int count = 0;
    for (; *text && count < SIGN_LINES; count++) {
        size_t length = measure_line(text, by_words, least);
        snprintf(lines[count], NAME_SIZE, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
    return *text ? 0 : count;
}

static settle_status letter(worksite *site, settle_position position, const char *text, settle_error *error) {
    char lines[SIGN_LINES][NAME_SIZE];
    int count = wrap(text, true, lines);
    if (!count) count = wrap(text, false, lines);
    settle_sign sign = {.position = position};
    for (int i = 0; i < count; i++) sign.lines[i + (count <= 2)] = lines[i];
    return add_extras(site, (settle_batch){.sign_count = 1, .signs = &sign}, error);
}

static settle_status letter_building(worksite *site, const building_site *building, const char *name,
                                     settle_error *error) {
    const char *trade = building->design.outline.trade;
    char title[WORD_SIZE];
    if (trade) snprintf(title, sizeof title, "The %c%s", *trade - 'a' + 'A', trade + 1);
    settle_box box = drawn_box(&building->design);
    for (size_t i = 0; i < box_size(&box); i++)
        if (is_sign(designed_block(&building->design, box_position(&box, i))))
            TRY(letter(site, in_world(building, box_position(&box, i)), trade ? title : name, error));
    return SETTLE_OK;
}

settle_status stl_life_add_signs(worksite *site, const char *name, settle_error *error) {
    for (int i = 0; i < site->count; i++) TRY(letter_building(site, &site->buildings[i], name, error));
    for (size_t i = 0; i < site->props.count; i++) {
        const prop *item = &site->props.items[i];
        for (int j = 0; j < module_size(item->piece); j++) {
            module_block block = module_block_at(item->piece, item->where, j);
            if (is_sign(block.state)) TRY(letter(site, block.position, name, error));
        }
    }
    return SETTLE_OK;
}
