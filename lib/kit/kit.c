#include "kit/kit.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"

static const module NO_MODULE;

static bool is_named_after(const module_file *file, const data_file *ours) {
    const char *name = file->name + strlen(file->name);
    while (name > file->name && !strchr("/\\", name[-1])) name--;
    return file->style == EVERY_STYLE && !strncmp(name, ours->name, strlen(ours->name)) &&
           !strcmp(name + strlen(ours->name), ".txt");
}

/* The one of our common files that a caller's follows, or NULL. */
static const data_file *model_of(const module_file *file) {
    const data_file *ours = stl_kit_files;
    while (ours->name && !is_named_after(file, ours)) ours++;
    return ours->name ? ours : NULL;
}

static settle_status read_callers(kit *style, const settle_palettes *table, int number,
                                  const data_file *after, settle_error *error) {
    for (size_t i = 0; table && i < table->modules.count; i++) {
        const module_file *file = &table->modules.items[i];
        if (file->style == number && model_of(file) == after)
            TRY(stl_kit_read(style, file->name, file->text, error));
    }
    return SETTLE_OK;
}

settle_status stl_kit_load(kit *style, const settle_palettes *table, int number, settle_error *error) {
    for (const data_file *file = stl_kit_files; file->name; file++) {
        TRY(stl_kit_read(style, file->name, file->text, error));
        TRY(read_callers(style, table, EVERY_STYLE, file, error));
    }
    style->name = settle_palettes_get_style_name(table, (uint32_t)number);
    if (number < stl_style_count(NULL))
        TRY(stl_kit_read(style, style->name, stl_style_files[number].text, error));
    TRY(read_callers(style, table, number, NULL, error));
    return read_callers(style, table, EVERY_STYLE, NULL, error);
}

void stl_kit_free(kit *style) {
    free(style->entries.items);
    free(style->modules.items);
    free(style->blocks.items);
    free(style->tints.items);
    free(style->words.items);
    free(style->roofs.items);
}

kit_word stl_kit_name(const char *kind, const char *part) {
    kit_word name;
    snprintf(name.text, sizeof name.text, "%s_%s", kind, part);
    return name;
}

/* FNV-1a. */
uint64_t stl_kit_key(entry_kind kind, const char *name) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * 0x100000001b3U;
    return hash + kind;
}

static size_t count_entries(const kit *style, uint64_t key) {
    size_t count = 0;
    for (size_t i = 0; i < style->entries.count; i++) count += style->entries.items[i].key == key;
    return count;
}

int stl_kit_count(const kit *style, entry_kind kind, const char *name) {
    return (int)count_entries(style, stl_kit_key(kind, name));
}

static kit_entry find(const kit *style, entry_kind kind, const char *name, uint64_t variant) {
    uint64_t key = stl_kit_key(kind, name);
    size_t count = count_entries(style, key);
    if (!count) return (kit_entry){0};
    const kit_entry *entry = style->entries.items;
    for (variant %= count; entry->key != key || variant-- > 0;) entry++;
    return *entry;
}

drawing stl_kit_drawing(const kit *style, const char *name, uint64_t variant) {
    kit_entry entry = find(style, ENTRY_DRAWING, name, variant);
    return (drawing){entry.count ? &style->modules.items[entry.first] : NULL, (int)entry.count};
}

const module *stl_kit_module(const kit *style, const char *name, uint64_t variant) {
    drawing set = stl_kit_drawing(style, name, variant);
    return set.count ? &set.items[(variant >> 32) % (uint64_t)set.count] : &NO_MODULE;
}

const biome_palette *stl_kit_tint(const kit *style, const char *name, uint64_t variant) {
    kit_entry entry = find(style, ENTRY_TINT, name, variant);
    return entry.count ? &style->tints.items[entry.first] : NULL;
}

word_list stl_kit_words(const kit *style, const char *name) {
    kit_entry entry = find(style, ENTRY_WORDS, name, 0);
    return (word_list){entry.count ? &style->words.items[entry.first] : NULL, (int)entry.count};
}

block_list stl_kit_blocks(const kit *style, const char *name, uint64_t variant) {
    kit_entry entry = find(style, ENTRY_BLOCKS, name, variant);
    return (block_list){entry.count ? &style->blocks.items[entry.first] : NULL, (int)entry.count};
}

const roof_shape *stl_kit_roof(const kit *style, const char *name, uint64_t variant) {
    static const roof_shape FLAT = {.ends = ENDS_FLAT};
    kit_entry entry = find(style, ENTRY_ROOF, name, variant);
    return entry.count ? &style->roofs.items[entry.first] : &FLAT;
}

const module *stl_drawing_module(drawing set, int index) {
    return index < set.count ? &set.items[index] : &NO_MODULE;
}

const module *stl_drawing_fit(drawing set, int first, int width) {
    const module *widest = &NO_MODULE;
    for (int i = first; i < set.count; i++) {
        const module *piece = &set.items[i];
        if (piece->width <= width && (width - piece->width) % 2 == 0 && piece->width > widest->width)
            widest = piece;
    }
    return widest;
}
