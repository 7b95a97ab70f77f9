#include "undo_report.h"

#include <inttypes.h>

#include "json.h"

enum { MOST_LISTED = 10 }; /* For each reason. */

static const struct {
    const char *key, *words;
} REASONS[] = {
    [SETTLE_KEPT_CHANGED] = {"changed", "changed since the build"},
    [SETTLE_KEPT_FILLED] = {"filled", "with something in it"},
    [SETTLE_KEPT_SUPPORT] = {"support", "needed by something that a player has put there"},
    [SETTLE_KEPT_UNREADABLE] = {"unreadable", "in chunks that cannot be read"},
    [SETTLE_KEPT_CLAIMED] = {"claimed", "named, leashed, tamed or traded with"},
};

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static void list_kept(const settle_undo *undo, uint32_t reason, FILE *stream) {
    uint64_t count = 0, listed = 0;
    for (uint64_t i = 0; i < undo->kept_count; i++) count += undo->kept[i].reason == reason;
    if (!count) return;
    const char *noun = reason == SETTLE_KEPT_CLAIMED  ? "creature"
                       : reason == SETTLE_KEPT_FILLED ? "container"
                                                      : "block";
    fprintf(stream, "Kept %" PRIu64 " %s%s, %s:\n", count, noun, plural(count), REASONS[reason].words);
    for (const settle_kept *kept = undo->kept; listed < count && listed < MOST_LISTED; kept++) {
        if (kept->reason != reason) continue;
        fprintf(stream, "  %s at %d %d %d\n", kept->name, kept->position.x, kept->position.y,
                kept->position.z);
        listed++;
    }
    if (listed < count) fprintf(stream, "  and %" PRIu64 " more\n", count - listed);
}

void undo_report_text(const settle_world *world, FILE *stream) {
    const settle_undo *undo = settle_world_get_undo(world);
    fprintf(stream, "%s in %s", undo->was_unfinished ? "Rolled back an unfinished build" : "Undid the build",
            undo->dimension);
    /* One that was cut short early has no place on record. */
    if (undo->blocks_restored || undo->kept_count)
        fprintf(stream, ", from x %d, z %d to x %d, z %d", undo->area.x0, undo->area.z0, undo->area.x1,
                undo->area.z1);
    fprintf(stream, ": %" PRIu64 " block%s restored", undo->blocks_restored, plural(undo->blocks_restored));
    if (undo->entities_removed)
        fprintf(stream, ", %u creature%s removed", undo->entities_removed, plural(undo->entities_removed));
    fputs(".\n", stream);
    for (size_t reason = 0; reason < sizeof REASONS / sizeof *REASONS; reason++)
        list_kept(undo, (uint32_t)reason, stream);
    if (undo->kept_record)
        fprintf(stream, "Mend those and undo again, or delete %s to give them up.\n", undo->kept_record);
    if (undo->builds_left)
        fprintf(stream, "%u earlier build%s can still be undone.\n", undo->builds_left,
                plural(undo->builds_left));
}

settle_status undo_report_json(const settle_world *world, settle_error *error) {
    const settle_undo *undo = settle_world_get_undo(world);
    json_t *list = json_array();
    for (uint64_t i = 0; i < undo->kept_count; i++) {
        const settle_kept *kept = &undo->kept[i];
        list = json_append(list, json_pack("{ss ss si si si}", "reason", REASONS[kept->reason].key, "name",
                                           kept->name, "x", kept->position.x, "y", kept->position.y, "z",
                                           kept->position.z));
    }
    return json_print(json_pack("{sb ss s[iiii] sI sI so sI sb}", "unfinished", (int)undo->was_unfinished,
                                "dimension", undo->dimension, "area", undo->area.x0, undo->area.z0,
                                undo->area.x1, undo->area.z1, "blocks", (json_int_t)undo->blocks_restored,
                                "entities", (json_int_t)undo->entities_removed, "kept", list, "builds_left",
                                (json_int_t)undo->builds_left, "record_kept", undo->kept_record != NULL),
                      0, error);
}
