#include "looks.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "failure.h"

/* In the order of their bits. */
static const char *const LAYERS[] = {"paths",     "market", "gardens", "farms", "animals",
                                     "villagers", "goods",  "story",   NULL};

static bool is_buildable(const char *name, const char *style, settle_error *error) {
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.name = name;
    options.style = style;
    return settle_village_options_check(&options, error) == SETTLE_OK;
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
    return is_buildable(text, NULL, error);
}

bool looks_set_style(char *text, arguments *parsed, settle_error *error) {
    parsed->style = looks_tidy_id(text);
    return is_buildable(NULL, parsed->style, error);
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
