/* Paints a box of blocks from the back to the front, one sprite each. */
#include <settle/preview.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/lines.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/random.h"
#include "preview/look.h"
#include "preview/paper.h"

enum { MOST_BLOCKS = 1 << 27, LARGEST_UNIT = 32, CHANNELS = 3, WIDEST_SPRITE = 2 * LARGEST_UNIT * CHANNELS };

/* All out of 256. */
enum { WATER_OPACITY = 150, SHADOW = 185, MOTTLE = 14 };
static const int BRIGHTNESS[PIXEL_KINDS] = {0, 256, 184, 232};

static const uint8_t SKY[3] = {214, 228, 238};
enum { SOIL_COLOUR = 0x86613f };

/* The rows of a sprite from one to before the other. */
typedef struct {
    int first, end;
} row_range;

/* It has the face for each byte of its pixels, so that painting is one vector loop. */
typedef struct {
    size_t first_byte;
    row_range rows[PIXEL_KINDS]; /* That show each face. */
} sprite;

/* A row of each face's colour. */
typedef struct {
    bool is_seen[PIXEL_KINDS];
    uint8_t rows[PIXEL_KINDS][WIDEST_SPRITE + 1];
} paint;

typedef struct {
    settle_canvas *canvas;
    settle_box box;
    int width, height, depth;    /* Of the box. */
    settle_state *layer, *above; /* Only two are held, as the whole may be large. */
    int16_t *shadow;             /* For each column, the lowest y that the sun reaches. */
    uint32_t colours[BLOCK_COUNT];
    index_map sprite_numbers;
    LIST(sprite) sprites;
    LIST(uint8_t) faces;
    uint8_t *pixels;
    int picture_width, picture_height, unit, left, top;
} scene;

static size_t layer_size(const scene *view) {
    return area_size(box_area(&view->box));
}

static settle_status read_layer(const scene *view, int y, settle_state *states, settle_error *error) {
    for (size_t i = 0; y == view->height && i < layer_size(view); i++) states[i] = BLOCK_AIR;
    settle_box slice = view->box;
    slice.max.y = slice.min.y += y;
    return y == view->height ? SETTLE_OK : settle_canvas_read(view->canvas, &slice, states, error);
}

/* Notes which blocks need a colour, and the top of each column. */
static settle_status look_over(scene *view, settle_error *error) {
    for (int y = 0; y < view->height; y++) {
        TRY(read_layer(view, y, view->layer, error));
        for (size_t i = 0, size = layer_size(view); i < size; i++) {
            settle_state state = view->layer[i];
            if (state == BLOCK_AIR) continue;
            view->colours[id_of(state)] = 1;
            if (shape_of(state) == SHAPE_CUBE || shape_of(state) == SHAPE_STAIRS)
                view->shadow[i] = (int16_t)y;
        }
    }
    return SETTLE_OK;
}

/* The sun stands in the south-west, so shadows fall to the north-east. */
static void cast_shadows(scene *view) {
    for (int z = view->depth - 2; z >= 0; z--)
        for (int x = 1; x < view->width; x++) {
            int16_t *shadow = &view->shadow[z * view->width + x];
            *shadow = (int16_t)max_int(*shadow, shadow[view->width - 1] - 2);
        }
}

static const sprite *sprite_for(scene *view, settle_state state) {
    int32_t number = stl_map_get(&view->sprite_numbers, state);
    if (number >= 0) return &view->sprites.items[number];
    int side = 2 * view->unit;
    if (!RESERVE(view->faces, (size_t)(side * side * CHANNELS)) || !RESERVE(view->sprites, 1) ||
        !stl_map_add(&view->sprite_numbers, state, (int32_t)view->sprites.count))
        return NULL;
    uint8_t faces[4 * LARGEST_UNIT * LARGEST_UNIT];
    stl_sprite_draw(state, view->unit, faces);
    sprite *made = &view->sprites.items[view->sprites.count++];
    made->first_byte = view->faces.count;
    for (int face = 0; face < PIXEL_KINDS; face++) made->rows[face] = (row_range){side, 0};
    for (int i = 0; i < side * side; i++) {
        made->rows[faces[i]] = (row_range){min_int(made->rows[faces[i]].first, i / side), i / side + 1};
        memset(view->faces.items + view->faces.count, faces[i], CHANNELS);
        view->faces.count += CHANNELS;
    }
    return made;
}

