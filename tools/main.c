/* The settle command. It uses libsettle through the public API alone. */
#include <errno.h>
#include <string.h>

#include "config.h"
#include "exports.h"
#include "failure.h"
#include "folders.h"
#include "host.h"
#include "hunt.h"
#include "interruption.h"
#include "lone_building.h"
#include "pictures.h"
#include "planning.h"
#include "progress.h"
#include "province.h"
#include "report.h"
#include "scene.h"
#include "sources.h"
#include "undo_report.h"

enum { EXIT_FAILED = 1, EXIT_USAGE = 2 };

static void warn(const char *warning) {
    if (!warning || !*warning) return;
    progress_end();
    fprintf(stderr, "settle: warning: %s\n", warning);
}

static void warn_of_stranded_buildings(const session *run) {
    uint32_t stranded = 0;
    for (int i = 0; i < run->chosen.count; i++)
        stranded += settle_village_count_stranded(run->chosen.villages[i]);
    if (!stranded || (run->set.omitted & SETTLE_LAYER_PATHS)) return;
    char warning[128];
    snprintf(warning, sizeof warning,
             "no lane can reach %u of the buildings, which lava, cliffs or protected land cut off", stranded);
    warn(warning);
}

static void warn_of_cramped_towns(const session *run) {
    uint32_t crowded = 0;
    for (int i = 0; i < run->chosen.count; i++)
        if (planning_is_cramped(run->chosen.villages[i]))
            crowded += settle_village_count_crowded(run->chosen.villages[i]);
    char warning[128];
    snprintf(warning, sizeof warning,
             "for want of easy land, %u of the houses are packed in without streets; try more land or fewer "
             "--houses",
             crowded);
    if (crowded) warn(warning);
}

/* A save stops itself when it hears of an interruption, and leaves the world as it was. */
static void begin_changing(const session *run) {
    if (run->given.is_game)
        interruption_allow_midway(run->world);
    else
        interruption_hold();
}

static settle_status save_world(session *run, settle_error *error) {
    progress_begin("Saving", 0);
    if (run->chosen.canvas)
        TRY(settle_canvas_emit(run->chosen.canvas, SETTLE_NEWEST_DATA_VERSION, settle_world_take_blocks,
                               run->world, error));
    else if (run->given.json)
        TRY(settle_world_count_changes(run->world, &run->chosen.blocks_taken, error));
    begin_changing(run);
    TRY(settle_world_save(run->world, error));
    warn(settle_world_get_warning(run->world));
    return SETTLE_OK;
}

static settle_status undo(session *run, settle_error *error) {
    TRY(sources_open(run, error));
    begin_changing(run);
    progress_begin("Undoing", 0);
    /* If opening has rolled a build back, that was the last. */
    if (!settle_world_get_undo(run->world)) TRY(settle_world_undo(run->world, error));
    progress_end();
    warn(settle_world_get_warning(run->world));
    if (run->given.json) return undo_report_json(run->world, error);
    undo_report_text(run->world, stdout);
    return SETTLE_OK;
}

static settle_status settle(session *run, settle_error *error) {
    arguments *given = &run->given;
    if (!given->has_seed) TRY(settle_seed_draw(&given->seed, error));
    if (given->building) return lone_building_raise(run, error);
    if (given->source && !given->is_heightmap) TRY(sources_open(run, error));
    return (given->villages > 1 ? province_settle : hunt_settle)(run, error);
}

static settle_status write_picture(const session *run, settle_error *error) {
    const settlement *made = &run->chosen;
    const char *path = run->given.preview;
    progress_begin("Drawing", 0);
    if (made->atlas) return picture_write_atlas(path, made, error);
    if (run->given.command == COMMAND_PLAN) return picture_write_map(path, made, error);
    settle_box scene;
    if (run->given.building)
        TRY(settle_canvas_get_bounds(made->canvas, &scene, error));
    else
        scene = scene_of(made);
    if (picture_can_show(&scene)) return picture_write_preview(path, made->canvas, &scene, error);
    warn("the village is too large to draw block by block, so the picture is a map");
    return picture_write_map(path, made, error);
}

