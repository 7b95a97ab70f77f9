#include "hunt.h"

#include <math.h>

#include "failure.h"
#include "geometry.h"
#include "land.h"
#include "planning.h"
#include "progress.h"

enum {
    USUAL_SIDE = 256, /* Of the square tried first for a village of the usual span or less. */
    USUAL_SPAN = 96,
    CLOSE_ENOUGH = 50,     /* The houses that would fit are counted to one part in this. */
    FURTHER_AREAS = 8,     /* Tried after the first that has room, unless a village's cost is fair. */
    FURTHER_HOUSES = 1000, /* Or until this many have been planned, as a town's search takes long. */
};

typedef struct {
    session *run;
    const settings *set;
    bool is_trial; /* It only asks whether there is room. */
    bool is_wary;  /* It builds each village before it counts on it. */
    settlement *best;
    uint32_t areas_since_first_fit;
    setback failure;
    settle_status fatal;
    settle_error *error;
    settle_area roomiest; /* Of the areas that had no room. */
    uint32_t most_room;
} land_hunt;

static settle_status build(const land_hunt *hunt, settlement *made, settle_error *error) {
    if (hunt->run->given.command == COMMAND_PLAN) return SETTLE_OK;
    progress_begin("Building", 0);
    settle_village_options options = planning_options(hunt->set);
    options.name = hunt->run->given.names[0];
    TRY(settle_canvas_create(made->terrain, &made->canvas, error));
    settle_status status = settle_village_build(*made->villages, &options, made->canvas, error);
    session_end_stage(hunt->run, STAGE_BUILD);
    return status;
}

static bool roams(const session *run) {
    return run->world && !run->given.has_area;
}

/* A town is slow to fail, so it skips a square that is plainly too small, has the same land as one that
 * failed, or has less than one that failed for being tight. */
static bool is_hopeless(const land_hunt *hunt, const settle_terrain *terrain) {
    if (!roams(hunt->run) || planning_span(hunt->set) <= USUAL_SPAN) return false;
    uint32_t room = planning_count_room(hunt->set, terrain);
    bool was_tight = hunt->most_room < 2 * hunt->set->houses;
    return room < hunt->set->houses || room == hunt->most_room || (room < hunt->most_room && was_tight);
}

static settle_status search(const land_hunt *hunt, settlement *made, settle_error *error) {
    if (is_hopeless(hunt, made->terrain))
        return FAIL(error, SETTLE_ERROR_NO_ROOM, "there is too little land");
    if (!hunt->is_trial) progress_begin("Choosing sites", 0);
    TRY(planning_search(hunt->set, made->terrain, hunt->run->given.seed, made->villages, error));
    made->count = 1;
    return SETTLE_OK;
}

static settle_status plan(land_hunt *hunt, settle_area area, settlement *made, settle_error *error) {
    if (!hunt->is_trial) progress_begin("Reading the land", 0);
    TRY(land_load(hunt->run, area, made, &made->terrain, error));
    made->area = area_of_terrain(made->terrain);
    settle_status status = search(hunt, made, error);
    session_end_stage(hunt->run, STAGE_SEARCH);
    if (status != SETTLE_ERROR_NO_ROOM) return status;
    uint32_t room = planning_count_room(hunt->set, made->terrain);
    if (room > hunt->most_room) {
        hunt->most_room = room;
        hunt->roomiest = area;
    }
    return status;
}

static bool is_content(land_hunt *hunt) {
    if (!hunt->best->count) return false;
    uint32_t patience = MIN(FURTHER_AREAS, MAX(FURTHER_HOUSES / hunt->set->houses, 2));
    return hunt->is_trial || planning_is_fair(hunt->set, *hunt->best->villages) ||
           hunt->areas_since_first_fit++ == patience;
}

static int32_t try_area(void *user, const settle_area *area) {
    land_hunt *hunt = user;
    settlement *best = hunt->best, made = {0};
    settle_status status = plan(hunt, *area, &made, hunt->error);
    bool is_better = status == SETTLE_OK &&
                     (!best->count || planning_judge(*made.villages) < planning_judge(*best->villages));
    if (is_better && hunt->is_wary) status = build(hunt, &made, hunt->error);
    if (is_better && status == SETTLE_OK) {
        settlement_free(best);
        *best = made;
    } else {
        if (!best->count) best->warning = made.warning;
        settlement_free(&made);
    }
    hunt->fatal = setback_note(&hunt->failure, status, hunt->error);
    return hunt->fatal == SETTLE_OK && !is_content(hunt);
}

