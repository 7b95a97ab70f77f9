/* Finds land for the villages that were asked for, and draws them on a canvas. */
#ifndef SETTLEMENT_H
#define SETTLEMENT_H

#include "arguments.h"

typedef enum { STAGE_READ, STAGE_SEARCH, STAGE_BUILD, STAGE_WRITE, STAGES } stage;

/* One terrain, and what was planned on it. */
typedef struct {
    settle_terrain *terrain;
    settle_canvas *canvas; /* Left empty when the command has no use for blocks. */
    settle_village *villages[MAX_VILLAGES];
    int count;
    double cost;
    int32_t data_version;
    settle_error warning; /* Usually empty. */
} settlement;

typedef struct {
    arguments given;
    settle_world *world; /* NULL for other sources. */
    settlement chosen;
    double milliseconds[STAGES], stage_start;
} session;

/* Starts the clock. */
void session_start(session *run, const arguments *given);

/* Counts the time since the last stage ended toward this one. */
void session_end_stage(session *run, stage ended);

settle_status session_settle(session *run, settle_error *error);
void session_close(session *run);

#endif
