/* One run of the command, and what it has made. */
#ifndef SETTLEMENT_H
#define SETTLEMENT_H

#include "gdmc.h"
#include "settings.h"

typedef enum { STAGE_READ, STAGE_SEARCH, STAGE_BUILD, STAGE_WRITE, STAGES } stage;

/* Roads that do not cross number fewer than three to a village. */
enum { MAX_ROADS = 3 * MAX_VILLAGES };

typedef struct {
    int from, to; /* Indexes of villages. */
} road_ends;

typedef struct {
    settle_area area; /* That was searched. */
    /* Several villages in a world have no canvas unless they are exported: the world has taken their blocks.
     * Nor have they a terrain, unless it is a running game. */
    settle_terrain *terrain;
    settle_canvas *canvas;
    uint64_t blocks_taken;   /* Counted only for a report that gives them. */
    settle_area newest_land; /* Of all that those were drawn on, by game version. */
    int32_t newest_version;
    settle_village *villages[MAX_VILLAGES + 1]; /* Ending with NULL. */
    int count;
    settle_road *roads[MAX_ROADS];
    road_ends ends[MAX_ROADS];
    int road_count;
    settle_atlas *atlas;  /* If several villages are to be drawn. */
    settle_error warning; /* Usually empty. */
} settlement;

typedef struct {
    arguments given;
    settings set;
    game_link game;
    settle_world *world; /* NULL for other sources. */
    bool has_surveyed;
    settlement chosen;
    settle_building building; /* With --building, in place of any village. */
    settle_export exported;
    int32_t export_version;
    double milliseconds[STAGES], stage_start;
} session;

/* Starts the clock. */
void session_start(session *run, const arguments *given);

/* Counts the time since the last stage ended toward this one. */
void session_end_stage(session *run, stage ended);

void session_close(session *run);

/* Leaves it empty, to be used again. */
void settlement_free(settlement *made);

#endif