/* A town that fits in no square, or only cramped, gets squares of twice the side, in which it can straggle
 * round lakes. */
static settle_status try_squares(land_hunt *hunt) {
    int beyond_usual = MAX(planning_span(hunt->set) - USUAL_SPAN, 0),
        side = USUAL_SIDE + beyond_usual * 4 / 3;
    TRY(settle_world_visit_areas(hunt->run->world, side, try_area, hunt, hunt->error));
    bool will_do = hunt->best->count && (hunt->is_trial || !planning_is_cramped(*hunt->best->villages));
    if (will_do || hunt->fatal != SETTLE_OK || !beyond_usual) return SETTLE_OK;
    hunt->areas_since_first_fit = 0;
    return settle_world_visit_areas(hunt->run->world, 2 * side, try_area, hunt, hunt->error);
}

static settle_status go_hunting(land_hunt *hunt) {
    if (roams(hunt->run))
        TRY(try_squares(hunt));
    else
        try_area(hunt, &hunt->run->given.area);
    TRY(hunt->fatal);
    if (hunt->best->count) return SETTLE_OK;
    *hunt->error = hunt->failure.error;
    return hunt->failure.status;
}

/* More houses usually need more room, but not always, so only a number that has been planned is given. */
static settle_status bisect_houses(const land_hunt *failed, uint32_t *fitting, settle_error *error) {
    settings fewer = *failed->set;
    settlement land = {0};
    settle_status status = land_load(failed->run, failed->roomiest, &land, &land.terrain, error);
    for (uint32_t too_many = MIN(fewer.houses, failed->most_room + 1);
         status == SETTLE_OK && *fitting + 1 + *fitting / CLOSE_ENOUGH < too_many;) {
        fewer.houses = (*fitting + too_many) / 2;
        settle_village *village;
        status = planning_search(&fewer, land.terrain, failed->run->given.seed, &village, error);
        *(village ? fitting : &too_many) = fewer.houses;
        settle_village_free(village);
        if (status == SETTLE_ERROR_NO_ROOM) status = SETTLE_OK;
        progress_step();
    }
    settlement_free(&land);
    return status;
}

/* Fewer houses are looked for in other squares, so the number is tried as the user would try it. */
static settle_status confirm_houses(const land_hunt *failed, uint32_t *fitting, settle_error *error) {
    settings fewer = *failed->set;
    for (; *fitting; *fitting -= 1 + *fitting / 8) {
        fewer.houses = *fitting;
        settlement made = {0};
        land_hunt trial = {failed->run, &fewer, .is_trial = true, .best = &made, .error = error};
        settle_status status = go_hunting(&trial);
        settlement_free(&made);
        if (status != SETTLE_ERROR_NO_ROOM) return status;
    }
    return SETTLE_OK;
}

static settle_status explain_no_room(const land_hunt *failed, settle_error *error) {
    const session *run = failed->run;
    uint32_t fitting = 0;
    progress_begin("Counting what fits", (size_t)log2(failed->set->houses) + 2);
    if (failed->most_room) TRY(bisect_houses(failed, &fitting, error));
    if (roams(run)) TRY(confirm_houses(failed, &fitting, error));
    char advice[128] = "not even one house would fit";
    if (fitting)
        snprintf(advice, sizeof advice, "%u house%s would fit: ask with --houses %u --seed %s", fitting,
                 fitting == 1 ? "" : "s", fitting, arguments_spell_seed(&run->given).text);
    if (!roams(run))
        return FAIL(error, SETTLE_ERROR_NO_ROOM, "%.800s; %s", failed->failure.error.message, advice);
    return FAIL(error, SETTLE_ERROR_NO_ROOM,
                "no room was found anywhere in %.700s; exploring more dry land would make some; %s",
                run->given.source, advice);
}

settle_status hunt_settle(session *run, settle_error *error) {
    land_hunt hunt = {run, &run->set, .best = &run->chosen, .error = error};
    settle_status status = go_hunting(&hunt);
    if (status == SETTLE_ERROR_NO_ROOM) return explain_no_room(&hunt, error);
    TRY(status);
    status = build(&hunt, &run->chosen, error);
    if (status != SETTLE_ERROR_NO_ROOM || !roams(run)) return status;
    /* It is rare for the canvas to refuse a building, but another square may still do. */
    settlement_free(&run->chosen);
    hunt = (land_hunt){run, &run->set, .is_wary = true, .best = &run->chosen, .error = error};
    return go_hunting(&hunt);
}
