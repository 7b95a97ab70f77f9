#include "palette/palettes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/lines.h"
#include "base/suggest.h"
#include "block/text.h"

enum { SHORTEST_STEM = 4 };

settle_status settle_palettes_create(settle_palettes **palettes, settle_error *error) {
    REQUIRE(palettes, error);
    *palettes = calloc(1, sizeof **palettes);
    if (!*palettes) return FAIL_MEMORY(error);
    settle_status status =
        stl_palettes_read(*palettes, stl_palette_files->name, stl_palette_files->text, error);
    if (status == SETTLE_OK) return status;
    settle_palettes_free(*palettes);
    *palettes = NULL;
    return status;
}

static void free_rules(rule_list *rules) {
    for (size_t i = 0; i < rules->count; i++) free(rules->items[i].text);
    free(rules->items);
}

void settle_palettes_free(settle_palettes *palettes) {
    if (!palettes) return;
    for (size_t i = 0; i < palettes->palettes.count; i++) free(palettes->palettes.items[i].name);
    free(palettes->palettes.items);
    free_rules(&palettes->biomes);
    free_rules(&palettes->hints);
    for (size_t i = 0; i < palettes->modules.count; i++) stl_module_file_free(&palettes->modules.items[i]);
    free(palettes->modules.items);
    free(palettes);
}

uint32_t settle_palettes_count(const settle_palettes *palettes) {
    return (uint32_t)palettes->palettes.count;
}

const char *settle_palettes_get_name(const settle_palettes *palettes, uint32_t index) {
    return index < palettes->palettes.count ? palettes->palettes.items[index].name : NULL;
}

static settle_status find_palette(const settle_palettes *palettes, const char *palette, biome_palette **found,
                                  settle_error *error) {
    REQUIRE(palettes, error);
    REQUIRE(palette, error);
    for (size_t i = palettes->palettes.count; i-- > 0;) {
        *found = &palettes->palettes.items[i];
        if (!strcmp((*found)->name, palette)) return SETTLE_OK;
    }
    suggestion nearby = {.typed = palette};
    for (size_t i = 0; error && i < palettes->palettes.count; i++)
        consider(&nearby, palettes->palettes.items[i].name);
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no palette called '%s'; did you mean %s?", palette,
                nearby.nearest ? nearby.nearest : "plains");
}

static palette_rule *find_rule(const rule_list *rules, const char *text) {
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].text[0] == text[0] && !strcmp(rules->items[i].text, text))
            return &rules->items[i];
    return NULL;
}

/* A short hint must be the whole word, or "sea" would be found in "seasonal". */
static bool hints_at(const char *hint, const char *word, size_t word_length) {
    size_t length = strlen(hint);
    return !strncmp(word, hint, length) && (length >= SHORTEST_STEM || length == word_length);
}

/* The earliest word in a name says most, as in snowy_pine_forest. */
static const palette_rule *find_hint(const rule_list *hints, const char *word) {
    for (; *word; word += strspn(word, "_/")) {
        size_t length = strcspn(word, "_/");
        for (size_t i = 0; i < hints->count; i++)
            if (hints_at(hints->items[i].text, word, length)) return &hints->items[i];
        word += length;
    }
    return NULL;
}

const biome_palette *stl_palette_for_biome(const settle_palettes *table, const char *biome,
                                           const char *dimension) {
    biome = biome ? without_namespace(span_of(biome)).text : "";
    const char *colon = strchr(biome, ':'), *path = colon ? colon + 1 : biome;
    const palette_rule *rule = find_rule(&table->biomes, biome);
    if (!rule) rule = find_rule(&table->biomes, path);
    bool is_listed = rule;
    if (!rule) rule = find_hint(&table->hints, path);
    if (dimension && !is_listed && !(rule && table->palettes.items[rule->palette].beds_explode))
        rule = find_hint(&table->hints, dimension);
    return &table->palettes.items[rule ? rule->palette : 0];
}

const char *settle_palettes_find(const settle_palettes *palettes, const char *biome) {
    return stl_palette_for_biome(palettes, biome, NULL)->name;
}

const char *settle_palettes_get_biome_name(const settle_palettes *palettes, uint32_t index) {
    return index < palettes->biomes.count ? palettes->biomes.items[index].text : NULL;
}

settle_status settle_palettes_get_swap(const settle_palettes *palettes, const char *palette, uint32_t index,
                                       const char **from, const char **to, settle_error *error) {
    biome_palette *found;
    TRY(find_palette(palettes, palette, &found, error));
    REQUIRE(from, error);
    REQUIRE(to, error);
    *from = *to = NULL;
    for (int block = 0; block < BLOCK_COUNT && !*from; block++) {
        if (found->swaps[block] == BLOCK_UNKNOWN || index-- > 0) continue;
        *from = stl_block_kinds[block].name;
        *to = stl_block_kinds[found->swaps[block]].name;
    }
    return SETTLE_OK;
}

settle_status settle_palettes_convert(const settle_palettes *palettes, const char *palette,
                                      settle_state state, settle_state *converted, settle_error *error) {
    biome_palette *found;
    TRY(find_palette(palettes, palette, &found, error));
    REQUIRE(converted, error);
    if (!stl_state_is_known(state)) return FAIL(error, SETTLE_ERROR_ARGUMENT, "%u is no block state", state);
    *converted = palette_convert(found, state);
    return SETTLE_OK;
}

