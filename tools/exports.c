#include "exports.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "failure.h"

const char *export_format_at(const void *unused, uint32_t index) {
    (void)unused;
    return settle_export_get_format_name(index + 1);
}

/* DataVersions. */
enum { V1_18 = 2860, V1_19 = 3105, V1_21_5 = 4325, V26_1 = 4786, V26_2 = 4903 };

static bool has_extension(const arguments *given, uint32_t format) {
    const char *dot = strrchr(given->output, '.');
    return dot && !strcasecmp(dot, settle_export_get_format_extension(format));
}

static bool is_data_pack(const arguments *given) {
    return has_extension(given, SETTLE_EXPORT_DATA_PACK);
}

/* Such as a world's backup. Our packs start with pack.mcmeta. */
static bool is_other_archive(const char *path) {
    enum { FIRST_NAME = 30 };
    char start[FIRST_NAME + sizeof "pack.mcmeta"] = "";
    FILE *file = fopen(path, "rb");
    bool is_read = file && fread(start, sizeof start - 1, 1, file);
    if (file) fclose(file);
    return is_read && !strncmp(start, "PK", 2) && strcmp(start + FIRST_NAME, "pack.mcmeta") != 0;
}

bool export_accepts_output(const arguments *given, settle_error *error) {
    if (given->format && !has_extension(given, given->format))
        return FAIL(error, false, "a %s file must end in %s, and %.800s does not",
                    settle_export_get_format_name(given->format),
                    settle_export_get_format_extension(given->format), given->output);
    return !is_other_archive(given->output) ||
           FAIL(error, false, "-o would overwrite %.800s, which is not one of our data packs", given->output);
}

/* The game upgrades a schematic's blocks, so those may be old, but it never upgrades a command. */
static int32_t choose_version(const session *run) {
    if (run->given.data_version) return run->given.data_version;
    if (!run->world) return is_data_pack(&run->given) ? V26_2 : V1_18;
    return is_data_pack(&run->given) ? settle_world_get_game_data_version(run->world)
                                     : settle_world_get_data_version(run->world);
}

/* A heightmap may be meant for a world of any height, so this is no error. */
static void warn_of_height(const session *run) {
    int bottom = run->export_version < V1_18 ? 0 : -64, top = run->export_version < V1_18 ? 255 : 319;
    settle_box box = run->exported.box;
    if (box.min.y < bottom || box.max.y > top)
        fprintf(
            stderr,
            "settle: warning: the export runs from y %d to %d, and a usual world of %s only from %d to %d\n",
            box.min.y, box.max.y, settle_release_get_name(run->export_version), bottom, top);
}

settle_status export_write(session *run, const settle_box *scene, settle_error *error) {
    settle_export_options options;
    settle_export_options_init(&options, sizeof options);
    options.format = run->given.format;
    options.data_version = run->export_version = choose_version(run);
    options.box = scene;
    options.dimension = run->world ? settle_world_get_dimension(run->world) : NULL;
    TRY(settle_export_write(run->chosen.canvas, &options, run->given.output, &run->exported, error));
    if (run->given.is_heightmap) warn_of_height(run);
    return SETTLE_OK;
}

static void explain_structure(const session *run, int length, const char *name, const char *origin) {
    if ((int)strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-.") < length) {
        name = "village";
        length = (int)strlen(name);
    }
    printf("Put it in the world's generated/minecraft/%s folder, as %.*s.nbt. ",
           run->export_version < V26_1 ? "structures" : "structure", length, name);
    if (run->export_version < V1_19) {
        printf("Load it with a structure block, with entities, so that its lowest corner is at %s.\n",
               origin);
        return;
    }
    printf("Then, with all of its land loaded:\n/place template minecraft:%.*s %s%s\n", length, name, origin,
           run->export_version < V1_21_5 ? "" : " none none 1 0 strict");
}

void export_explain(const session *run) {
    const char *path = run->given.output, *name = path + strlen(path), *dot = strrchr(path, '.');
    while (name > path && !strchr("/\\", name[-1])) name--;
    int length = (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name));
    bool has_place = run->given.source;
    char origin[48] = "~ ~ ~";
    settle_position corner = run->exported.box.min;
    if (has_place) snprintf(origin, sizeof origin, "%d %d %d", corner.x, corner.y, corner.z);
    printf("The export is %s, for Minecraft %s.\n", path, settle_release_get_name(run->export_version));
    switch (run->exported.format) {
    case SETTLE_EXPORT_LITEMATIC:
        printf("Put it in the game's schematics folder, and load it in Litematica.%s%s\n",
               has_place ? " Set the placement's origin to " : "", has_place ? origin : "");
        puts("Set pasteReplaceBehavior to All, or nothing is dug, and paste.");
        break;
    case SETTLE_EXPORT_STRUCTURE: explain_structure(run, length, name, origin); break;
    case SETTLE_EXPORT_DATA_PACK:
        printf("It suits that version alone; --game-version names another. Put it in the world's datapacks "
               "folder. Then:\n/reload\n/function %s\n",
               run->exported.function);
        break;
    case SETTLE_EXPORT_SPONGE_2:
    case SETTLE_EXPORT_SPONGE_3:
        printf("Put it in WorldEdit's schematics folder. Then:\n//schem load %s%.*s%s\n//paste%s -e -m "
               "!structure_void\n",
               strchr(name, ' ') ? "\"" : "", length, name, strchr(name, ' ') ? "\"" : "",
               has_place ? " -o" : "");
        break;
    default: printf("Its lowest corner belongs at %s.\n", origin);
    }
}
