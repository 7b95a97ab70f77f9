/** @file
 *  The biome palette table: which materials a building takes in which biome. */
#ifndef SETTLE_PALETTE_H
#define SETTLE_PALETTE_H

#include <settle/block.h>

SETTLE_BEGIN

/** Named palettes, each a set of block swaps, the biomes that use them, and any modules of the caller's.
 * Threads may share a table as long as none of them changes it. Biome and block names may leave out
 * `minecraft:`. */
typedef struct settle_palettes settle_palettes;

/** Makes a table that holds the built-in palettes. */
SETTLE_API settle_status settle_palettes_create(settle_palettes **palettes, settle_error *error);

/** Frees a table. */
SETTLE_API void settle_palettes_free(settle_palettes *palettes);

/** Returns the number of palettes. */
SETTLE_API uint32_t settle_palettes_count(const settle_palettes *palettes);

/** Returns the name of a palette, or NULL past the last. */
SETTLE_API const char *settle_palettes_get_name(const settle_palettes *palettes, uint32_t index);

/** Returns the name of the palette that a biome uses. An unknown biome is judged by the words in its name
 *  (`mod:snowy_maples` is snowy), and failing that gets the plains palette. */
SETTLE_API const char *settle_palettes_find(const settle_palettes *palettes, const char *biome);

/** Returns the name of a biome that the table lists, without `minecraft:`, or NULL past the last. */
SETTLE_API const char *settle_palettes_get_biome_name(const settle_palettes *palettes, uint32_t index);

/** Gives the `index`th swap of a palette as two block names without their namespace, or two NULLs past the
 *  last. */
SETTLE_API settle_status settle_palettes_get_swap(const settle_palettes *palettes, const char *palette,
                                                  uint32_t index, const char **from, const char **to,
                                                  settle_error *error);

/** Converts a state by a palette. Every property that both blocks have keeps its value. */
SETTLE_API settle_status settle_palettes_convert(const settle_palettes *palettes, const char *palette,
                                                 settle_state state, settle_state *converted,
                                                 settle_error *error);

/** Adds a palette, as a copy of the palette `base`, or empty if that is NULL. */
SETTLE_API settle_status settle_palettes_add(settle_palettes *palettes, const char *palette, const char *base,
                                             settle_error *error);

/** Makes a palette swap one block for another, or a family for another if both names end in `*`, as in
 *  `oak_*` and `cherry_*`. The new block must exist and have the old one's shape, and only soil may become a
 *  block that falls. */
SETTLE_API settle_status settle_palettes_set_swap(settle_palettes *palettes, const char *palette,
                                                  const char *from, const char *to, settle_error *error);

/** Gives the style that a palette's biomes are built in, or NULL if they go along with their neighbours. */
SETTLE_API settle_status settle_palettes_get_style(const settle_palettes *palettes, const char *palette,
                                                   const char **style, settle_error *error);

/** Sets it, to a name from settle_palettes_get_style_name() or to NULL. */
SETTLE_API settle_status settle_palettes_set_style(settle_palettes *palettes, const char *palette,
                                                   const char *style, settle_error *error);

/** Makes a biome use a palette. */
SETTLE_API settle_status settle_palettes_set_biome(settle_palettes *palettes, const char *biome,
                                                   const char *palette, settle_error *error);

/** Adds a file of modules, in the form that the data folder's README describes. With a `style`, the file is
 * read after that style's own, and a new name makes a new style. With NULL, it is read after every style's,
 * or if it has the name of one of ours, such as `furniture.txt`, just after that. The name is otherwise for
 * messages, and the text is copied. After a failure the table is as it was. */
SETTLE_API settle_status settle_palettes_add_modules(settle_palettes *palettes, const char *style,
                                                     const char *name, const char *text, settle_error *error);

/** Returns the name of a style, such as `timber`, or NULL past the last. Those added to the table follow the
 * built-in ones, which are all that a NULL table has. */
SETTLE_API const char *settle_palettes_get_style_name(const settle_palettes *palettes, uint32_t index);

SETTLE_END

#endif