settle_status settle_palettes_add(settle_palettes *palettes, const char *palette, const char *base,
                                  settle_error *error) {
    REQUIRE(palettes, error);
    REQUIRE(palette, error);
    biome_palette added = {0}, *found;
    if (find_palette(palettes, palette, &found, NULL) == SETTLE_OK)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is already a palette called '%s'", palette);
    if (base) {
        TRY(find_palette(palettes, base, &found, error));
        added = *found;
    }
    added.name = stl_text_copy(palette);
    if (added.name && PUSH(palettes->palettes, added)) return SETTLE_OK;
    free(added.name);
    return FAIL_MEMORY(error);
}

static bool has_same_properties(block_id a, block_id b) {
    if (kind_of(a)->field_count != kind_of(b)->field_count) return false;
    for (int i = 0; i < kind_of(a)->field_count; i++)
        if (field_of(a, i)->property != field_of(b, i)->property) return false;
    return true;
}

/* Why one block cannot stand in for another, or NULL if it can. */
static const char *objection(block_id from, block_id to) {
    if (shape_of(from) != shape_of(to)) return "it has another shape";
    if (shape_of(from) != SHAPE_CUBE && !has_same_properties(from, to)) return "it has other properties";
    if (has_flag(to, FLAG_FALLS) && !has_flag(from, FLAG_SOIL | FLAG_FALLS)) return "it would fall";
    if (kind_of(to)->nature == NATURE_LEAVES && kind_of(from)->nature != NATURE_LEAVES)
        return "it would decay";
    return NULL;
}

static void swap(biome_palette *palette, block_id from, block_id to) {
    palette->swaps[from] = (uint16_t)(from == to ? BLOCK_UNKNOWN : to);
}

/* Swaps each member that has a fitting namesake, and returns how many do. */
static int swap_family(biome_palette *palette, text_span from, text_span to) {
    int swapped = 0;
    for (block_id member = stl_block_seek(from); member < BLOCK_COUNT; member++) {
        if (strncmp(kind_of(member)->name, from.text, from.length) != 0) break;
        char name[SETTLE_STATE_TEXT_SIZE];
        snprintf(name, sizeof name, "%.*s%s", (int)to.length, to.text, kind_of(member)->name + from.length);
        block_id namesake = stl_block_find(span_of(name));
        if (namesake == BLOCK_UNKNOWN || objection(member, namesake)) continue;
        swap(palette, member, namesake);
        swapped++;
    }
    return swapped;
}

static bool names_family(const char *name, text_span *prefix) {
    *prefix = without_namespace(span_of(name));
    return prefix->length && prefix->text[--prefix->length] == '*';
}

static settle_status find_block(const char *name, block_id *block, settle_error *error) {
    *block = stl_block_find(span_of(name));
    return *block ? SETTLE_OK : stl_block_refuse(span_of(name), error);
}

settle_status stl_palette_swap(biome_palette *palette, const char *from, const char *to,
                               settle_error *error) {
    text_span from_prefix, to_prefix;
    bool is_family = names_family(from, &from_prefix);
    if (is_family != names_family(to, &to_prefix))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' and '%s' must both end in *, or neither", from, to);
    if (is_family) {
        if (swap_family(palette, from_prefix, to_prefix)) return SETTLE_OK;
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "no block of '%s' can stand in for one of '%s'", to, from);
    }
    block_id old, new;
    TRY(find_block(from, &old, error));
    TRY(find_block(to, &new, error));
    const char *why = objection(old, new);
    if (why) return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s cannot stand in for %s: %s", to, from, why);
    swap(palette, old, new);
    return SETTLE_OK;
}

settle_status settle_palettes_set_swap(settle_palettes *palettes, const char *palette, const char *from,
                                       const char *to, settle_error *error) {
    biome_palette *found;
    TRY(find_palette(palettes, palette, &found, error));
    REQUIRE(from, error);
    REQUIRE(to, error);
    return stl_palette_swap(found, from, to, error);
}

settle_status settle_palettes_get_style(const settle_palettes *palettes, const char *palette,
                                        const char **style, settle_error *error) {
    biome_palette *found;
    TRY(find_palette(palettes, palette, &found, error));
    REQUIRE(style, error);
    *style = found->has_style ? settle_palettes_get_style_name(palettes, (uint32_t)found->style) : NULL;
    return SETTLE_OK;
}

settle_status settle_palettes_set_style(settle_palettes *palettes, const char *palette, const char *style,
                                        settle_error *error) {
    biome_palette *found;
    TRY(find_palette(palettes, palette, &found, error));
    int number = 0;
    if (style) TRY(stl_style_find(palettes, style, &number, error));
    found->style = number;
    found->has_style = style;
    return SETTLE_OK;
}

static settle_status set_rule(settle_palettes *table, rule_list *rules, const char *text, const char *palette,
                              settle_error *error) {
    biome_palette *found;
    TRY(find_palette(table, palette, &found, error));
    size_t index = (size_t)(found - table->palettes.items);
    palette_rule *rule = find_rule(rules, text);
    if (rule) {
        rule->palette = index;
        return SETTLE_OK;
    }
    char *copy = stl_text_copy(text);
    if (copy && PUSH(*rules, (palette_rule){copy, index})) return SETTLE_OK;
    free(copy);
    return FAIL_MEMORY(error);
}

settle_status settle_palettes_set_biome(settle_palettes *palettes, const char *biome, const char *palette,
                                        settle_error *error) {
    REQUIRE(palettes, error);
    REQUIRE(biome, error);
    return set_rule(palettes, &palettes->biomes, without_namespace(span_of(biome)).text, palette, error);
}

settle_status stl_palettes_add_hint(settle_palettes *table, const char *word, const char *palette,
                                    settle_error *error) {
    return set_rule(table, &table->hints, word, palette, error);
}
