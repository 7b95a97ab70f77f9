#include "settlement.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "failure.h"
#include "land.h"
#include "sources.h"

enum {
    USUAL_SIDE = 256,      /* Of the area tried for twelve buildings, when none is given. */
    VILLAGE_GAP = 32,      /* Columns between the plots of two villages. Lanes and farms take up to 22. */
    FAIR_COST = 100,       /* For each building. Dearer land is taken only if the next areas are no better. */
    STRANDED_COST = 10000, /* For each that no lane can reach. */
    FURTHER_AREAS = 8,
    WIDEST_BREAK = 100, /* Columns from one building to the next, beyond which a village is two. */
};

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

static void settlement_free(settlement *made) {
    while (made->count) settle_village_free(made->villages[--made->count]);
    settle_canvas_free(made->canvas);
    settle_fitness_free(made->fitness);
    settle_terrain_free(made->terrain);
    *made = (settlement){0};
}

/* The memetic search splits a village only where the land forces it to, as on islets far apart. */
static settle_status check_unbroken(const settle_village *village, settle_error *error) {
    uint32_t count, reached[SETTLE_MAX_HOUSES + 1] = {0}, reached_count = 1;
    bool seen[SETTLE_MAX_HOUSES + 1] = {true};
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t next = 0; next < reached_count; next++)
        for (uint32_t i = 0; i < count; i++) {
            const settle_plot *from = &plots[reached[next]];
            if (seen[i] || abs(plots[i].x - from->x) > WIDEST_BREAK ||
                abs(plots[i].z - from->z) > WIDEST_BREAK)
                continue;
            seen[i] = true;
            reached[reached_count++] = i;
        }
    if (reached_count == count) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_NO_ROOM,
                "no room was found in one place: only %u of the %u houses fit near the worship place",
                reached_count - 1, count - 1);
}

/* Areas are judged by the default weights, as FAIR_COST is. */
static double usual_cost(const session *run, const settle_village *village) {
    double cost = 0, value;
    for (uint32_t term = 0; settle_village_get_term(village, term, &value); term++)
        cost += settle_fitness_get_weight(run->set.usual, term) * value *
                (term == SETTLE_TERM_CLUSTERING ? (run->set.houses + 1) / 12.0 : 1);
    return cost;
}

static settle_status add_village(session *run, settlement *made, settle_error *error) {
    uint64_t seed = run->given.seed + (uint64_t)made->count * 0x9e3779b97f4a7c15U;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = run->set.houses;
    options.seed = &seed;
    options.fitness = made->fitness;
    options.search = &run->set.search;
    options.palettes = run->set.palettes;
    options.style = run->set.style;
    options.name = run->given.names[made->count];
    options.omitted = run->set.omitted;

    settle_village *village;
    settle_status status = settle_village_plan(made->terrain, &options, &village, error);
    session_end_stage(run, STAGE_SEARCH);
    if (status == SETTLE_OK && run->set.search.method == SETTLE_SEARCH_MEMETIC)
        status = check_unbroken(village, error);
    if (status != SETTLE_OK) settle_village_free(village);
    if (status == SETTLE_ERROR_NO_ROOM && made->count)
        return FAIL(error, status, "no room was found for more than %d of the %d villages", made->count,
                    run->given.villages);
    TRY(status);
    made->villages[made->count++] = village;
    made->cost += usual_cost(run, village) + STRANDED_COST * settle_village_count_stranded(village);
    if (run->given.command != COMMAND_PLAN) {
        TRY(settle_village_build(village, &options, made->canvas, error));
        session_end_stage(run, STAGE_BUILD);
    }
    if (made->count == run->given.villages) return SETTLE_OK;
    settle_area area;
    settle_village_get_area(village, &area);
    area = (settle_area){area.x0 - VILLAGE_GAP, area.z0 - VILLAGE_GAP, area.x1 + VILLAGE_GAP,
                         area.z1 + VILLAGE_GAP};
    settle_terrain_block_area(made->terrain, &area);
    return SETTLE_OK;
}

static settle_status load_terrain(const session *run, const settle_area *area, settlement *made,
                                  settle_error *error) {
    if (run->given.is_heightmap) return heightmap_load(&run->given, &made->terrain, error);
    if (!run->world) return demo_terrain_create(&run->given, &made->terrain, error);
    TRY(settle_world_survey(run->world, area, &made->terrain, error));
    const char *warning = settle_world_get_warning(run->world);
    snprintf(made->warning.message, sizeof made->warning.message, "%s", warning ? warning : "");
    return SETTLE_OK;
}

