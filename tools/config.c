#include "config.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "json.h"
#include "looks.h"
#include "modules.h"
#include "names.h"
#include "text_file.h"

typedef enum { WHOLE, LARGE, REAL, METHOD } figure_type;

typedef struct {
    const char *name;
    size_t offset; /* In the settings. */
    figure_type type;
} figure;

#define COST(name, type) \
    { #name, offsetof(settings, cost.name), type }
#define SEARCH(name, type) \
    { #name, offsetof(settings, search.name), type }

static const figure COST_FIGURES[] = {
    COST(house_side, WHOLE),   COST(worship_side, WHOLE),   COST(gap, WHOLE),  COST(wet_earthwork, WHOLE),
    COST(wet_corners, WHOLE),  COST(quiet_radius, WHOLE),   COST(climb, REAL), COST(lof_neighbours, WHOLE),
    COST(lof_threshold, REAL), COST(lof_least_reach, REAL), {NULL, 0, 0}};
static const figure SEARCH_FIGURES[] = {SEARCH(method, METHOD),
                                        SEARCH(effort, REAL),
                                        SEARCH(population, WHOLE),
                                        SEARCH(generations, WHOLE),
                                        SEARCH(tournament, WHOLE),
                                        SEARCH(crossover, REAL),
                                        SEARCH(elite, WHOLE),
                                        SEARCH(mutation, REAL),
                                        SEARCH(temperature, REAL),
                                        SEARCH(moves, LARGE),
                                        {NULL, 0, 0}};

settle_status config_blame(const char *key, settle_status status, settle_error *error) {
    if (status == SETTLE_OK) return status;
    /* A path so far is one word and a colon. */
    settle_error cause = *error;
    bool has_path = cause.message[strcspn(cause.message, " ") - 1] == ':';
    return FAIL(error, status, "%.100s%s%.900s", key, has_path ? "." : ": ", cause.message);
}

settle_status config_expect(bool is_right, const char *words, settle_error *error) {
    return is_right ? SETTLE_OK : FAIL(error, SETTLE_ERROR_ARGUMENT, "expected %s", words);
}

static bool is_whole(json_t *value, int least, int most) {
    double number = json_number_value(value);
    return json_is_number(value) && number == floor(number) && number >= least && number <= most;
}

static const char *figure_name(const void *figures, uint32_t index) {
    return ((const figure *)figures)[index].name;
}

static settle_status read_figure(settings *chosen, const figure *known, json_t *value, settle_error *error) {
    void *field = (char *)chosen + known->offset;
    double number = json_number_value(value);
    if (known->type == METHOD) {
        TRY(config_expect(json_is_string(value), "\"memetic\" or \"classic\"", error));
        number = names_find(names_in_array, SEARCH_METHODS, "method", json_string_value(value), error);
        if (number < 0) return SETTLE_ERROR_ARGUMENT;
    } else if (known->type == REAL) {
        TRY(config_expect(json_is_number(value), "a number, without quotes", error));
    } else {
        TRY(config_expect(is_whole(value, 0, INT32_MAX), "a whole number from 0 up, without quotes", error));
    }
    if (known->type == REAL)
        *(double *)field = number;
    else if (known->type == LARGE)
        *(uint64_t *)field = (uint64_t)number;
    else
        *(uint32_t *)field = (uint32_t)number;
    return SETTLE_OK;
}

static settle_status read_figures(settings *chosen, const figure *figures, json_t *section,
                                  settle_error *error) {
    TRY(config_expect(json_is_object(section), "an object", error));
    const char *key;
    json_t *value;
    json_object_foreach (section, key, value) {
        int index = names_find(figure_name, figures, "figure", key, error);
        TRY(index < 0 ? SETTLE_ERROR_ARGUMENT
                      : config_blame(key, read_figure(chosen, &figures[index], value, error), error));
    }
    return SETTLE_OK;
}

static settle_status read_cost(settings *chosen, json_t *section, settle_error *error) {
    TRY(read_figures(chosen, COST_FIGURES, section, error));
    if (chosen->cost.house_side < SETTLE_HOUSE_SIDE || chosen->cost.worship_side < SETTLE_WORSHIP_SIDE)
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "the buildings need a house_side of at least %d, and a worship_side of %d",
                    SETTLE_HOUSE_SIDE, SETTLE_WORSHIP_SIDE);
    settle_fitness *trial;
    TRY(settle_fitness_create(chosen->speck, &chosen->cost, &trial, error));
    settle_fitness_free(trial);
    return SETTLE_OK;
}

static settle_status read_search(settings *chosen, json_t *section, settle_error *error) {
    TRY(read_figures(chosen, SEARCH_FIGURES, section, error));
    settle_search *trial;
    TRY(settle_search_create(chosen->usual, 1, 0, &chosen->search, &trial, error));
    settle_search_free(trial);
    return SETTLE_OK;
}

static const char *term_name(const void *fitness, uint32_t index) {
    return settle_fitness_get_term_name(fitness, index);
}

static settle_status read_weights(settings *chosen, json_t *section, settle_error *error) {
    TRY(config_expect(json_is_object(section), "an object", error));
    const char *key;
    json_t *value;
    json_object_foreach (section, key, value) {
        int term = names_find(term_name, chosen->usual, "term", key, error);
        if (term < 0) return SETTLE_ERROR_ARGUMENT;
        TRY(config_blame(key, config_expect(json_is_number(value), "a number, without quotes", error),
                         error));
        chosen->weights[term] = json_number_value(value);
        settle_fitness *trial;
        settle_status status = settings_make_fitness(chosen, chosen->speck, &trial, error);
        settle_fitness_free(trial);
        TRY(config_blame(key, status, error));
    }
    return SETTLE_OK;
}

static settle_status read_layers(settings *chosen, json_t *section, settle_error *error) {
    TRY(config_expect(json_is_object(section), "an object", error));
    const char *key;
    json_t *value;
    json_object_foreach (section, key, value) {
        int bit = names_find(names_in_array, LAYERS, "layer", key, error);
        if (bit < 0) return SETTLE_ERROR_ARGUMENT;
        TRY(config_blame(key, config_expect(json_is_boolean(value), "true or false, without quotes", error),
                         error));
        chosen->omitted |= (uint32_t)json_is_false(value) << bit;
    }
    return SETTLE_OK;
}

static settle_status read_houses(settings *chosen, json_t *value, settle_error *error) {
    if (!is_whole(value, 1, SETTLE_MAX_HOUSES))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "expected a whole number from 1 to %d", SETTLE_MAX_HOUSES);
    chosen->houses = (uint32_t)json_number_value(value);
    return SETTLE_OK;
}

