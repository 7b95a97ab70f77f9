#include <stdio.h>

#include "base/error.h"
#include "base/utf8.h"
#include "life/life.h"

enum { SAMPLE_SPACING = 3, WATERY_SHARE = 12, WOODED_TREES = 12, HILLY_RISE = 6 };
enum { PLAIN_TRIES = 20, QUALIFIED_TRIES = 100 };

/* With the no-break, typographic and ideographic spaces that pasted text brings. */
static bool is_blank(int32_t character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n' ||
           character == 0xa0 || (character >= 0x2000 && character <= 0x200b) || character == 0x202f ||
           character == 0x3000;
}

settle_status stl_name_read(const char *given, char name[NAME_SIZE], settle_error *error) {
    size_t size = 0;
    bool follows_blank = false;
    for (int characters = 0; *given;) {
        const char *start = given;
        if (is_blank(stl_utf8_take(&given))) {
            follows_blank = size > 0;
            continue;
        }
        characters += 1 + follows_blank;
        if (characters > SETTLE_MAX_NAME)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "the village's name is longer than %d characters",
                        SETTLE_MAX_NAME);
        if (follows_blank) name[size++] = ' ';
        memcpy(name + size, start, (size_t)(given - start));
        size += (size_t)(given - start);
        follows_blank = false;
    }
    name[size] = '\0';
    if (!size) return FAIL(error, SETTLE_ERROR_ARGUMENT, "the village's name is empty");
    return stl_text_check("the village's name", name, false, error);
}

static const char *ending_for(worksite *site) {
    int samples = 0, wet = 0, heights = 0;
    for (size_t i = 0; i < area_size(site->map.area);
         i += 1 + area_size(site->map.area) / 1000 * SAMPLE_SPACING, samples++) {
        const map_cell *cell = stl_land_cell(&site->map, area_column(site->map.area, i));
        wet += cell->is_wet && cell->use != USE_BLOCKED;
        heights += cell->use == USE_BLOCKED ? site->square.y : cell->ground;
    }
    if (100 * wet > WATERY_SHARE * samples) return "name_by_water";
    if (site->square.y * samples - heights > HILLY_RISE * samples) return "name_on_high";
    return site->trees_felled > WOODED_TREES ? "name_in_woods" : "name_in_the_open";
}

static bool is_taken(const settle_village_options *options, const char *name) {
    for (const char *const *taken = options->taken_names; taken && *taken; taken++)
        if (!strcmp(*taken, name)) return true;
    return false;
}

/* When names run short, one is told from its namesake by a word before it, and at last by a number. */
void stl_name_invent(worksite *site, const settle_village_options *options, char name[NAME_SIZE]) {
    static const char *const QUALIFIERS[] = {"New ", "Old ", "Great ", "Little ", "Upper ", "Lower ", "Far "};
    random_stream random = random_open(site->seed, STREAM_NAME, 0);
    const char *endings = ending_for(site);
    for (int tried = 0; !tried || is_taken(options, name); tried++) {
        const char *start = nth_word(stl_kit_words(&site->style, "name"), random_next(&random));
        const char *ending = nth_word(stl_kit_words(&site->style, endings), random_next(&random));
        snprintf(name, NAME_SIZE, tried < QUALIFIED_TRIES ? "%s%s%s" : "%s%s%s %d",
                 tried < PLAIN_TRIES ? "" : QUALIFIERS[(size_t)tried % LENGTH(QUALIFIERS)], start, ending,
                 tried);
        /* Fross and skog make Frosskog. */
        for (char *letter = name; letter[0] && letter[1]; letter++)
            if (letter[0] == letter[1] && letter[1] == letter[2] && letter[0] >= 'a')
                memmove(letter, letter + 1, strlen(letter));
        for (char *gap = name; (gap = strchr(gap, '_'));) *gap = ' ';
    }
}
