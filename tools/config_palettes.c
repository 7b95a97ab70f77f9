/* The palettes of a settings file. */
#include <string.h>

#include "config.h"
#include "failure.h"
#include "looks.h"
#include "names.h"

typedef enum { LIKE, STYLE, BIOMES, SWAPS } member;
static const char *const MEMBERS[] = {"like", "style", "biomes", "swaps", NULL};
static const char WISHES[] = "wishes";

static settle_status read_biomes(settle_palettes *palettes, const char *name, json_t *list,
                                 settle_error *error) {
    TRY(config_expect(json_is_array(list), "a list of names", error));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *biome = json_string_value(json_array_get(list, i));
        TRY(config_expect(biome, "a list of names", error));
        if (!looks_know_biome(palettes, biome, error)) return SETTLE_ERROR_ARGUMENT;
        TRY(settle_palettes_set_biome(palettes, biome, name, error));
    }
    return SETTLE_OK;
}

static settle_status set_swaps(settle_palettes *palettes, const char *name, json_t *swaps,
                               settle_error *error) {
    TRY(config_expect(json_is_object(swaps), "an object, such as {\"oak_*\": \"cherry_*\"}", error));
    const char *from;
    json_t *to;
    json_object_foreach (swaps, from, to) {
        TRY(config_blame(from, config_expect(json_is_string(to), "the name of a block", error), error));
        TRY(config_blame(from, settle_palettes_set_swap(palettes, name, from, json_string_value(to), error),
                         error));
    }
    return SETTLE_OK;
}

/* People name the block that they see, which the palette may itself have put in place of another. */
static settle_status redirect_swaps(settle_palettes *palettes, const char *name,
                                    const settle_palettes *wishes, settle_error *error) {
    const char *from, *to;
    for (uint32_t i = 0;; i++) {
        TRY(settle_palettes_get_swap(palettes, name, i, &from, &to, error));
        if (!from) return SETTLE_OK;
        settle_state seen, wanted;
        TRY(settle_state_parse(to, &seen, error));
        TRY(settle_palettes_convert(wishes, WISHES, seen, &wanted, error));
        if (wanted == seen) continue;
        char text[SETTLE_STATE_TEXT_SIZE];
        TRY(settle_state_format(wanted, SETTLE_NEWEST_DATA_VERSION, text, error));
        text[strcspn(text, "[")] = '\0';
        TRY(config_blame(to, settle_palettes_set_swap(palettes, name, from, text, error), error));
    }
}

static settle_status read_swaps(settle_palettes *palettes, const char *name, json_t *swaps,
                                settle_error *error) {
    if (json_is_object(swaps) && !json_object_size(swaps)) return SETTLE_OK;
    settle_palettes *wishes;
    TRY(settle_palettes_create(&wishes, error));
    settle_status status = settle_palettes_add(wishes, WISHES, NULL, error);
    if (status == SETTLE_OK) status = set_swaps(wishes, WISHES, swaps, error);
    if (status == SETTLE_OK) status = redirect_swaps(palettes, name, wishes, error);
    settle_palettes_free(wishes);
    return status == SETTLE_OK ? set_swaps(palettes, name, swaps, error) : status;
}

static settle_status read_member(settle_palettes *palettes, const char *name, member which, json_t *value,
                                 settle_error *error) {
    if (which == BIOMES) return read_biomes(palettes, name, value, error);
    if (which == SWAPS) return read_swaps(palettes, name, value, error);
    TRY(config_expect(json_is_string(value) || (which == STYLE && json_is_null(value)), "a name", error));
    return which == STYLE ? settle_palettes_set_style(palettes, name, json_string_value(value), error)
                          : SETTLE_OK;
}

static settle_status read_palette(settle_palettes *palettes, const char *name, json_t *members,
                                  settle_error *error) {
    TRY(config_expect(json_is_object(members), "an object", error));
    const char *key, *style, *model = json_string_value(json_object_get(members, MEMBERS[LIKE]));
    json_t *value;
    json_object_foreach (members, key, value)
        if (names_find(names_in_array, MEMBERS, "setting", key, error) < 0) return SETTLE_ERROR_ARGUMENT;
    if (model && !json_object_get(members, MEMBERS[BIOMES]))
        return config_expect(false, "biomes too, or nothing would use the new palette", error);
    if (model) TRY(config_blame(MEMBERS[LIKE], settle_palettes_add(palettes, name, model, error), error));
    TRY(settle_palettes_get_style(palettes, name, &style, error));
    json_object_foreach (members, key, value) {
        member which = (member)names_find(names_in_array, MEMBERS, "setting", key, error);
        TRY(config_blame(key, read_member(palettes, name, which, value, error), error));
    }
    return SETTLE_OK;
}

/* What is set for all comes first, so that a palette's own entry can differ. */
settle_status config_read_palettes(settle_palettes *palettes, json_t *section, settle_error *error) {
    static const char ALL[] = "all";
    TRY(config_expect(json_is_object(section), "an object", error));
    json_t *members = json_object_get(section, ALL);
    if (json_object_get(members, MEMBERS[LIKE]) || json_object_get(members, MEMBERS[BIOMES]))
        return config_blame(ALL, config_expect(false, "only style and swaps", error), error);
    for (uint32_t i = 0; members && i < settle_palettes_count(palettes); i++)
        TRY(config_blame(ALL, read_palette(palettes, settle_palettes_get_name(palettes, i), members, error),
                         error));
    const char *name;
    json_object_foreach (section, name, members)
        if (strcmp(name, ALL) != 0)
            TRY(config_blame(name, read_palette(palettes, name, members, error), error));
    return SETTLE_OK;
}
