/* Chooses an export's format, and puts the file in place. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "base/random.h"
#include "base/utf8.h"
#include "export/volume.h"
#include "format/compression.h"
#include "format/file.h"

static const struct {
    const char *name, *extension;
    settle_status (*write_nbt)(const volume *blocks, byte_buffer *out, settle_error *error);
} FORMATS[] = {
    [SETTLE_EXPORT_SPONGE_2] = {"sponge2", ".schem", stl_sponge_2_write},
    [SETTLE_EXPORT_SPONGE_3] = {"sponge3", ".schem", stl_sponge_3_write},
    [SETTLE_EXPORT_LITEMATIC] = {"litematic", ".litematic", stl_litematic_write},
    [SETTLE_EXPORT_STRUCTURE] = {"structure", ".nbt", stl_structure_write},
    [SETTLE_EXPORT_DATA_PACK] = {"datapack", ".zip", NULL},
};

enum { LONGEST_NAME = 64, LAST_FORMAT = LENGTH(FORMATS) - 1 };
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-."

static const settle_export_options DEFAULTS = {.size = sizeof DEFAULTS,
                                               .data_version = SETTLE_NEWEST_DATA_VERSION};

void settle_export_options_init(settle_export_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

const char *settle_export_get_format_name(uint32_t format) {
    return format < LENGTH(FORMATS) ? FORMATS[format].name : NULL;
}

const char *settle_export_get_format_extension(uint32_t format) {
    return format < LENGTH(FORMATS) ? FORMATS[format].extension : NULL;
}

static settle_status refuse_extension(const char *path, settle_error *error) {
    char known[LONGEST_NAME * LENGTH(FORMATS)] = "";
    for (size_t i = 1; i < LENGTH(FORMATS); i++)
        if (!strstr(known, FORMATS[i].extension))
            snprintf(known + strlen(known), LONGEST_NAME, "%s%s",
                     i == 1                    ? ""
                     : i + 1 < LENGTH(FORMATS) ? ", "
                                               : " or ",
                     FORMATS[i].extension);
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "an export is a %s file, and %s is none of those", known, path);
}

static bool has_extension(const char *path, const char *extension) {
    const char *own = strrchr(path, '.');
    while (own && *own && lower_case(*own) == *extension) own++, extension++;
    return own && !*own && !*extension;
}

static settle_status read_options(settle_export_options *given, const settle_export_options *options,
                                  const char *path, settle_error *error) {
    REQUIRE(path, error);
    *given = DEFAULTS;
    TRY(stl_options_read(given, sizeof *given, options, error));
    TRY(stl_data_version_check(given->data_version, error));
    TRY(check_range("the export's format", given->format, 0, LAST_FORMAT, error));
    TRY(check_reserved(given->reserved, error));
    for (uint32_t format = 1; !given->format && format < LENGTH(FORMATS); format++)
        if (has_extension(path, FORMATS[format].extension)) given->format = format;
    if (!given->format) return refuse_extension(path, error);
    const char *place = given->dimension;
    if (place && (!*place || place[strspn(place, NAME_CHARACTERS ":/")]))
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "'%s' is no dimension; try minecraft:the_nether or namespace:name", place);
    if (place && span_is(without_namespace(span_of(place)), "overworld")) given->dimension = NULL;
    return SETTLE_OK;
}

settle_status settle_export_options_check(const settle_export_options *options, const char *path,
                                          settle_error *error) {
    settle_export_options given;
    return read_options(&given, options, path, error);
}

/* A name that has to be dropped leaves a hash, so that two packs do not share a namespace. */
static void name_after(const char *path, char name[LONGEST_NAME + 1]) {
    const char *start = stl_path_name(path), *dot = strrchr(start, '.');
    size_t length = dot ? (size_t)(dot - start) : strlen(start);
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = scramble(hash + (uint8_t)start[i]);
        if (i < LONGEST_NAME)
            name[i] = (char)(start[i] == ' ' || start[i] == '.' ? '_' : lower_case(start[i]));
    }
    name[length < LONGEST_NAME ? length : LONGEST_NAME] = '\0';
    if (!length || strspn(name, NAME_CHARACTERS) != length)
        snprintf(name, LONGEST_NAME, "village_%04x", (unsigned)hash & 0xffff);
}

static settle_status encode(const volume *blocks, const settle_export_options *given, byte_buffer *file,
                            settle_error *error) {
    if (given->format == SETTLE_EXPORT_DATA_PACK)
        return stl_data_pack_write(blocks, given->dimension, file, error);
    byte_buffer nbt = {0};
    codec state = {0};
    settle_status status = FORMATS[given->format].write_nbt(blocks, &nbt, error);
    if (status == SETTLE_OK) status = stl_compress(&state, COMPRESSION_GZIP, &nbt, file, error);
    stl_codec_free(&state);
    free(nbt.items);
    return status;
}

/* A creature may stand where no block has changed. */
static settle_status find_bounds(const settle_canvas *canvas, settle_box *box, settle_error *error) {
    TRY(settle_canvas_get_bounds(canvas, box, error));
    for (size_t i = 0; i < canvas->extra.entities.count; i++)
        box_include(box, canvas->extra.entities.items[i].position);
    return SETTLE_OK;
}

settle_status settle_export_write(settle_canvas *canvas, const settle_export_options *options,
                                  const char *path, settle_export *written, settle_error *error) {
    REQUIRE(canvas, error);
    settle_export_options given;
    TRY(read_options(&given, options, path, error));
    char name[LONGEST_NAME + 1];
    name_after(path, name);
    volume blocks = {.data_version = given.data_version,
                     .extra = &canvas->extra,
                     .name = name,
                     .is_placeless = !canvas->terrain};
    if (given.box)
        blocks.box = *given.box;
    else
        TRY(find_bounds(canvas, &blocks.box, error));
    if (written) *written = (settle_export){given.format, .box = blocks.box};
    if (written && given.format == SETTLE_EXPORT_DATA_PACK)
        snprintf(written->function, sizeof written->function, "%s:build", name);

    byte_buffer file = {0};
    staging stage = {0};
    settle_status status = stl_volume_fill(&blocks, canvas, given.box, error);
    if (status == SETTLE_OK) status = encode(&blocks, &given, &file, error);
    if (status == SETTLE_OK) status = stl_stage_file(&stage, path, path, &file, error);
    stl_volume_free(&blocks);
    free(file.items);
    return stl_stage_finish(&stage, status, error);
}
