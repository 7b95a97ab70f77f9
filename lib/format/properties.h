/* Java's .properties files. */
#ifndef STL_PROPERTIES_H
#define STL_PROPERTIES_H

#include "block/text.h"
#include "format/path.h"

/* The last value given to a key that needs no escapes, in UTF-8. Empty if there is none. */
path_text stl_properties_get(text_span file, const char *key);

#endif
