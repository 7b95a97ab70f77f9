/* Option structs start with their size, so that a program and a library of different ages agree. */
#ifndef STL_OPTIONS_H
#define STL_OPTIONS_H

#include <settle/base.h>

/* Fills a caller's struct of `size` bytes from our defaults. */
void stl_options_init(void *options, size_t size, const void *defaults, size_t our_size);

/* Lays a caller's struct, which may be NULL, over `ours`, which holds the defaults. */
settle_status stl_options_read(void *ours, size_t our_size, const void *given, settle_error *error);

#endif