static void mix_paint(const scene *view, settle_state state, settle_position where, int face, uint8_t *row) {
    uint32_t colour =
        state == BLOCK_GRASS_BLOCK && face != PIXEL_TOP ? SOIL_COLOUR : view->colours[id_of(state)];
    int light = BRIGHTNESS[face] -
                (shape_of(state) == SHAPE_FLUID ? 0 : (int)(scramble(position_key(where)) % MOTTLE));
    if (face == PIXEL_TOP && where.y < view->shadow[where.z * view->width + where.x])
        light = light * SHADOW / 256;
    uint8_t shade[CHANNELS + 1] = {0}; /* Four bytes are one store. */
    for (int channel = 0; channel < CHANNELS; channel++)
        shade[channel] = (uint8_t)((int)(colour >> (16 - 8 * channel) & 0xff) * light / 256);
    for (int i = 0, size = 2 * view->unit * CHANNELS; i < size; i += CHANNELS)
        memcpy(row + i, shade, sizeof shade);
}

static void paint_row(uint8_t *restrict pixels, const uint8_t *restrict faces, const paint *restrict colours,
                      int first, int count, bool is_water) {
    /* A face that is hidden matches no byte. */
    uint8_t top = colours->is_seen[PIXEL_TOP] ? PIXEL_TOP : PIXEL_KINDS,
            east = colours->is_seen[PIXEL_EAST] ? PIXEL_EAST : PIXEL_KINDS,
            south = colours->is_seen[PIXEL_SOUTH] ? PIXEL_SOUTH : PIXEL_KINDS;
    for (int i = 0; i < count; i++) {
        uint8_t face = faces[first + i], old = pixels[i], shade = old,
                on_top = colours->rows[PIXEL_TOP][first + i], on_east = colours->rows[PIXEL_EAST][first + i],
                on_south = colours->rows[PIXEL_SOUTH][first + i];
        shade = face == top ? on_top : shade;
        shade = face == east ? on_east : shade;
        shade = face == south ? on_south : shade;
        pixels[i] = is_water ? (uint8_t)((uint16_t)(shade * WATER_OPACITY + old * (256 - WATER_OPACITY)) >> 8)
                             : shade;
    }
}

static bool paint_block(scene *view, settle_state state, settle_position where, paint *colours) {
    const sprite *outline = sprite_for(view, state);
    if (!outline) return false;
    int unit = view->unit, left = view->left + (where.x - where.z - 1) * unit,
        top = view->top + (where.x + where.z) * unit / 2 - (where.y + 1) * unit;
    row_range rows = {2 * unit, 0};
    for (int face = PIXEL_TOP; face < PIXEL_KINDS; face++) {
        if (!colours->is_seen[face]) continue;
        mix_paint(view, state, where, face, colours->rows[face]);
        rows = (row_range){min_int(rows.first, outline->rows[face].first),
                           max_int(rows.end, outline->rows[face].end)};
    }
    int first = max_int(0, -left), count = min_int(2 * unit, view->picture_width - left) - first;
    for (int row = max_int(rows.first, -top);
         count > 0 && row < min_int(rows.end, view->picture_height - top); row++)
        paint_row(view->pixels +
                      ((size_t)(top + row) * (size_t)view->picture_width + (size_t)(left + first)) * CHANNELS,
                  view->faces.items + outline->first_byte + (size_t)(row * 2 * unit * CHANNELS), colours,
                  first * CHANNELS, count * CHANNELS,
                  shape_of(state) == SHAPE_FLUID && id_of(state) != BLOCK_LAVA);
    return true;
}

