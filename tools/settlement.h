/* Finds land for the villages that were asked for, and draws them on a canvas. */
#ifndef SETTLEMENT_H
#define SETTLEMENT_H

#include "gdmc.h"
#include "settings.h"

typedef enum { STAGE_READ, STAGE_SEARCH, STAGE_BUILD, STAGE_WRITE, STAGES } stage;

/* One terrain, and what was planned on it. */
typedef struct {
    settle_terrain *terrain;
    settle_canvas *canvas; /* Left empty when the command has no use for blocks. */
    settle_village *villages[MAX_VILLAGES];
    int count;
    double cost;
    settle_fitness *fitness;
    settle_error warning; /* Usually empty. */
} settlement;

typedef struct {
    arguments given;
    settings set;
    game_link game;
    settle_world *world; /* NULL for other sources. */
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

settle_status session_settle(session *run, settle_error *error);
void session_close(session *run);

#endif
