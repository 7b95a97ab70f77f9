/* An entry in a section's palette. Up to 26.2 it is {Name, Properties}. From 26.3 it is {id, properties}, or
 * for a block's default state a string, which in a list of compounds is wrapped as {"": string}. */
#ifndef STL_PALETTE_ENTRY_H
#define STL_PALETTE_ENTRY_H

#include "format/nbt.h"

/* How a chunk writes its entries. */
typedef struct {
    int32_t data_version;
    bool has_ids; /* As from 26.3. */
} entry_form;

enum { FIRST_WITH_IDS = 5023 };

static inline entry_form entry_form_for(int32_t data_version) {
    return (entry_form){data_version, data_version >= FIRST_WITH_IDS};
}

/* A block that is not known gives SETTLE_STATE_UNKNOWN. A property or value that is not known is passed over.
 */
settle_state stl_entry_state(const nbt_tag *entry);

/* The same, and returns whether the state says all that the entry does. */
bool stl_entry_read(const nbt_tag *entry, settle_state *state);

/* Whether two entries are the same text, whatever their forms. */
bool stl_entries_match(const nbt_tag *first, const nbt_tag *second);

/* These add an item to a palette. The block of a state must exist in that version. */
void stl_entry_write_state(nbt_list *palette, settle_state state, entry_form form);
void stl_entry_translate(nbt_list *palette, const nbt_tag *entry, entry_form form);
void stl_entry_copy(nbt_list *palette, const nbt_tag *entry);

#endif