static settle_status settle_in(session *run, const settle_area *area, settlement *made, settle_error *error) {
    settle_status status = load_terrain(run, area, made, error);
    session_end_stage(run, STAGE_READ);
    TRY(status);
    TRY(settings_make_fitness(&run->set, made->terrain, &made->fitness, error));
    TRY(settle_canvas_create(made->terrain, &made->canvas, error));
    while (made->count < run->given.villages) TRY(add_village(run, made, error));
    return SETTLE_OK;
}

typedef struct {
    session *run;
    int areas_since_first_fit;
    settle_status status; /* The most telling failure so far. */
    settle_error *error;
} land_hunt;

/* 0 for a failure that ends the hunt. Otherwise, the higher, the better it explains having found nothing. */
static int weigh_failure(settle_status status) {
    switch (status) {
    case SETTLE_ERROR_NO_LAND: return 1;
    case SETTLE_ERROR_DAMAGED: return 2;
    case SETTLE_ERROR_UNSUPPORTED: return 3;
    case SETTLE_ERROR_NO_ROOM: return 4;
    default: return 0;
    }
}

static int32_t try_area(void *user, const settle_area *area) {
    land_hunt *hunt = user;
    settlement *chosen = &hunt->run->chosen, made = {0};
    settle_error error;
    settle_status status = settle_in(hunt->run, area, &made, &error);
    if (status == SETTLE_OK && (!chosen->count || made.cost < chosen->cost)) {
        settlement_free(chosen);
        *chosen = made;
    } else {
        settlement_free(&made);
    }
    bool fatal = status != SETTLE_OK && !weigh_failure(status);
    if (fatal || weigh_failure(status) > weigh_failure(hunt->status)) {
        hunt->status = status;
        *hunt->error = error;
    }
    if (fatal) settlement_free(chosen);
    if (!chosen->count) return !fatal;
    return chosen->cost > FAIR_COST * chosen->count * (hunt->run->set.houses + 1.0) &&
           hunt->areas_since_first_fit++ < FURTHER_AREAS;
}

static settle_status settle_near_spawn(session *run, settle_error *error) {
    double side = USUAL_SIDE * sqrt(run->given.villages * fmax((run->set.houses + 1) / 12.0, 1));
    land_hunt hunt = {.run = run, .error = error};
    TRY(settle_world_visit_areas(run->world, (int32_t)fmin(side, SETTLE_MAX_SIDE), try_area, &hunt, error));
    if (run->chosen.count) return SETTLE_OK;
    if (hunt.status == SETTLE_ERROR_NO_LAND)
        return FAIL(error, hunt.status,
                    "the game has not finished generating any land in %s; play in it first",
                    run->given.source);
    if (hunt.status != SETTLE_ERROR_NO_ROOM) return hunt.status;
    return FAIL(error, hunt.status,
                "no room was found anywhere in %s; explore more dry land in the game, or ask for less with "
                "--houses%s",
                run->given.source, run->given.villages > 1 ? " or --villages" : "");
}

/* In endless air, with its ground floor at y 0. */
static settle_status raise_building(session *run, settle_error *error) {
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    options.seed = run->given.seed;
    options.palettes = run->set.palettes;
    options.biome = run->given.biome ? run->given.biome : "plains";
    options.style = run->set.style;
    TRY(settle_canvas_create(NULL, &run->chosen.canvas, error));
    settle_house_builder *house = NULL;
    settle_worship_builder *worship = NULL;
    settle_status status = run->given.building == BUILDING_HOUSE
                               ? settle_house_builder_create(&house, error)
                               : settle_worship_builder_create(&worship, error);
    if (house) status = settle_house_build(house, &options, run->chosen.canvas, &run->building, error);
    if (worship) status = settle_worship_build(worship, &options, run->chosen.canvas, &run->building, error);
    settle_house_builder_free(house);
    settle_worship_builder_free(worship);
    session_end_stage(run, STAGE_BUILD);
    return status;
}

settle_status session_settle(session *run, settle_error *error) {
    arguments *given = &run->given;
    if (!given->has_seed) TRY(settle_seed_draw(&given->seed, error));
    if (given->building) return raise_building(run, error);
    if (given->source && !given->is_heightmap) {
        TRY(sources_open(run, error));
        if (!given->has_area) return settle_near_spawn(run, error);
    }
    return settle_in(run, &given->area, &run->chosen, error);
}

void session_close(session *run) {
    settlement_free(&run->chosen);
    settle_world_free(run->world);
    gdmc_close(&run->game);
    settings_free(&run->set);
}
