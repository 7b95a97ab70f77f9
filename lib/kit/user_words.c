/* Checks a caller's lists of words, which the builders take on trust. */
#include "base/error.h"
#include "block/extras.h"
#include "kit/kit.h"

enum { MOST_STOREYS = 3, TALLEST_STILTS = 3, WIDEST_CLEARING = 8 };

static settle_status check_number(const char *word, int least, int most, settle_error *error) {
    char *end;
    long number = strtol(word, &end, 10);
    if (!*end && number >= least && number <= most) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is not a whole number from %d to %d", word, least, most);
}

static settle_status check_extra(settle_batch batch, settle_error *error) {
    extras kept = {0};
    settle_status status = stl_extras_add(&kept, &batch, error);
    stl_extras_free(&kept);
    return status;
}

static settle_status check_word(const char *list, const char *word, int index, settle_error *error) {
    if (!strcmp(list, "storeys")) return check_number(word, 1, MOST_STOREYS, error);
    if (!strcmp(list, "stilts")) return check_number(word, 0, TALLEST_STILTS, error);
    if (!strcmp(list, "clearing")) return check_number(word, 0, WIDEST_CLEARING, error);
    if (!strcmp(list, "animals"))
        return check_extra((settle_batch){.entity_count = 1, .entities = &(settle_entity){.id = word}},
                           error);
    if (span_ends_with(span_of(list), "_goods")) {
        settle_chest chest = {.item_count = 1, .items = &(settle_item){.id = word, .count = 1}};
        return index % 2 ? check_number(word, 1, LARGEST_STACK, error)
                         : check_extra((settle_batch){.chest_count = 1, .chests = &chest}, error);
    }
    TRY(stl_text_check("a word", word, false, error));
    /* A village's name is two of them. */
    return check_range("a word's length", (double)stl_text_length(word), 1, 0.5 * SETTLE_MAX_NAME, error);
}

settle_status stl_kit_check_words(const text_line *line, settle_error *error) {
    const char *list = line->words[1];
    if (span_ends_with(span_of(list), "_goods") && line->count % 2)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "expected items, each followed by the most in a stack");
    if (line->count == 2 && (!strcmp(list, "name") || !strcmp(list, "hall") || !strcmp(list, "animals")))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "'words %s' needs at least one word", list);
    for (int i = 2; i < line->count; i++) TRY(check_word(list, line->words[i], i - 2, error));
    return SETTLE_OK;
}