static const char *style_name(const void *palettes, uint32_t index) {
    return settle_palettes_get_style_name(palettes, index);
}

static settle_status read_style(settings *chosen, json_t *value, settle_error *error) {
    TRY(config_expect(json_is_string(value), "a name, or null", error));
    int index = names_find(style_name, chosen->palettes, "style", json_string_value(value), error);
    chosen->style = style_name(chosen->palettes, (uint32_t)index);
    return index < 0 ? SETTLE_ERROR_ARGUMENT : SETTLE_OK;
}

static settle_status read_palettes(settings *chosen, json_t *section, settle_error *error) {
    return config_read_palettes(chosen->palettes, section, error);
}

/* The folder itself has been read by now, as the rest may name its styles. */
static settle_status check_modules(settings *chosen, json_t *value, settle_error *error) {
    (void)chosen;
    return config_expect(json_is_string(value), "a folder, or null", error);
}

typedef struct {
    const char *name;
    settle_status (*read)(settings *chosen, json_t *value, settle_error *error);
} setting;

static const setting SECTIONS[] = {
    {"houses", read_houses},   {"style", read_style},       {"modules", check_modules},
    {"weights", read_weights}, {"cost", read_cost},         {"search", read_search},
    {"layers", read_layers},   {"palettes", read_palettes}, {NULL, NULL}};

static const char *section_name(const void *sections, uint32_t index) {
    return ((const setting *)sections)[index].name;
}

