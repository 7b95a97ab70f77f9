/* The settle command. It uses libsettle through the public API alone. */
#include <errno.h>
#include <string.h>

#include "config.h"
#include "exports.h"
#include "extremes.h"
#include "failure.h"
#include "folders.h"
#include "host.h"
#include "pictures.h"
#include "report.h"
#include "sources.h"
#include "undo_report.h"

enum { EXIT_FAILED = 1, EXIT_USAGE = 2 };
enum { SCENE_MARGIN = 14, SCENE_BASE = 6 };

/* The first village, and the land around it. */
static settle_box scene_of(const settlement *made) {
    settle_area area, land;
    settle_village_get_area(made->villages[0], &area);
    settle_terrain_get_area(made->terrain, &land);
    settle_box box = {
        {MAX(area.x0 - SCENE_MARGIN, land.x0), INT32_MAX, MAX(area.z0 - SCENE_MARGIN, land.z0)},
        {MIN(area.x1 + SCENE_MARGIN, land.x1), INT32_MIN, MIN(area.z1 + SCENE_MARGIN, land.z1)}};
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(made->villages[0], &count);
    for (uint32_t i = 0; i < count; i++) {
        const settle_building *built = settle_village_get_building(made->villages[0], i);
        box.min.y = MIN(box.min.y, plots[i].level - SCENE_BASE);
        box.max.y =
            MAX(box.max.y, MAX(plots[i].level + SETTLE_HEADROOM - 1, built ? built->top.y : INT32_MIN));
    }
    /* Down to the valleys in view, within reason: a column of void is as deep as the world. */
    int deepest = box.min.y - SETTLE_HEADROOM;
    for (int z = box.min.z; z <= box.max.z; z++)
        for (int x = box.min.x; x <= box.max.x; x++) {
            settle_column column;
            if (settle_terrain_get_column(made->terrain, x, z, &column, NULL) == SETTLE_OK &&
                column.height > deepest)
                box.min.y = MIN(box.min.y, column.height - 1);
        }
    return box;
}

/* Writing a save takes a moment, and is better finished than left for the next command to roll back. A game
 * may take minutes to answer. */
static void ignore_interruptions(const session *run) {
    if (!run->given.is_game) host_ignore_interruptions();
}

static void warn(const char *warning) {
    if (warning && *warning) fprintf(stderr, "settle: warning: %s\n", warning);
}

static void warn_of_stranded_buildings(const session *run) {
    uint32_t stranded = 0;
    for (int i = 0; i < run->chosen.count; i++)
        stranded += settle_village_count_stranded(run->chosen.villages[i]);
    if (stranded && !(run->set.omitted & SETTLE_LAYER_PATHS))
        fprintf(stderr,
                "settle: warning: no lane can reach %u of the buildings, which lava, cliffs or protected "
                "land cut off\n",
                stranded);
}

static settle_status save_world(const session *run, settle_error *error) {
    settle_status status = settle_canvas_emit(run->chosen.canvas, SETTLE_NEWEST_DATA_VERSION,
                                              settle_world_take_blocks, run->world, error);
    /* If the world's sink stopped, saving says why. */
    if (status != SETTLE_ERROR_CANCELLED) TRY(status);
    ignore_interruptions(run);
    TRY(settle_world_save(run->world, error));
    warn(settle_world_get_warning(run->world));
    return SETTLE_OK;
}

static settle_status undo(session *run, settle_error *error) {
    TRY(sources_open(run, error));
    ignore_interruptions(run);
    /* If opening has rolled a build back, that was the last. */
    if (!settle_world_get_undo(run->world)) TRY(settle_world_undo(run->world, error));
    warn(settle_world_get_warning(run->world));
    if (run->given.json) return undo_report_json(run->world, error);
    undo_report_text(run->world, stdout);
    return SETTLE_OK;
}

/* The picture comes first, so that a failure to write it leaves the world untouched. */
static settle_status write_results(session *run, settle_error *error) {
    const arguments *given = &run->given;
    const settlement *made = &run->chosen;
    if (given->command == COMMAND_PLAN)
        return given->preview
                   ? picture_write_map(given->preview, made->terrain, made->villages, made->count, error)
                   : SETTLE_OK;
    settle_box scene;
    if (given->building)
        TRY(settle_canvas_get_bounds(made->canvas, &scene, error));
    else
        scene = scene_of(made);
    if (given->preview) TRY(picture_write_preview(given->preview, run->chosen.canvas, &scene, error));
    if (given->command == COMMAND_BUILD) return save_world(run, error);
    /* Nobody has the demo's land to paste onto. */
    return export_write(run, given->command == COMMAND_DEMO ? &scene : NULL, error);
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
    if (run->given.command == COMMAND_UNDO) return undo(run, error);
    if (run->given.command == COMMAND_DEMO) TRY(prepare_demo(&run->given, paths, error));
    settle_status status = session_settle(run, error);
    warn(run->chosen.warning.message);
    TRY(status);
    warn_of_stranded_buildings(run);
    TRY(write_results(run, error));
    session_end_stage(run, STAGE_WRITE);
    if (run->given.json) return report_json(run, error);
    report_text(run);
    return SETTLE_OK;
}

static int refuse_usage(const settle_error *error) {
    fprintf(stderr, "settle: %s\nTry 'settle --help'.\n", error->message);
    return EXIT_USAGE;
}

int main(int count, char **words) {
    host_prepare();
    arguments given;
    settle_error error = {""};
    if (!arguments_parse(count, words, &given, &error)) return refuse_usage(&error);
    settle_status status = SETTLE_OK;
    if (given.command == COMMAND_HELP) {
        fputs(USAGE, stdout);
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
        warn(run.game.warning.message);
        session_close(&run);
        if (is_misused) return refuse_usage(&error);
    }
    if (status == SETTLE_OK && fflush(stdout) != 0)
        status = FAIL(&error, SETTLE_ERROR_IO, "the work is done, but its report cannot be printed: %s",
                      strerror(errno));
    if (status == SETTLE_OK) return 0;
    fprintf(stderr, "settle: %s\n", error.message);
    return EXIT_FAILED;
}
