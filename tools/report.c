#include "report.h"

#include <math.h>
#include <string.h>

#include "exports.h"
#include "json.h"

typedef struct {
    char text[512];
} line;

static line teleport_text(const session *run, const settle_village *village) {
    settle_position to;
    settle_village_get_arrival(village, &to);
    const char *dimension = run->world ? settle_world_get_dimension(run->world) : "minecraft:overworld";
    line teleport;
    if (!strcmp(dimension, "minecraft:overworld"))
        snprintf(teleport.text, sizeof teleport.text, "/tp @s %d %d %d", to.x, to.y, to.z);
    else
        snprintf(teleport.text, sizeof teleport.text, "/execute in %s run tp @s %d %d %d", dimension, to.x,
                 to.y, to.z);
    return teleport;
}

static void print_plan(const settle_village *village) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    printf("  %-9s %9s %9s %6s\n", "building", "x", "z", "level");
    for (uint32_t i = 0; i < count; i++)
        printf("  %-9s %9d %9d %6d\n", i ? "house" : "worship", plots[i].x, plots[i].z, plots[i].level);
    printf("  cost %.1f, from the unweighted terms", settle_village_get_cost(village));
    for (uint32_t term = 0; term < settle_village_count_terms(village); term++) {
        double value;
        const char *name = settle_village_get_term(village, term, &value);
        printf("%s%s %.6g", !term ? "\n    " : term % 5 ? ", " : ",\n    ", name, round(value * 100) / 100);
    }
    putchar('\n');
}

static void print_places(const settle_village *village) {
    uint32_t count;
    const settle_place *places = settle_village_get_places(village, &count);
    puts("  The best places, of which the plan above is the first:");
    printf("  %-9s %9s   %s\n", "place", "cost", "to build there");
    for (uint32_t i = 0; i < count; i++) {
        settle_area area = places[i].area;
        printf("  %-9u %9.1f   --area %d,%d,%d,%d\n", i + 1, places[i].cost, area.x0, area.z0, area.x1,
               area.z1);
    }
}

static void print_roads(const settlement *made) {
    for (int i = 0; i < made->road_count; i++)
        printf("A road of %u blocks joins %s and %s.\n", settle_road_get_length(made->roads[i]),
               settle_village_get_name(made->villages[made->ends[i].from]),
               settle_village_get_name(made->villages[made->ends[i].to]));
}

/* In quotes that any shell takes, if it needs them. */
static void print_word(const char *word) {
    bool is_plain = !word[strcspn(word, " \t\"'`$&|;<>()[]{}*?!#")];
    if (!is_plain) putchar('"');
    for (; *word; word++) printf("%s%c", strchr("\"`$", *word) ? "\\" : "", *word);
    if (!is_plain) putchar('"');
}

static void print_undo(const arguments *given) {
    fputs("To take this build back: ", stdout);
    print_word(given->program);
    fputs(" undo ", stdout);
    print_word(given->source);
    putchar('\n');
}

void report_text(const session *run) {
    const arguments *given = &run->given;
    printf("Seed %s.\n", arguments_spell_seed(given).text);
    if (run->world && !given->is_game && strcmp(given->source, settle_world_get_folder(run->world)) != 0)
        printf("The world is %s\n", settle_world_get_folder(run->world));
    if (given->preview) printf("The picture is %s\n", given->preview);
    if (given->command == COMMAND_BUILD) print_undo(given);
    for (int i = 0; i < run->chosen.count; i++) {
        const settle_village *village = run->chosen.villages[i];
        settle_area area;
        settle_village_get_area(village, &area);
        const char *name = settle_village_get_name(village);
        if (run->chosen.count > 1) printf("%d. ", i + 1);
        printf("%s %s%s%d house%s and a worship place, from x %d, z %d to x %d, z %d.\n",
               given->command == COMMAND_BUILD ? "Built" : "Planned", name ? name : "", name ? ": " : "",
               (int)run->set.houses, run->set.houses == 1 ? "" : "s", area.x0, area.z0, area.x1, area.z1);
        if (given->command == COMMAND_PLAN) print_plan(village);
        if (given->command == COMMAND_PLAN && run->chosen.count == 1) print_places(village);
        if (given->command == COMMAND_BUILD)
            printf("To go there, with cheats on:\n%s\n", teleport_text(run, village).text);
    }
    print_roads(&run->chosen);
    if (given->command == COMMAND_PLAN)
        printf("For just this plan, give %s the same options and --seed %s.\n",
               given->is_heightmap ? "export" : "build", arguments_spell_seed(given).text);
    if (given->output) export_explain(run);
}

