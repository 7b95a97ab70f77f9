#include "pictures.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "failure.h"
#include "geometry.h"
#include "interruption.h"

enum { PIXELS_PER_BLOCK = 8, WIDEST_PREVIEW = 4096, USUAL_MAP = 1200, LARGEST_MAP = 2048 };

typedef struct {
    const char *path;
    bool is_mask;
    png_structp png;
    png_infop info;
    uint8_t *bytes;
    settle_error *error;
} png_reader;

static void on_error(png_structp png, png_const_charp message) {
    const png_reader *reader = png_get_error_ptr(png);
    png_longjmp(png, FAIL(reader->error, 1, "%s is not a readable PNG: %s", reader->path, message));
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static bool is_zero(const uint8_t *bytes, size_t size) {
    return !bytes[0] && !memcmp(bytes, bytes + 1, size - 1);
}

static settle_status take_values(const png_reader *reader, grey_picture *picture) {
    size_t channels = png_get_channels(reader->png, reader->info), colours = channels < 3 ? 1 : 3,
           sample = png_get_bit_depth(reader->png, reader->info) / 8U;
    picture->white = sample == 2 ? UINT16_MAX : UINT8_MAX;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++) {
        const uint8_t *pixel = reader->bytes + i * channels * sample;
        if (reader->is_mask) {
            picture->values[i] = !is_zero(pixel, colours * sample) &&
                                 (channels == colours || !is_zero(pixel + colours * sample, sample));
            continue;
        }
        if (colours == 3 && memcmp(pixel, pixel + sample, 2 * sample) != 0)
            return FAIL(reader->error, SETTLE_ERROR_ARGUMENT,
                        "%s is in colour at x %zu, z %zu, and must be greyscale", reader->path,
                        i % (size_t)picture->width, i / (size_t)picture->width);
        picture->values[i] = (uint16_t)(sample == 2 ? pixel[0] << 8 | pixel[1] : pixel[0]);
    }
    return SETTLE_OK;
}

static settle_status decode(png_reader *reader, grey_picture *picture) {
    png_structp png = reader->png;
    png_read_info(png, reader->info);
    picture->width = (int)png_get_image_width(png, reader->info);
    picture->height = (int)png_get_image_height(png, reader->info);
    if (picture->width > SETTLE_MAX_SIDE || picture->height > SETTLE_MAX_SIDE)
        return FAIL(reader->error, SETTLE_ERROR_ARGUMENT, "%s is %d by %d, and the limit is %d a side",
                    reader->path, picture->width, picture->height, SETTLE_MAX_SIDE);
    png_set_expand(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);

    size_t stride = png_get_rowbytes(png, reader->info), rows = (size_t)picture->height;
    reader->bytes = calloc(rows, stride);
    picture->values = calloc(rows * (size_t)picture->width, sizeof *picture->values);
    if (!reader->bytes || !picture->values) return FAIL_MEMORY(reader->error);
    for (; passes > 0; passes--)
        for (size_t row = 0; row < rows; row++) png_read_row(png, reader->bytes + row * stride, NULL);
    return take_values(reader, picture);
}

static settle_status decode_or_recover(png_reader *reader, FILE *file, grey_picture *picture) {
    if (setjmp(png_jmpbuf(reader->png))) return SETTLE_ERROR_DAMAGED;
    png_init_io(reader->png, file);
    return decode(reader, picture);
}

settle_status picture_read(const char *path, bool is_mask, grey_picture *picture, settle_error *error) {
    *picture = (grey_picture){0};
    FILE *file = fopen(path, "rb");
    if (!file) return FAIL(error, SETTLE_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
    png_reader reader = {.path = path, .is_mask = is_mask, .error = error};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    settle_status status = reader.info ? decode_or_recover(&reader, file, picture) : FAIL_MEMORY(error);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.bytes);
    fclose(file);
    return status;
}

typedef struct {
    uint8_t *pixels;
    int32_t width, height;
} picture;

static picture picture_open(int width, int height) {
    return (picture){calloc((size_t)width * (size_t)height, 3), width, height};
}

/* Writes it if `status`, that of drawing it, is SETTLE_OK, and frees it. */
static settle_status picture_close(picture drawn, settle_status status, const char *path,
                                   settle_error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)drawn.width,
                       .height = (png_uint_32)drawn.height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    interruption_hold();
    if (status == SETTLE_OK && !png_image_write_to_file(&image, path, 0, drawn.pixels, 0, NULL))
        status = FAIL(error, SETTLE_ERROR_IO, "cannot write %s: %s", path, image.message);
    free(drawn.pixels);
    return status;
}

static int blocks_across(const settle_box *box) {
    return box->max.x - box->min.x + box->max.z - box->min.z + 6;
}

/* Each block takes nine bytes, in the canvas and in the drawing. */
bool picture_can_show(const settle_box *box) {
    enum { MOST_BLOCKS = 1 << 26 };
    return area_size(area_of_box(box)) * (size_t)(box->max.y - box->min.y + 1) <= MOST_BLOCKS &&
           blocks_across(box) <= WIDEST_PREVIEW;
}

settle_status picture_write_preview(const char *path, settle_canvas *canvas, const settle_box *box,
                                    settle_error *error) {
    int across = blocks_across(box), tall = across / 2 + (box->max.y - box->min.y) * 3 / 4;
    int scale = PIXELS_PER_BLOCK;
    while (scale > 2 && across * scale > WIDEST_PREVIEW) scale -= 2;
    picture view = picture_open(across * scale, tall * scale);
    if (!view.pixels) return FAIL_MEMORY(error);
    return picture_close(view, settle_preview_draw(canvas, box, view.pixels, view.width, view.height, error),
                         path, error);
}

static picture open_map(int across, int down, int panel_height) {
    int longer = MAX(across, down);
    /* A whole number of pixels to a block, where there is room. */
    int64_t side = longer > LARGEST_MAP ? LARGEST_MAP : longer * MAX(USUAL_MAP / longer, 1);
    return picture_open(MAX((int)(across * side / longer), SETTLE_MAP_PANEL_WIDTH),
                        MAX((int)(down * side / longer), 1) + panel_height);
}

settle_status picture_write_map(const char *path, const settlement *made, settle_error *error) {
    settle_area area = area_of_terrain(made->terrain);
    picture map = open_map(area_width(area), area_depth(area), SETTLE_MAP_PANEL_HEIGHT);
    if (!map.pixels) return FAIL_MEMORY(error);
    settle_status status =
        settle_preview_draw_map(made->terrain, (const settle_village *const *)made->villages,
                                (uint32_t)made->count, map.pixels, map.width, map.height, error);
    return picture_close(map, status, path, error);
}

settle_status picture_write_atlas(const char *path, const settlement *made, settle_error *error) {
    int32_t across, down;
    TRY(settle_atlas_measure(made->atlas, &across, &down, error));
    picture map = open_map(across, down, SETTLE_ATLAS_PANEL_HEIGHT);
    if (!map.pixels) return FAIL_MEMORY(error);
    settle_status status =
        settle_atlas_draw(made->atlas, (const settle_village *const *)made->villages, (uint32_t)made->count,
                          (const settle_road *const *)made->roads, (uint32_t)made->road_count, map.pixels,
                          map.width, map.height, error);
    return picture_close(map, status, path, error);
}
