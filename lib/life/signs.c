/* A house's sign names its trade, and any other the village. */
#include "life/signs.h"

#include <stdio.h>

#include "base/error.h"
#include "base/utf8.h"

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

/* Returns whether all of the text went on the lines. */
static bool wrap(const char *text, bool by_words, int most, char lines[SIGN_LINES][NAME_SIZE], int *count) {
    size_t least = by_words ? 0 : (stl_text_length(text) + SIGN_LINES - 1) / SIGN_LINES;
    for (*count = 0; *text && *count < most; ++*count) {
        size_t length = measure_line(text, by_words, least);
        snprintf(lines[*count], NAME_SIZE, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
    return !*text;
}

/* The dots take the place of the last character. */
static void trail_off(char line[NAME_SIZE]) {
    const char *last = line;
    for (const char *next = line; *next; stl_utf8_take(&next)) last = next;
    size_t kept = (size_t)(last - line);
    snprintf(line + kept, NAME_SIZE - kept, "...");
}

settle_status stl_sign_letter(worksite *site, settle_position position, const char *text, const char *footer,
                              settle_error *error) {
    char lines[SIGN_LINES][NAME_SIZE];
    int count, most = SIGN_LINES - (footer != NULL);
    if (!wrap(text, true, most, lines, &count) && !wrap(text, false, most, lines, &count))
        trail_off(lines[most - 1]);
    if (footer) snprintf(lines[count++], NAME_SIZE, "%s", footer);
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
            TRY(stl_sign_letter(site, in_world(building, box_position(&box, i)), trade ? title : name, NULL,
                                error));
    return SETTLE_OK;
}

settle_status stl_life_add_signs(worksite *site, const char *name, settle_error *error) {
    for (int i = 0; i < site->count; i++) TRY(letter_building(site, &site->buildings[i], name, error));
    for (size_t i = 0; i < site->props.count; i++) {
        const prop *item = &site->props.items[i];
        for (int j = 0; j < module_size(item->piece); j++) {
            module_block block = module_block_at(item->piece, item->where, j);
            if (is_sign(block.state)) TRY(stl_sign_letter(site, block.position, name, NULL, error));
        }
    }
    return SETTLE_OK;
}
