/* What the command asks of the operating system, beyond the C library. */
#ifndef HOST_H
#define HOST_H

#include <stdbool.h>
#include <stddef.h>

enum { LONGEST_PATH = 4096 };

/* The letters that part a path's folders. */
extern const char HOST_SLASHES[];

/* Comes before any output. */
void host_prepare(void);

/* From now on, Ctrl-C and its like call `hear`. It may use only the next two, and what else a signal allows.
 */
void host_catch_interruptions(void (*hear)(void));

void host_write_error(const char *text);

/* Ends the program as the interruption would have, so that a shell stops its script too. */
void host_end_interrupted(void);

/* The width of standard error in letters, or 0 unless it is a terminal. */
int host_measure_terminal(void);

/* Less than 1 if it cannot tell. */
long host_count_processors(void);

/* False unless both exist. */
bool host_is_same_file(const char *first, const char *second);

/* How much of the start of a path names no folder, as the server of a Windows share does. */
size_t host_measure_root(const char *path);

/* True also if it exists already. Otherwise errno has the cause. */
bool host_make_folder(const char *path);

#endif
