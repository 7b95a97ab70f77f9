#include "arguments.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "area.h"
#include "exports.h"
#include "failure.h"
#include "host.h"
#include "looks.h"
#include "names.h"

const char *const SEARCH_METHODS[] = {"memetic", "classic", NULL};

enum {
    AREA = 256,
    DIMENSION,
    SEED,
    HOUSES,
    VILLAGES,
    NAME,
    STYLE,
    WITHOUT,
    BIOME,
    SEARCH,
    EFFORT,
    THREADS,
    PREVIEW,
    JSON,
    WATER,
    SEA_LEVEL,
    HEIGHT_RANGE,
    CONFIG,
    MODULES,
    GAME_VERSION,
    FORMAT,
    BUILDING,
    VERSION
};

static const struct option OPTIONS[] = {
    {"area", required_argument, NULL, AREA},
    {"dimension", required_argument, NULL, DIMENSION},
    {"seed", required_argument, NULL, SEED},
    {"houses", required_argument, NULL, HOUSES},
    {"villages", required_argument, NULL, VILLAGES},
    {"name", required_argument, NULL, NAME},
    {"style", required_argument, NULL, STYLE},
    {"without", required_argument, NULL, WITHOUT},
    {"biome", required_argument, NULL, BIOME},
    {"search", required_argument, NULL, SEARCH},
    {"effort", required_argument, NULL, EFFORT},
    {"threads", required_argument, NULL, THREADS},
    {"preview", required_argument, NULL, PREVIEW},
    {"json", no_argument, NULL, JSON},
    {"water", required_argument, NULL, WATER},
    {"sea-level", required_argument, NULL, SEA_LEVEL},
    {"height-range", required_argument, NULL, HEIGHT_RANGE},
    {"config", required_argument, NULL, CONFIG},
    {"modules", required_argument, NULL, MODULES},
    {"game-version", required_argument, NULL, GAME_VERSION},
    {"format", required_argument, NULL, FORMAT},
    {"building", required_argument, NULL, BUILDING},
    {"output", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {NULL, 0, NULL, 0},
};

static const char *const COMMANDS[] = {"demo", "plan", "build", "export", "undo", "config", "help"};
static const char *const BUILDINGS[] = {"house", "worship", NULL};
static const char BLANKS[] = " \t\r\n";

static bool is_all_read(const char *text, const char *end) {
    return end != text && !end[strspn(end, BLANKS)];
}

static bool parse_number(const char *option, const char *text, int least, int most, int *number,
                         settle_error *error) {
    char *end;
    long value = strtol(text, &end, 10);
    if (!is_all_read(text, end) || value < least || value > most)
        return FAIL(error, false, "%s takes a whole number from %d to %d, not '%s'", option, least, most,
                    text);
    *number = (int)value;
    return true;
}

/* The game's seeds are signed, so both readings of 64 bits are accepted. */
static bool parse_seed(const char *text, arguments *parsed, settle_error *error) {
    char *end;
    errno = 0;
    parsed->has_seed = true;
    parsed->seed_is_negative = text[strspn(text, BLANKS)] == '-';
    parsed->seed = parsed->seed_is_negative ? (uint64_t)strtoll(text, &end, 10) : strtoull(text, &end, 10);
    if (is_all_read(text, end) && !errno) return true;
    return FAIL(error, false, "--seed takes a whole number of at most 64 bits, not '%s'", text);
}

seed_text arguments_spell_seed(const arguments *given) {
    seed_text seed;
    if (given->seed_is_negative)
        snprintf(seed.text, sizeof seed.text, "%" PRId64, (int64_t)given->seed);
    else
        snprintf(seed.text, sizeof seed.text, "%" PRIu64, given->seed);
    return seed;
}

static bool parse_search(const char *text, arguments *parsed, settle_error *error) {
    int method = names_find(names_in_array, SEARCH_METHODS, "search", text, error);
    parsed->search = (uint32_t)method;
    parsed->has_search = true;
    return method >= 0 || FAIL(error, false, "--search takes memetic or classic, not '%s'", text);
}

static bool parse_height_range(const char *text, arguments *parsed, settle_error *error) {
    char *middle, *end;
    long low = strtol(text, &middle, 10);
    const char *second = middle + strspn(middle, ",:. \t");
    long high = strtol(second, &end, 10);
    bool has_fraction = *middle == '.' && middle[1] != '.';
    if (middle == text || second == middle || has_fraction || !is_all_read(second, end) ||
        low < SETTLE_MIN_Y || high > SETTLE_MAX_Y || low >= high)
        return FAIL(error, false,
                    "--height-range takes the y of black and a greater y of white, from %d to %d, such as "
                    "-64,319; not '%s'",
                    SETTLE_MIN_Y, SETTLE_MAX_Y, text);
    parsed->has_height_range = true;
    parsed->height_range[0] = (int)low;
    parsed->height_range[1] = (int)high;
    return true;
}

static bool parse_effort(const char *text, double *effort, settle_error *error) {
    char *end;
    *effort = strtod(text, &end);
    if (is_all_read(text, end) && *effort >= SETTLE_MIN_EFFORT && *effort <= SETTLE_MAX_EFFORT) return true;
    return FAIL(error, false, "--effort takes a number from %g to %g, such as 0.5 or 10, not '%s'",
                SETTLE_MIN_EFFORT, SETTLE_MAX_EFFORT, text);
}

static bool parse_area(char **words, arguments *parsed, settle_error *error) {
    int taken;
    parsed->has_area = area_parse(optarg, words + optind, &taken, &parsed->area, error);
    optind += taken;
    return parsed->has_area;
}

static bool parse_option(int option, char **words, arguments *parsed, settle_error *error) {
    const char *word = words[optind - 1];
    switch (option) {
    case AREA: return parse_area(words, parsed, error);
    case SEED: return parse_seed(optarg, parsed, error);
    case HOUSES: return parse_number("--houses", optarg, 1, SETTLE_MAX_HOUSES, &parsed->houses, error);
    case VILLAGES: return parse_number("--villages", optarg, 1, MAX_VILLAGES, &parsed->villages, error);
    case THREADS: return parse_number("--threads", optarg, 1, SETTLE_MAX_THREADS, &parsed->threads, error);
    case SEARCH: return parse_search(optarg, parsed, error);
    case EFFORT: return parse_effort(optarg, &parsed->effort, error);
    case SEA_LEVEL:
        parsed->has_sea_level = true;
        return parse_number("--sea-level", optarg, SETTLE_MIN_Y, SETTLE_MAX_Y, &parsed->sea_level, error);
    case NAME: return looks_add_name(optarg, parsed, error);
    case STYLE: parsed->style = looks_tidy_id(optarg); return true;
    case HEIGHT_RANGE: return parse_height_range(optarg, parsed, error);
    case CONFIG: parsed->config = optarg; return true;
    case MODULES: parsed->modules = optarg; return true;
    case GAME_VERSION:
        return settle_release_find(looks_tidy_id(optarg), &parsed->data_version, error) == SETTLE_OK;
    case FORMAT:
        return (parsed->format = (uint32_t)(1 + names_find(export_format_at, NULL, "format",
                                                           looks_tidy_id(optarg), error)));
    case BUILDING:
        return (parsed->building = 1 + names_find(names_in_array, BUILDINGS, "kind of building",
                                                  looks_tidy_id(optarg), error));
    case WITHOUT: return looks_omit_layers(optarg, parsed, error);
    case BIOME: parsed->biome = looks_tidy_id(optarg); return true;
    case DIMENSION: parsed->dimension = optarg; return true;
    case PREVIEW: parsed->preview = optarg; return true;
    case WATER: parsed->water = optarg; return true;
    case JSON: parsed->json = true; return true;
    case 'o': parsed->output = optarg; return true;
    case 'h': parsed->command = COMMAND_HELP; return true;
    case VERSION: parsed->command = COMMAND_VERSION; return true;
    case ':': return FAIL(error, false, "%s needs a value", word);
    default:
        if (optopt > 0 && optopt < AREA) return FAIL(error, false, "there is no option -%c", optopt);
        if (optopt) return FAIL(error, false, "%.*s takes no value", (int)strcspn(word, "="), word);
        return FAIL(error, false, "there is no option %s", word);
    }
}

static bool ends_with(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) && !strcasecmp(text + strlen(text) - strlen(ending), ending);
}

