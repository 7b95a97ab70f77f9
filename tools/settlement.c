#include "settlement.h"

#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

void session_start(session *run, const arguments *given) {
    *run = (session){.given = *given, .stage_start = now()};
}

void session_end_stage(session *run, stage ended) {
    double start = run->stage_start;
    run->stage_start = now();
    run->milliseconds[ended] += run->stage_start - start;
}

void settlement_free(settlement *made) {
    while (made->road_count) settle_road_free(made->roads[--made->road_count]);
    while (made->count) settle_village_free(made->villages[--made->count]);
    settle_atlas_free(made->atlas);
    settle_canvas_free(made->canvas);
    settle_terrain_free(made->terrain);
    *made = (settlement){0};
}

void session_close(session *run) {
    settlement_free(&run->chosen);
    settle_world_free(run->world);
    gdmc_close(&run->game);
    settings_free(&run->set);
}