static json_t *describe_terms(const settle_village *village) {
    json_t *terms = json_object();
    for (uint32_t term = 0; term < settle_village_count_terms(village); term++) {
        double value;
        const char *name = settle_village_get_term(village, term, &value);
        terms = json_put(terms, name, json_number(value));
    }
    return terms;
}

static json_t *describe_building(const settle_building *built) {
    static const char *const SIDES[] = {"north", "east", "south", "west"};
    return json_pack("{ss* ss s[iii] s[iii]}", "trade", built->trade, "facing", SIDES[built->facing], "door",
                     built->door.x, built->door.y, built->door.z, "top", built->top.x, built->top.y,
                     built->top.z);
}

static json_t *describe_places(const session *run, const settle_village *village) {
    uint32_t count;
    const settle_place *places = settle_village_get_places(village, &count);
    /* The runners-up to one of several are only its surroundings. */
    if (run->chosen.count > 1) count = 1;
    json_t *list = json_array();
    for (const settle_place *place = places; place < places + count; place++)
        list = json_append(list, json_pack("{sf si si s[iiii]}", "cost", place->cost, "x", place->worship.x,
                                           "z", place->worship.z, "area", place->area.x0, place->area.z0,
                                           place->area.x1, place->area.z1));
    return list;
}

/* What only building can tell is left out of the plan of a single village. */
static json_t *describe_village(const session *run, const settle_village *village) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    const char *name = settle_village_get_name(village);
    json_t *buildings = json_array(), *built = name ? json_array() : NULL;
    for (uint32_t i = 0; i < count; i++) {
        buildings = json_append(buildings, json_pack("{ss si si si si}", "kind", i ? "house" : "worship", "x",
                                                     plots[i].x, "z", plots[i].z, "size", plots[i].side,
                                                     "level", plots[i].level));
        if (name) built = json_append(built, describe_building(settle_village_get_building(village, i)));
    }
    return json_pack("{ss* ss* sf so so so* so si ss}", "name", name, "style",
                     settle_village_get_style(village), "cost", settle_village_get_cost(village), "terms",
                     describe_terms(village), "buildings", buildings, "built", built, "places",
                     describe_places(run, village), "stranded", settle_village_count_stranded(village),
                     "teleport", teleport_text(run, village).text);
}

static json_t *describe_position(settle_position where) {
    return json_pack("[iii]", where.x, where.y, where.z);
}

static json_t *describe_roads(const settlement *made) {
    json_t *list = json_array();
    for (int i = 0; i < made->road_count; i++) {
        uint32_t count;
        const settle_position *course = settle_road_get_course(made->roads[i], &count);
        list = json_append(list, json_pack("{si si si so so}", "from", made->ends[i].from, "to",
                                           made->ends[i].to, "length", settle_road_get_length(made->roads[i]),
                                           "start", describe_position(course[0]), "end",
                                           describe_position(course[count - 1])));
    }
    return list;
}

static uint64_t count_blocks(const session *run) {
    if (run->given.command == COMMAND_PLAN) return 0;
    return run->chosen.canvas ? settle_canvas_count_edits(run->chosen.canvas) : run->chosen.blocks_taken;
}

static json_t *describe_export(const session *run) {
    const settle_export *file = &run->exported;
    return json_pack("{ss ss s[iii] ss*}", "format", settle_export_get_format_name(file->format),
                     "game_version", settle_release_get_name(run->export_version), "origin", file->box.min.x,
                     file->box.min.y, file->box.min.z, "function", *file->function ? file->function : NULL);
}

settle_status report_json(const session *run, settle_error *error) {
    json_t *villages = json_array();
    for (int i = 0; i < run->chosen.count; i++)
        villages = json_append(villages, describe_village(run, run->chosen.villages[i]));
    settle_area area = run->chosen.area;
    double ms[STAGES];
    for (int i = 0; i < STAGES; i++) ms[i] = round(run->milliseconds[i] * 1000) / 1000;
    json_t *report =
        json_pack("{ss so}", "seed", arguments_spell_seed(&run->given).text, "villages", villages);
    if (run->chosen.count) report = json_put(report, "roads", describe_roads(&run->chosen));
    report = run->chosen.count
                 ? json_put(report, "area", json_pack("[iiii]", area.x0, area.z0, area.x1, area.z1))
                 : json_put(report, "building", describe_building(&run->building));
    if (run->given.output) report = json_put(report, "export", describe_export(run));
    report = json_put(report, "blocks", json_integer((json_int_t)count_blocks(run)));
    return json_print(json_put(report, "ms",
                               json_pack("{sf sf sf sf}", "read", ms[STAGE_READ], "search", ms[STAGE_SEARCH],
                                         "build", ms[STAGE_BUILD], "write", ms[STAGE_WRITE])),
                      0, error);
}
