/* The design of the worship place. */
#ifndef STL_WORSHIP_H
#define STL_WORSHIP_H

#include "build/fabric.h"

settle_status stl_worship_design(const commission *asked, blueprint *design, settle_error *error);

/* Opens the hall up into its roof, and hangs the chandelier from there. */
void stl_worship_vault(blueprint *design, const kit *style, random_stream *random);

#endif