/* A slip of the keyboard must not put a picture in place of the heightmap. */
static bool is_same_file(const char *first, const char *second) {
    return first && second && host_is_same_file(first, second);
}

static bool check_source(arguments *parsed, settle_error *error) {
    struct stat status;
    const char *source = parsed->source;
    bool is_folder = source && !stat(source, &status) && S_ISDIR(status.st_mode);
    parsed->is_game = source && !is_folder && gdmc_is_address(source);
    parsed->is_heightmap = source && !is_folder && !parsed->is_game && ends_with(source, ".png");
    static const char *const PICTURES[] = {".jpg", ".jpeg", ".tif", ".tiff", ".bmp", NULL};
    for (const char *const *ending = PICTURES; source && !is_folder && *ending; ending++)
        if (ends_with(source, *ending))
            return FAIL(error, false, "a heightmap must be a PNG, and %s is not", source);
    if (parsed->is_heightmap && parsed->command == COMMAND_BUILD)
        return FAIL(error, false, "build needs a world, and %s is a heightmap; try export", source);
    if (parsed->is_heightmap && parsed->command == COMMAND_UNDO)
        return FAIL(error, false, "undo needs a world, and %s is a heightmap", source);
    if (!parsed->is_heightmap && (parsed->water || parsed->has_sea_level || parsed->has_height_range))
        return FAIL(error, false, "--water, --sea-level and --height-range are for a heightmap");
    if (parsed->water && parsed->has_sea_level)
        return FAIL(error, false, "give --water or --sea-level, not both");
    if (parsed->biome && source && !parsed->is_heightmap)
        return FAIL(error, false,
                    "--biome is for a heightmap, a building or the demo; for a world, try --style");
    if (parsed->name_count > parsed->villages)
        return FAIL(error, false, "--name is given %d times, but --villages is %d", parsed->name_count,
                    parsed->villages);
    if (parsed->dimension && (parsed->is_heightmap || !source))
        return FAIL(error, false, "--dimension is for a world");
    return true;
}