static settle_status read_sections(settings *chosen, settle_error *error) {
    TRY(config_expect(json_is_object(chosen->file), "an object, as 'settle config' prints", error));
    const char *key;
    json_t *value;
    json_object_foreach (chosen->file, key, value) {
        int index = names_find(section_name, SECTIONS, "setting", key, error);
        if (index < 0) return SETTLE_ERROR_ARGUMENT;
        if (!json_is_null(value)) TRY(config_blame(key, SECTIONS[index].read(chosen, value, error), error));
    }
    return SETTLE_OK;
}

static settle_status parse(settings *chosen, const char *path, settle_error *error) {
    char *text;
    settle_status status = text_file_read(path, &text, error);
    json_error_t fault;
    if (status == SETTLE_OK && !(chosen->file = json_loads(text, JSON_REJECT_DUPLICATES, &fault)))
        status = FAIL(error, SETTLE_ERROR_DAMAGED, "%s, line %d: this is not JSON: %s", path, fault.line,
                      fault.text);
    free(text);
    return status;
}

/* A folder that a file names is found from that file's own. */
static settle_status load_modules_beside(settings *chosen, const char *path, const char *folder,
                                         settle_error *error) {
    int length = (int)strlen(path);
    while (length && !strchr("/\\", path[length - 1])) length--;
    bool is_whole_path = *folder && (strchr("/\\", *folder) || folder[1] == ':');
    char whole[LONGEST_PATH];
    snprintf(whole, sizeof whole, "%.*s%s", is_whole_path ? 0 : length, path, folder);
    return modules_load(whole, chosen->palettes, error);
}

settle_status config_read(settings *chosen, const char *path, const char *modules, settle_error *error) {
    if (modules) TRY(modules_load(modules, chosen->palettes, error));
    if (!path) return SETTLE_OK;
    TRY(parse(chosen, path, error));
    const char *named = json_string_value(json_object_get(chosen->file, "modules"));
    if (named && !modules) TRY(load_modules_beside(chosen, path, named, error));
    settle_status status = read_sections(chosen, error);
    settle_error cause = *error;
    return status == SETTLE_OK ? status : FAIL(error, status, "%.300s: %.700s", path, cause.message);
}

static json_t *describe_figures(const settings *chosen, const figure *figures) {
    json_t *section = json_object();
    for (const figure *known = figures; known->name; known++) {
        const void *field = (const char *)chosen + known->offset;
        double number = known->type == REAL    ? *(const double *)field
                        : known->type == LARGE ? (double)*(const uint64_t *)field
                                               : *(const uint32_t *)field;
        section =
            json_put(section, known->name,
                     known->type == METHOD ? json_string(SEARCH_METHODS[(int)number]) : json_number(number));
    }
    return section;
}

settle_status config_print(const settings *chosen, const char *modules, settle_error *error) {
    json_t *weights = json_object(), *layers = json_object(),
           *palettes = json_incref(json_object_get(chosen->file, "palettes"));
    for (uint32_t term = 0; term < SETTLE_TERM_COUNT; term++)
        weights = json_put(weights, term_name(chosen->usual, term), json_number(chosen->weights[term]));
    for (int bit = 0; LAYERS[bit]; bit++)
        layers = json_put(layers, LAYERS[bit], json_boolean(!(chosen->omitted >> bit & 1)));
    if (!palettes) {
        palettes = json_pack("{s{s{}}}", "all", "swaps");
        for (uint32_t i = 0; i < settle_palettes_count(chosen->palettes); i++)
            palettes = json_put(palettes, settle_palettes_get_name(chosen->palettes, i), json_object());
    }
    if (!modules) modules = json_string_value(json_object_get(chosen->file, "modules"));
    return json_print(
        json_pack("{si ss? ss? so so so so so}", "houses", (int)chosen->houses, "style", chosen->style,
                  "modules", modules, "weights", weights, "cost", describe_figures(chosen, COST_FIGURES),
                  "search", describe_figures(chosen, SEARCH_FIGURES), "layers", layers, "palettes", palettes),
        JSON_INDENT(2), error);
}
