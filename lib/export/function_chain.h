/* A data pack whose commands run in order, in as many functions and ticks as the game's limit demands. */
#ifndef STL_FUNCTION_CHAIN_H
#define STL_FUNCTION_CHAIN_H

#include "export/zip.h"

/* Set the first three, and leave the rest zero. */
typedef struct {
    const char *space, *dimension; /* NULL for the overworld. */
    int32_t data_version;
    zip_writer zip;
    byte_buffer text; /* Of the function in hand. */
    int step, commands;
} function_chain;

/* SPACE:build starts the chain, where the player stands; later steps know nothing of that. A failure shows as
 * `failed` in the buffer. */
void stl_chain_open(function_chain *chain, byte_buffer *out);

/* Ends the command that has been written to `text`. */
void stl_chain_end_command(function_chain *chain);

/* What follows runs that many ticks later. */
void stl_chain_wait(function_chain *chain, int ticks);
void stl_chain_close(function_chain *chain);

#endif