static bool check_outputs(const arguments *parsed, settle_error *error) {
    if (parsed->command == COMMAND_EXPORT) {
        settle_export_options options;
        settle_export_options_init(&options, sizeof options);
        options.format = parsed->format;
        if (!parsed->output) return FAIL(error, false, "export needs -o FILE, such as -o village.schem");
        if (settle_export_options_check(&options, parsed->output, error) != SETTLE_OK) return false;
        if (is_same_file(parsed->output, parsed->source) || is_same_file(parsed->output, parsed->water) ||
            is_same_file(parsed->output, parsed->config))
            return FAIL(error, false, "-o would overwrite %s, which is an input", parsed->output);
        if (!export_accepts_output(parsed, error)) return false;
    } else if (parsed->format || parsed->building) {
        return FAIL(error, false, "--format and --building are for export");
    } else if ((parsed->output || parsed->data_version) && parsed->command != COMMAND_DEMO) {
        return FAIL(error, false, "-o and --game-version are for demo and export");
    }
    if (parsed->building &&
        (parsed->has_area || parsed->houses || parsed->villages > 1 || parsed->name_count))
        return FAIL(error, false,
                    "--building makes one building, with no --area, --houses, --villages or --name");
    if (parsed->preview && !ends_with(parsed->preview, ".png"))
        return FAIL(error, false, "--preview writes .png files, and %s is not one", parsed->preview);
    if (is_same_file(parsed->preview, parsed->source) || is_same_file(parsed->preview, parsed->water))
        return FAIL(error, false, "--preview would overwrite %s, which is an input", parsed->preview);
    return true;
}

static bool parse_operands(int count, char **words, arguments *parsed, settle_error *error) {
    if (!count) return FAIL(error, false, "give a command: demo, plan, build, export, undo or config");
    while (strcmp(words[0], COMMANDS[parsed->command]) != 0)
        if (parsed->command++ == COMMAND_HELP)
            return FAIL(error, false,
                        "there is no command '%s'; there are demo, plan, build, export, undo and config",
                        words[0]);
    if (parsed->command == COMMAND_HELP) return true;
    int wanted =
        parsed->command == COMMAND_DEMO || parsed->command == COMMAND_CONFIG || parsed->building ? 1 : 2;
    if (parsed->building && count > 1)
        return FAIL(error, false, "--building takes no world or heightmap; name its land with --biome");
    if (count < wanted || !*words[wanted - 1])
        return FAIL(error, false, "%s needs a world folder%s", words[0],
                    changes_world(parsed) ? "" : " or a heightmap");
    if (count > wanted)
        return FAIL(error, false, "'%s' is one argument too many; quote a path or a name that has spaces",
                    words[wanted]);
    if (wanted == 2) parsed->source = words[1];
    return check_source(parsed, error) && check_outputs(parsed, error);
}

bool arguments_parse(int count, char **words, arguments *parsed, settle_error *error) {
    long processors = host_count_processors();
    *parsed = (arguments){.program = words[0], .villages = 1};
    parsed->threads = processors < 1                    ? 1
                      : processors > SETTLE_MAX_THREADS ? SETTLE_MAX_THREADS
                                                        : (int)processors;
    bool shapes_village = false;
    for (int option; (option = getopt_long(count, words, ":o:h", OPTIONS, NULL)) != -1;) {
        /* getopt would read -houses as -h and more. */
        if (option == 'h' && optind < count && !strncmp(words[optind], "-h", 2) && words[optind][2] &&
            strcmp(words[optind], "-help") != 0)
            return FAIL(error, false, "there is no option %s; long options start with two dashes",
                        words[optind]);
        if (!parse_option(option, words, parsed, error)) return false;
        if (parsed->command != COMMAND_DEMO) return true;
        shapes_village |= option != JSON && option != THREADS && option != DIMENSION;
    }
    if (!parse_operands(count - optind, words + optind, parsed, error)) return false;
    return parsed->command != COMMAND_UNDO || !shapes_village ||
           FAIL(error, false,
                "undo takes back the whole of the last build; its options are --dimension, --threads and "
                "--json");
}
