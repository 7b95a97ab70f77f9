#include "area.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "failure.h"

/* The game's debug screen puts slashes between x, y and z. */
static const char SEPARATORS[] = ",/ \t\r\n", BLANKS[] = " \t\r\n";

enum { WITHOUT_Y = 4, WITH_Y = 6 };

typedef struct {
    double values[WITH_Y];
    int count;
    int until_angles; /* In a command, the numbers still to come before its yaw and pitch. */
    bool wants_more;  /* After a comma or a slash. */
} number_list;

/* Passes over what the game puts round a position when it shows one, or copies one as a command. */
static const char *skip_label(const char *text, number_list *list) {
    static const char *const LABELS[] = {"XYZ:", "Block:"};
    static const char COMMAND[] = "/execute in ", TELEPORT[] = " run tp @s ";
    for (size_t i = 0; i < sizeof LABELS / sizeof *LABELS; i++)
        if (!strncmp(text, LABELS[i], strlen(LABELS[i]))) return text + strlen(LABELS[i]);
    if (strncmp(text, COMMAND, strlen(COMMAND)) != 0 || !strstr(text, TELEPORT)) return text;
    list->until_angles = 3;
    return strstr(text, TELEPORT) + strlen(TELEPORT);
}

/* Returns false, and leaves the list alone, unless the word is all numbers and they fit. */
static bool add_numbers(number_list *list, const char *word) {
    number_list longer = *list;
    for (const char *next = word + strspn(word, BLANKS); *next; next += strspn(next, BLANKS)) {
        const char *start = next;
        next = skip_label(start, &longer);
        if (next != start) continue;
        char *end;
        double value = strtod(next, &end);
        bool separates = *next == ',' || *next == '/';
        if (separates ? longer.wants_more || !longer.count
                      : end == next || !strchr(SEPARATORS, *end) || longer.count == WITH_Y)
            return false;
        if (!separates) longer.values[longer.count++] = floor(value);
        if (!separates && longer.until_angles && !--longer.until_angles)
            for (int angle = 0; angle < 2; angle++) strtod(end, &end);
        longer.wants_more = separates;
        next = separates ? next + 1 : end;
    }
    *list = longer;
    return true;
}

static bool is_complete(const number_list *list) {
    return !list->wants_more && (list->count == WITHOUT_Y || list->count == WITH_Y);
}

bool area_parse(const char *value, char *const *rest, int *taken, settle_area *area, settle_error *error) {
    number_list list = {.count = 0};
    *taken = 0;
    if (add_numbers(&list, value) && !is_complete(&list)) {
        number_list longer = list;
        for (int i = 0; rest[i] && add_numbers(&longer, rest[i]); i++)
            if (is_complete(&longer)) {
                list = longer;
                *taken = i + 1;
            }
    }
    if (!is_complete(&list))
        return FAIL(error, false,
                    "--area takes four numbers, X0,Z0,X1,Z1, or two positions of three; not '%s'", value);
    const double *first = list.values, *second = first + list.count / 2;
    int z = list.count / 2 - 1;
    for (int i = 0; i < list.count; i++)
        if (!(fabs(list.values[i]) <= SETTLE_MAX_COORDINATE))
            return FAIL(error, false, "--area %s reaches past the world border, at %d", value,
                        SETTLE_MAX_COORDINATE);
    *area = (settle_area){(int32_t)fmin(first[0], second[0]), (int32_t)fmin(first[z], second[z]),
                          (int32_t)fmax(first[0], second[0]), (int32_t)fmax(first[z], second[z])};
    return true;
}
