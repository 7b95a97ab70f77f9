#include "block/registry.h"

#include <stdlib.h>

static int compare_to_kind(const void *wanted, const void *kind) {
    const text_span *name = wanted;
    const char *other = ((const entity_kind *)kind)->name;
    int order = strncmp(name->text, other, name->length);
    return order ? order : (name->length > strlen(other)) - (name->length < strlen(other));
}

const entity_kind *stl_entity_find(text_span name) {
    name = without_namespace(name);
    return bsearch(&name, stl_entity_kinds, stl_entity_kind_count, sizeof *stl_entity_kinds, compare_to_kind);
}
