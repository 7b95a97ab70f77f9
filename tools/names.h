/* Looks a typed name up in a list, and finds the nearest if it is not there. */
#ifndef NAMES_H
#define NAMES_H

#include <settle/base.h>

/* Returns the name of that number, or NULL past the last. */
typedef const char *(*name_list)(const void *owner, uint32_t index);

/* For an array of names that ends with NULL. */
const char *names_in_array(const void *array, uint32_t index);

typedef struct {
    char text[400];
} joined_names;

/* With commas between them. */
joined_names names_join(name_list list, const void *owner);

/* Returns its number, in any case of letters, or -1. `what` is for the message, such as "layer". */
int names_find(name_list list, const void *owner, const char *what, const char *typed, settle_error *error);

#endif