/* The picture comes first, so that a failure to write it leaves the world untouched. */
static settle_status write_results(session *run, settle_error *error) {
    const arguments *given = &run->given;
    if (given->preview) TRY(write_picture(run, error));
    if (given->command == COMMAND_PLAN) return SETTLE_OK;
    interruption_allow(run->world);
    if (given->command == COMMAND_BUILD) return save_world(run, error);
    progress_end();
    interruption_hold();
    if (given->command != COMMAND_DEMO) return export_write(run, NULL, error);
    /* Nobody has the demo's land to paste onto. */
    settle_box scene = scene_of(&run->chosen);
    return export_write(run, &scene, error);
}

typedef struct {
    char picture[LONGEST_PATH], schematic[LONGEST_PATH];
} demo_paths;

/* Makes the demo's folder, with its parents, and turns -o into the files there. */
static settle_status prepare_demo(arguments *given, demo_paths *paths, settle_error *error) {
    const char *folder = given->output ? given->output : "settle-demo";
    if (snprintf(paths->schematic, LONGEST_PATH, "%s/village.schem", folder) >= LONGEST_PATH || !*folder)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the name of the demo's folder is empty or too long");
    TRY(folder_make(folder, error));
    snprintf(paths->picture, LONGEST_PATH, "%s/village.png", folder);
    given->output = paths->schematic;
    if (!given->preview) given->preview = paths->picture;
    return SETTLE_OK;
}

static settle_status execute(session *run, demo_paths *paths, settle_error *error) {
    if (run->given.command == COMMAND_CONFIG) return config_print(&run->set, run->given.modules, error);
    interruption_allow(NULL);
    if (run->given.command == COMMAND_UNDO) return undo(run, error);
    if (run->given.command == COMMAND_DEMO) TRY(prepare_demo(&run->given, paths, error));
    settle_status status = settle(run, error);
    warn(run->chosen.warning.message);
    TRY(status);
    warn_of_stranded_buildings(run);
    warn_of_cramped_towns(run);
    TRY(write_results(run, error));
    session_end_stage(run, STAGE_WRITE);
    progress_end();
    if (run->given.json) return report_json(run, error);
    report_text(run);
    return SETTLE_OK;
}

static int refuse_usage(const settle_error *error) {
    fprintf(stderr, "settle: %s\nTry 'settle --help'.\n", error->message);
    return EXIT_USAGE;
}

static int conclude(settle_status status, const settle_error *error) {
    if (status == SETTLE_ERROR_CANCELLED && interruption_is_noted()) interruption_allow(NULL);
    if (status != SETTLE_OK) {
        fprintf(stderr, "settle: %s\n", error->message);
        return EXIT_FAILED;
    }
    if (interruption_is_noted()) warn("the interruption came too late to stop the work, which is complete");
    return 0;
}

int main(int count, char **words) {
    host_prepare();
    arguments given;
    settle_error error = {""};
    if (!arguments_parse(count, words, &given, &error)) return refuse_usage(&error);
    settle_status status = SETTLE_OK;
    if (given.command == COMMAND_HELP) {
        usage_print();
    } else if (given.command == COMMAND_VERSION) {
        printf("settle %s\n", settle_version_get());
    } else {
        session run;
        demo_paths paths;
        session_start(&run, &given);
        status = settings_load(&run.set, &given, &error);
        bool is_misused = status == SETTLE_OK && !settings_accept(&run.set, &given, &error);
        if (status == SETTLE_OK && !is_misused)
            status = sources_explain(&run, execute(&run, &paths, &error), &error);
        interruption_hold();
        progress_end();
        warn(run.game.warning.message);
        session_close(&run);
        if (is_misused) return refuse_usage(&error);
    }
    if (status == SETTLE_OK && fflush(stdout) != 0)
        status = FAIL(&error, SETTLE_ERROR_IO, "the work is done, but its report cannot be printed: %s",
                      strerror(errno));
    return conclude(status, &error);
}
