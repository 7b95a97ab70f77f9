#include "format/palette_entry.h"

#include "block/state.h"

typedef struct {
    text_span name;
    const nbt_tag *properties; /* May be NULL. */
} entry_parts;

static entry_parts parts_of(const nbt_tag *entry) {
    entry_parts parts = {nbt_text(entry), NULL};
    NBT_EACH (member, entry) {
        text_span key = nbt_name(member);
        if (member->type == NBT_STRING && (span_is(key, "Name") || span_is(key, "id") || !key.length))
            parts.name = nbt_text(member);
        else if (member->type == NBT_COMPOUND && (span_is(key, "Properties") || span_is(key, "properties")))
            parts.properties = member;
    }
    return parts;
}

bool stl_entry_read(const nbt_tag *entry, settle_state *state) {
    entry_parts parts = parts_of(entry);
    *state = stl_block_find(parts.name);
    bool exact = *state != SETTLE_STATE_UNKNOWN;
    NBT_EACH (property, parts.properties)
        exact &= stl_state_set_named(state, nbt_name(property), nbt_text(property));
    return exact;
}

settle_state stl_entry_state(const nbt_tag *entry) {
    settle_state state;
    stl_entry_read(entry, &state);
    return state;
}

static text_span bytes_of(const nbt_tag *tag) {
    return tag ? (text_span){(const char *)tag->payload, tag->size} : span_of("");
}

bool stl_entries_match(const nbt_tag *first, const nbt_tag *second) {
    entry_parts a = parts_of(first), b = parts_of(second);
    return spans_match(a.name, b.name) && spans_match(bytes_of(a.properties), bytes_of(b.properties));
}

static void open_entry(nbt_list *palette, block_id block, text_span unknown_name, entry_form form) {
    const char *key = form.has_ids ? "id" : "Name";
    stl_nbt_add_item(palette);
    if (block == BLOCK_UNKNOWN)
        stl_nbt_copy_text(palette->out, key, unknown_name);
    else
        stl_nbt_put_id(palette->out, key, stl_block_name(block, form.data_version));
}

static void open_properties(byte_buffer *out, entry_form form) {
    stl_nbt_put_header(out, NBT_COMPOUND, form.has_ids ? "properties" : "Properties");
}

void stl_entry_write_state(nbt_list *palette, settle_state state, entry_form form) {
    open_entry(palette, id_of(state), span_of(""), form);
    int written = 0;
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        if (field->since > form.data_version) continue;
        if (!written++) open_properties(palette->out, form);
        stl_nbt_put_string(palette->out, stl_property_names[field->property],
                           stl_value_names[field_value(field, state)]);
    }
    if (written) stl_nbt_end(palette->out);
    stl_nbt_end(palette->out);
}

/* The game gives its default to a property that the block has gained since. */
void stl_entry_translate(nbt_list *palette, const nbt_tag *entry, entry_form form) {
    entry_parts parts = parts_of(entry);
    open_entry(palette, stl_block_find(parts.name), parts.name, form);
    if (parts.properties) {
        open_properties(palette->out, form);
        bytes_append(palette->out, parts.properties->payload, parts.properties->size);
    }
    stl_nbt_end(palette->out);
}

void stl_entry_copy(nbt_list *palette, const nbt_tag *entry) {
    if (entry->type == NBT_COMPOUND) {
        stl_nbt_copy_item(palette, entry);
        return;
    }
    stl_nbt_add_item(palette);
    stl_nbt_copy_text(palette->out, "", nbt_text(entry));
    stl_nbt_end(palette->out);
}
