/* The signposts and lamps along a road. */
#include <stdio.h>

#include "base/error.h"
#include "land/props.h"
#include "life/signs.h"
#include "road/roadworks.h"

/* In columns of the course. */
enum {
    LAMP_SPACING = 28,
    SIGNPOST_SPACING = 200,
    FIRST_SIGNPOST = 5,
    OUTSKIRTS = 24,
    BEARING = 6,
    REACH = 4
};

enum { ROUNDING = 10, FOOTER_SIZE = 32 };

/* By the first of so many columns that has room beside it. */
static bool add_beside(roadworks *works, const char *name, int index, int heading, int tries) {
    for (; tries-- > 0 && index >= 0 && index < (int)works->course.count; index += heading) {
        wish wanted = {step(works->course.items[index], DOWN),
                       REACH,
                       1,
                       .fells_trees = true,
                       .fronts_paving = true,
                       .shuns_walls = true};
        random_stream same = random_open(works->site.seed, STREAM_YARDS, 0);
        use_style_of(works, nearer_end(works, wanted.near));
        if (stl_prop_add(&works->site, name, &wanted, &same)) return true;
    }
    return false;
}

static bool is_among_houses(const settle_village *village, settle_position column) {
    for (const settle_plot *plot = village->plots; plot < village->plots + village->plot_count; plot++)
        if (area_holds(area_grow(area_square(plot->x, plot->z, plot->side), REACH), column.x, column.z))
            return true;
    return false;
}

/* One just past the last houses, and another where the road parts from an earlier one, if that is far on. */
static void sign_end(roadworks *works, int end) {
    const settle_position *course = works->course.items;
    int count = (int)works->course.count, heading = end == FROM ? 1 : -1, gate = end == FROM ? 0 : count - 1;
    int out = min_int(FIRST_SIGNPOST, count / 4), fork = 0;
    while (out < min_int(OUTSKIRTS, count / 4) &&
           is_among_houses(works->ends[end].village, course[gate + heading * out]))
        out++;
    while (fork < count && !stl_land_cell(&works->site.map, course[gate + heading * fork])->is_claimed)
        fork++;
    if (!add_beside(works, "signpost", gate + heading * out, heading, count / 2 - out))
        add_beside(works, "signpost", gate + heading * out, -heading, out + 1);
    if (fork > out + OUTSKIRTS && fork + 2 * OUTSKIRTS < count)
        add_beside(works, "signpost", gate + heading * (fork + FIRST_SIGNPOST), heading, OUTSKIRTS);
}

void stl_road_plan_signposts(roadworks *works) {
    int count = (int)works->course.count, stretches = count / SIGNPOST_SPACING;
    for (int end = FROM; end < ENDS; end++) sign_end(works, end);
    for (int i = 1; i < stretches; i++)
        add_beside(works, "signpost", i * count / stretches, 1, SIGNPOST_SPACING / 4);
}

void stl_road_plan_lamps(roadworks *works) {
    int count = (int)works->course.count, stretches = count / LAMP_SPACING;
    for (int i = 1; i < stretches; i++) {
        int index = i * count / stretches;
        if (stl_land_cell(&works->site.map, works->course.items[index])->is_claimed)
            add_beside(works, "lamp", index, 1, LAMP_SPACING / 4);
    }
}

static size_t nearest_column(const position_list *course, settle_position place) {
    size_t nearest = 0;
    for (size_t i = 1; i < course->count; i++)
        if (squared_distance(course->items[i], place) < squared_distance(course->items[nearest], place))
            nearest = i;
    return nearest;
}

/* Such as "<- 240 blocks": the way to one end for someone who reads the sign, and how far its middle is. */
static void write_directions(const roadworks *works, placement sign, int end, char text[FOOTER_SIZE]) {
    const position_list *course = &works->course;
    size_t here = nearest_column(course, sign.origin), last = course->count - 1;
    settle_position behind = course->items[here > BEARING ? here - BEARING : 0],
                    ahead = course->items[here + BEARING < last ? here + BEARING : last];
    direction right = right_of(sign.front);
    bool leads_right = (ahead.x - behind.x) * STEP_X[right] + (ahead.z - behind.z) * STEP_Z[right] > 0;
    double length = stl_road_measure(course, end == TO ? here : 0, end == TO ? last : here) +
                    distance_between(course->items[end == TO ? last : 0], works->ends[end].middle);
    snprintf(text, FOOTER_SIZE, leads_right == (end == TO) ? "%d blocks ->" : "<- %d blocks",
             ROUNDING * (int)(length / ROUNDING + 0.5));
}

static settle_status letter_signpost(roadworks *works, const prop *post, settle_error *error) {
    int end = !nearer_end(works, post->where.origin);
    for (int i = module_size(post->piece); i-- > 0;) {
        module_block block = module_block_at(post->piece, post->where, i);
        if (!is_sign(block.state)) continue;
        char directions[FOOTER_SIZE];
        write_directions(works, post->where, end, directions);
        TRY(stl_sign_letter(&works->site, block.position, works->ends[end].village->name, directions, error));
        end = !end;
    }
    return SETTLE_OK;
}

settle_status stl_road_letter_signposts(roadworks *works, settle_error *error) {
    for (size_t i = 0; i < works->site.props.count; i++)
        TRY(letter_signpost(works, &works->site.props.items[i], error));
    return SETTLE_OK;
}
