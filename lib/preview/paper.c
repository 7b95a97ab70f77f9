#include "preview/paper.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Five rows of five dots, for the letters that a map uses. */
static const char *const GLYPHS[128] = {
    ['0'] = ".###. #..## #.#.# ##..# .###.", ['1'] = "..#.. .##.. ..#.. ..#.. .###.",
    ['2'] = "####. ....# .###. #.... #####", ['3'] = "####. ....# .###. ....# ####.",
    ['4'] = "#..#. #..#. ##### ...#. ...#.", ['5'] = "##### #.... ####. ....# ####.",
    ['6'] = ".###. #.... ####. #...# .###.", ['7'] = "##### ....# ...#. ..#.. ..#..",
    ['8'] = ".###. #...# .###. #...# .###.", ['9'] = ".###. #...# .#### ....# .###.",
    ['a'] = ".###. #...# ##### #...# #...#", ['b'] = "####. #...# ####. #...# ####.",
    ['c'] = ".#### #.... #.... #.... .####", ['d'] = "####. #...# #...# #...# ####.",
    ['e'] = "##### #.... ####. #.... #####", ['g'] = ".#### #.... #..## #...# .####",
    ['h'] = "#...# #...# ##### #...# #...#", ['i'] = ".###. ..#.. ..#.. ..#.. .###.",
    ['k'] = "#...# #..#. ###.. #..#. #...#", ['l'] = "#.... #.... #.... #.... #####",
    ['m'] = "#...# ##.## #.#.# #...# #...#", ['n'] = "#...# ##..# #.#.# #..## #...#",
    ['o'] = ".###. #...# #...# #...# .###.", ['p'] = "####. #...# ####. #.... #....",
    ['r'] = "####. #...# ####. #..#. #...#", ['s'] = ".#### #.... .###. ....# ####.",
    ['t'] = "##### ..#.. ..#.. ..#.. ..#..", ['u'] = "#...# #...# #...# #...# .###.",
    ['w'] = "#...# #...# #.#.# ##.## #...#", ['x'] = "#...# .#.#. ..#.. .#.#. #...#",
    ['y'] = "#...# .#.#. ..#.. ..#.. ..#..", ['z'] = "##### ...#. ..#.. .#... #####",
    ['-'] = "..... ..... .###. ..... .....", ['+'] = "..... ..#.. .###. ..#.. .....",
    ['.'] = "..... ..... ..... ..... ..#..", [':'] = "..... ..#.. ..... ..#.. .....",
    ['f'] = "##### #.... ####. #.... #....", ['j'] = "..### ...#. ...#. #..#. .##..",
    ['q'] = ".###. #...# #...# #..#. .##.#", ['v'] = "#...# #...# #...# .#.#. ..#..",
    [','] = "..... ..... ..... ..#.. .#...", ['\''] = "..#.. ..#.. ..... ..... .....",
};

ink stl_ink_mix(ink first, ink second, double share) {
    ink mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (ink)((first >> shift & 0xff) * (1 - share) + (second >> shift & 0xff) * share + 0.5)
                 << shift;
    return mixed;
}

settle_area stl_paper_fit(int width, int height, int blocks_across, int blocks_down, double *scale) {
    *scale = fmin((double)width / blocks_across, (double)height / blocks_down);
    int across = max_int((int)lround(blocks_across * *scale), 1),
        down = max_int((int)lround(blocks_down * *scale), 1);
    return area_move((settle_area){0, 0, across - 1, down - 1}, (width - across) / 2, (height - down) / 2);
}

void stl_paper_fill(paper sheet, settle_area part, ink colour) {
    settle_area whole = {0, 0, sheet.width - 1, sheet.height - 1};
    part = area_intersect(part, whole);
    const uint8_t bytes[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    for (int y = part.z0; y <= part.z1; y++)
        for (int x = part.x0; x <= part.x1; x++)
            memcpy(sheet.pixels + 3 * area_index(whole, x, y), bytes, sizeof bytes);
}

void stl_paper_outline(paper sheet, settle_area part, int thickness, ink colour) {
    settle_area inner = area_grow(part, 1 - thickness);
    stl_paper_fill(sheet, (settle_area){part.x0, part.z0, part.x1, inner.z0}, colour);
    stl_paper_fill(sheet, (settle_area){part.x0, inner.z1, part.x1, part.z1}, colour);
    stl_paper_fill(sheet, (settle_area){part.x0, part.z0, inner.x0, part.z1}, colour);
    stl_paper_fill(sheet, (settle_area){inner.x1, part.z0, part.x1, part.z1}, colour);
}

void stl_paper_line(paper sheet, int from_x, int from_y, int to_x, int to_y, ink colour) {
    int dx = to_x - from_x, dy = to_y - from_y, steps = max_int(max_int(abs(dx), abs(dy)), 1);
    for (int i = 0; i <= steps; i++)
        stl_paper_fill(sheet, area_square(from_x + dx * i / steps, from_y + dy * i / steps, 2), colour);
}

static const char *glyph_of(char letter) {
    return letter & 128 ? NULL : GLYPHS[letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter];
}

bool stl_paper_can_spell(const char *text) {
    while (*text == ' ' || glyph_of(*text)) text++;
    return !*text;
}

int stl_paper_write(paper sheet, int x, int y, ink colour, const char *format, ...) {
    char text[128];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    for (const char *next = text; *next; next++, x += LETTER_WIDTH) {
        const char *glyph = glyph_of(*next);
        for (int dot = 0; glyph && glyph[dot]; dot++)
            if (glyph[dot] == '#')
                stl_paper_fill(sheet, area_square(x + dot % 6 * 2, y + dot / 6 * 2, 2), colour);
    }
    return x;
}
