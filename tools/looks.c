#include "looks.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "failure.h"
#include "names.h"

const char *const LAYERS[] = {"paths",     "market", "gardens", "farms", "animals",
                              "villagers", "goods",  "story",   NULL};

static const char *biome_name(const void *palettes, uint32_t index) {
    return settle_palettes_get_biome_name(palettes, index);
}

bool looks_know_biome(const settle_palettes *palettes, const char *name, settle_error *error) {
    static const char OWN[] = "minecraft:";
    if (!strncmp(name, OWN, strlen(OWN))) name += strlen(OWN);
    if (strchr(name, ':')) return true;
    int index = names_find(biome_name, palettes, "biome", name, error);
    return index >= 0 && (!strcmp(name, biome_name(palettes, (uint32_t)index)) ||
                          FAIL(error, false, "the biome '%.60s' must be in lower case", name));
}

char *looks_tidy_id(char *text) {
    while (isspace((unsigned char)*text)) text++;
    for (char *end = text + strlen(text); end > text && isspace((unsigned char)end[-1]);) *--end = '\0';
    for (char *letter = text; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '_' : tolower((unsigned char)*letter));
    return text;
}

bool looks_add_name(const char *text, arguments *parsed, settle_error *error) {
    if (parsed->name_count == MAX_VILLAGES)
        return FAIL(error, false, "--name is given more than %d times", MAX_VILLAGES);
    parsed->names[parsed->name_count++] = text;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.name = text;
    return settle_village_options_check(&options, error) == SETTLE_OK;
}

bool looks_omit_layers(char *text, arguments *parsed, settle_error *error) {
    static const char GAPS[] = ", \t\r\n";
    if (!text[strspn(text, GAPS)]) return FAIL(error, false, "--without needs a layer");
    for (const char *word = strtok(text, GAPS); word; word = strtok(NULL, GAPS)) {
        unsigned bit = 0;
        while (LAYERS[bit] && strcasecmp(word, LAYERS[bit]) != 0) bit++;
        if (!LAYERS[bit] && strcasecmp(word, "all") != 0)
            return FAIL(error, false,
                        "--without takes paths, market, gardens, farms, animals, villagers, goods, story or "
                        "all, not '%s'",
                        word);
        parsed->omitted |= LAYERS[bit] ? 1U << bit : SETTLE_LAYER_ALL;
    }
    return true;
}
