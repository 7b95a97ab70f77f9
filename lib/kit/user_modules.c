/* A caller's own files of modules. Each is checked when it is added, and read again whenever a style is
 * loaded. */
#include <stdio.h>

#include "base/error.h"
#include "base/suggest.h"
#include "kit/kit.h"

enum { LONGEST_TEXT = 1 << 20, MOST_FILES = 1000 };

typedef struct {
    entry_kind kind;
    kit_word name;
} known_entry;

typedef LIST(known_entry) entry_names;

/* What a style cannot do without, and the common files lack. */
static const known_entry ESSENTIAL[] = {{ENTRY_DRAWING, {"house_ground"}},
                                        {ENTRY_DRAWING, {"house_upper"}},
                                        {ENTRY_ROOF, {"house"}},
                                        {ENTRY_BLOCKS, {"house_roof"}}};

static settle_status note_name(void *context, const text_line *line, settle_error *error) {
    entry_names *names = context;
    known_entry entry;
    if (!stl_kit_names_entry(line, &entry.kind)) return SETTLE_OK;
    snprintf(entry.name.text, sizeof entry.name.text, "%s", line->words[1]);
    return PUSH(*names, entry) ? SETTLE_OK : FAIL_MEMORY(error);
}

/* The builders put names together, as in hall_dormer, so the halves of one may be from two that we have. */
static settle_status check_entry(void *context, const text_line *line, settle_error *error) {
    const entry_names *names = context;
    entry_kind kind;
    if (!stl_kit_names_entry(line, &kind)) return SETTLE_OK;
    if (kind == ENTRY_WORDS) TRY(stl_kit_check_words(line, error));
    const char *name = line->words[1] + (*line->words[1] == '+'), *tail = strchr(name, '_');
    bool has_head = false, has_tail = false;
    suggestion found = {.typed = name};
    for (const known_entry *known = names->items; known < names->items + names->count; known++) {
        const char *own = known->name.text, *own_tail = strchr(own, '_');
        has_head |= tail && !strncmp(own, name, (size_t)(tail - name) + 1);
        if (known->kind != kind) continue;
        if (!strcmp(own, name)) return SETTLE_OK;
        has_tail |= tail && own_tail && !strcmp(own_tail, tail);
        consider(&found, own);
    }
    if (has_head && has_tail) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "nothing is built from '%s %.60s'; did you mean %s?",
                line->words[0], name, found.nearest);
}

static settle_status check_names(const module_file *file, entry_names *names, settle_error *error) {
    for (int group = 0; group < 2; group++)
        for (const data_file *ours = group ? stl_style_files : stl_kit_files; ours->name; ours++)
            TRY(stl_lines_read(ours->name, ours->text, note_name, names, error));
    return stl_lines_read(file->name, file->text, check_entry, names, error);
}

static settle_status check_style(const settle_palettes *table, const module_file *file, kit *style,
                                 settle_error *error) {
    TRY(stl_kit_load(style, table, max_int(file->style, 0), error));
    for (const known_entry *entry = ESSENTIAL; entry < ESSENTIAL + LENGTH(ESSENTIAL); entry++)
        if (!stl_kit_count(style, entry->kind, entry->name.text))
            return FAIL(error, SETTLE_ERROR_ARGUMENT,
                        "%s makes a new style, which needs '%s %s'; start from a copy of one of ours",
                        file->name,
                        entry->kind == ENTRY_DRAWING ? "front"
                        : entry->kind == ENTRY_ROOF  ? "roof"
                                                     : "blocks",
                        entry->name.text);
    return SETTLE_OK;
}

static settle_status check_last_file(const settle_palettes *table, settle_error *error) {
    const module_file *file = &table->modules.items[table->modules.count - 1];
    entry_names names = {0};
    kit style = {0};
    settle_status status = check_names(file, &names, error);
    if (status == SETTLE_OK) status = check_style(table, file, &style, error);
    free(names.items);
    stl_kit_free(&style);
    return status;
}

settle_status settle_palettes_add_modules(settle_palettes *palettes, const char *style, const char *name,
                                          const char *text, settle_error *error) {
    REQUIRE(palettes, error);
    REQUIRE(name, error);
    REQUIRE(text, error);
    if (strlen(text) > LONGEST_TEXT)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%s is larger than the limit of 1 MiB", name);
    TRY(check_range("the number of module files", (double)palettes->modules.count + 1, 1, MOST_FILES, error));
    if (style && (!*style || strlen(style) >= STYLE_NAME_SIZE ||
                  style[strspn(style, "abcdefghijklmnopqrstuvwxyz0123456789_-")]))
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "%s: a style's name is up to %d of a to z, 0 to 9, _ and -, and '%.60s' is not", name,
                    STYLE_NAME_SIZE - 1, style);
    module_file file = {stl_text_copy(name), stl_text_copy(text), .style = EVERY_STYLE};
    if (style && stl_style_find(palettes, style, &file.style, NULL) != SETTLE_OK)
        file.new_style = stl_text_copy(style);
    bool is_added = file.name && file.text && (file.new_style || file.style < stl_style_count(palettes)) &&
                    PUSH(palettes->modules, file);
    settle_status status = is_added ? check_last_file(palettes, error) : FAIL_MEMORY(error);
    if (status == SETTLE_OK) return status;
    palettes->modules.count -= is_added;
    stl_module_file_free(&file);
    return status;
}
