/* Paints a box of blocks from the back to the front, one sprite each. */
#include <settle/preview.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/lines.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/random.h"
#include "preview/look.h"
#include "preview/paper.h"

enum { MOST_BLOCKS = 1 << 27, LARGEST_UNIT = 32 };

/* All out of 256. */
enum { WATER_OPACITY = 150, SHADOW = 185, MOTTLE = 14 };
static const int BRIGHTNESS[PIXEL_KINDS] = {0, 256, 184, 232};

static const uint8_t SKY[3] = {214, 228, 238};
enum { SOIL_COLOUR = 0x86613f };

typedef struct {
    int width, height, depth; /* Of the box. */
    settle_state *states;
    int16_t *shadow; /* For each column, the lowest y that the sun reaches. */
    uint32_t colours[BLOCK_COUNT];
    index_map sprite_numbers;
    LIST(uint8_t) sprites;
    uint8_t *pixels;
    int picture_width, picture_height, unit, left, top;
} scene;

static settle_state state_at(const scene *view, int x, int y, int z) {
    if (x >= view->width || y >= view->height || z >= view->depth) return BLOCK_AIR;
    return view->states[((size_t)y * (size_t)view->depth + (size_t)z) * (size_t)view->width + (size_t)x];
}

static bool is_drawn(settle_state state) {
    return shape_of(state) != SHAPE_AIR && state != SETTLE_STATE_UNKNOWN;
}

/* The sun stands in the south-west, so shadows fall to the north-east. */
static void cast_shadows(scene *view) {
    for (int z = view->depth - 1; z >= 0; z--)
        for (int x = 0; x < view->width; x++) {
            int y = view->height - 1;
            while (y > 0 && shape_of(state_at(view, x, y, z)) != SHAPE_CUBE &&
                   shape_of(state_at(view, x, y, z)) != SHAPE_STAIRS)
                y--;
            int cast = x > 0 && z + 1 < view->depth ? view->shadow[(z + 1) * view->width + x - 1] - 2 : 0;
            view->shadow[z * view->width + x] = (int16_t)max_int(y, cast);
        }
}

static const uint8_t *sprite_for(scene *view, settle_state state) {
    size_t size = 4 * (size_t)view->unit * (size_t)view->unit;
    int32_t number = stl_map_get(&view->sprite_numbers, state);
    if (number < 0) {
        number = (int32_t)view->sprite_numbers.count;
        if (!RESERVE(view->sprites, size) || !stl_map_add(&view->sprite_numbers, state, number)) return NULL;
        stl_sprite_draw(state, view->unit, view->sprites.items + view->sprites.count);
        view->sprites.count += size;
    }
    return view->sprites.items + (size_t)number * size;
}

/* Returns false if nothing of the block can be seen. A face that is hidden gets no opacity. */
static bool shade_faces(const scene *view, int x, int y, int z, int paint[PIXEL_KINDS][4]) {
    settle_state state = state_at(view, x, y, z);
    const settle_state before[PIXEL_KINDS] = {0, state_at(view, x, y + 1, z), state_at(view, x + 1, y, z),
                                              state_at(view, x, y, z + 1)};
    bool fluid = shape_of(state) == SHAPE_FLUID, fills = fluid || shape_of(state) == SHAPE_CUBE, seen = false;
    for (int face = PIXEL_TOP; face < PIXEL_KINDS; face++) {
        if (fills &&
            (shape_of(before[face]) == SHAPE_CUBE || (fluid && shape_of(before[face]) == SHAPE_FLUID)))
            continue;
        uint32_t colour =
            state == BLOCK_GRASS_BLOCK && face != PIXEL_TOP ? SOIL_COLOUR : view->colours[id_of(state)];
        int light = BRIGHTNESS[face] - (fluid ? 0 : (int)(scramble(map_key(x, y, z)) % MOTTLE));
        if (face == PIXEL_TOP && y < view->shadow[z * view->width + x]) light = light * SHADOW / 256;
        for (int channel = 0; channel < 3; channel++)
            paint[face][channel] = (int)(colour >> (16 - 8 * channel) & 0xff) * light / 256;
        paint[face][3] = fluid && id_of(state) != BLOCK_LAVA ? WATER_OPACITY : 256;
        seen = true;
    }
    return seen;
}

static bool paint_block(scene *view, int x, int y, int z) {
    int paint[PIXEL_KINDS][4] = {{0}}, unit = view->unit;
    if (!shade_faces(view, x, y, z, paint)) return true;
    const uint8_t *sprite = sprite_for(view, state_at(view, x, y, z));
    if (!sprite) return false;
    int left = view->left + (x - z - 1) * unit, top = view->top + (x + z) * unit / 2 - (y + 1) * unit;
    for (int row = max_int(0, -top); row < min_int(2 * unit, view->picture_height - top); row++)
        for (int column = max_int(0, -left); column < min_int(2 * unit, view->picture_width - left);
             column++) {
            const int *shade = paint[sprite[row * 2 * unit + column]];
            if (!shade[3]) continue;
            uint8_t *pixel =
                view->pixels +
                ((size_t)(top + row) * (size_t)view->picture_width + (size_t)(left + column)) * 3;
            for (int channel = 0; channel < 3; channel++)
                pixel[channel] =
                    (uint8_t)((shade[channel] * shade[3] + pixel[channel] * (256 - shade[3])) >> 8);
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

static settle_status draw(scene *view, settle_canvas *canvas, const settle_box *box, settle_error *error) {
    view->states = malloc(box_size(box) * sizeof *view->states);
    view->shadow = calloc(area_size(box_area(box)), sizeof *view->shadow);
    if (!view->states || !view->shadow) return FAIL_MEMORY(error);
    TRY(settle_canvas_read(canvas, box, view->states, error));
    for (size_t i = 0; i < box_size(box); i++) view->colours[id_of(view->states[i])] = 1;
    TRY(stl_colours_choose(view->colours, stl_colour_files->text, error));
    cast_shadows(view);
    frame(view);

    for (size_t i = 0; i < (size_t)view->picture_width * (size_t)view->picture_height; i++)
        for (size_t channel = 0; channel < 3; channel++) view->pixels[3 * i + channel] = SKY[channel];
    const settle_state *state = view->states;
    for (int y = 0; y < view->height; y++)
        for (int z = 0; z < view->depth; z++)
            for (int x = 0; x < view->width; x++)
                if (is_drawn(*state++) && !paint_block(view, x, y, z)) return FAIL_MEMORY(error);
    return SETTLE_OK;
}

settle_status settle_preview_draw(settle_canvas *canvas, const settle_box *box, uint8_t *pixels,
                                  int32_t width, int32_t height, settle_error *error) {
    REQUIRE(canvas, error);
    TRY(stl_box_check(box, MOST_BLOCKS, error));
    TRY(check_picture(pixels, width, height, error));
    scene view = {.width = area_width(box_area(box)),
                  .height = box_height(box),
                  .depth = area_depth(box_area(box)),
                  .picture_width = width,
                  .picture_height = height};
    view.pixels = pixels;
    settle_status status = draw(&view, canvas, box, error);
    free(view.states);
    free(view.shadow);
    free(view.sprites.items);
    stl_map_free(&view.sprite_numbers);
    return status;
}