static bool shows_beside(settle_state state, settle_state before) {
    bool is_fluid = shape_of(state) == SHAPE_FLUID;
    if (!is_fluid && shape_of(state) != SHAPE_CUBE) return true;
    return shape_of(before) != SHAPE_CUBE && !(is_fluid && shape_of(before) == SHAPE_FLUID);
}

static bool paint_layer(scene *view, int y, paint *colours) {
    const settle_state *cell = view->layer, *above = view->above;
    for (int z = 0, width = view->width; z < view->depth; z++)
        for (int x = 0; x < width; x++, cell++, above++) {
            settle_state state = *cell;
            if (state == BLOCK_AIR || state == SETTLE_STATE_UNKNOWN || shape_of(state) == SHAPE_AIR) continue;
            bool top = shows_beside(state, *above), east = x + 1 == width || shows_beside(state, cell[1]),
                 south = z + 1 == view->depth || shows_beside(state, cell[width]);
            if (!top && !east && !south) continue;
            memcpy(colours->is_seen, (bool[PIXEL_KINDS]){false, top, east, south}, sizeof colours->is_seen);
            if (!paint_block(view, state, at(x, y, z), colours)) return false;
        }
    return true;
}

/* Centres what there is to see. Heights are measured in half units. */
static void frame(scene *view) {
    int highest = INT32_MAX, lowest = view->width + view->depth;
    for (int z = 0; z < view->depth; z++)
        for (int x = 0; x < view->width; x++)
            highest = min_int(highest, x + z - 2 * (view->shadow[z * view->width + x] + 2));
    int unit = min_int(view->picture_width / (view->width + view->depth),
                       2 * view->picture_height / (lowest - highest));
    view->unit = clamp_int(unit & ~1, 2, LARGEST_UNIT);
    view->left = (view->picture_width + (view->depth - view->width) * view->unit) / 2;
    view->top = (view->picture_height - (lowest + highest) * view->unit / 2) / 2;
}

static settle_status draw(scene *view, settle_error *error) {
    view->layer = malloc(layer_size(view) * sizeof *view->layer);
    view->above = malloc(layer_size(view) * sizeof *view->above);
    view->shadow = calloc(layer_size(view), sizeof *view->shadow);
    if (!view->layer || !view->above || !view->shadow) return FAIL_MEMORY(error);
    TRY(look_over(view, error));
    TRY(stl_colours_choose(view->colours, stl_colour_files->text, error));
    cast_shadows(view);
    frame(view);

    size_t stride = (size_t)view->picture_width * CHANNELS;
    for (size_t i = 0; i < stride; i++) view->pixels[i] = SKY[i % CHANNELS];
    for (size_t row = 1; row < (size_t)view->picture_height; row++)
        memcpy(view->pixels + row * stride, view->pixels, stride);
    paint colours = {0};
    TRY(read_layer(view, 0, view->above, error));
    for (int y = 0; y < view->height; y++) {
        settle_state *spare = view->layer;
        view->layer = view->above;
        view->above = spare;
        TRY(read_layer(view, y + 1, view->above, error));
        if (!paint_layer(view, y, &colours)) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

settle_status settle_preview_draw(settle_canvas *canvas, const settle_box *box, uint8_t *pixels,
                                  int32_t width, int32_t height, settle_error *error) {
    REQUIRE(canvas, error);
    TRY(stl_box_check(box, MOST_BLOCKS, error));
    TRY(check_picture(pixels, width, height, error));
    scene view = {.canvas = canvas,
                  .box = *box,
                  .width = area_width(box_area(box)),
                  .height = box_height(box),
                  .depth = area_depth(box_area(box)),
                  .picture_width = width,
                  .picture_height = height};
    view.pixels = pixels;
    settle_status status = draw(&view, error);
    free(view.layer);
    free(view.above);
    free(view.faces.items);
    free(view.shadow);
    free(view.sprites.items);
    stl_map_free(&view.sprite_numbers);
    return status;
}
