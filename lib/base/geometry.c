#include "base/geometry.h"

#include "base/error.h"

/* Boxes drawn around a village may reach this far past the world's limits. */
enum { OVERHANG = 1024 };

static settle_status check_span(const char *axis, int32_t low, int32_t high, int32_t least, int32_t most,
                                settle_error *error) {
    TRY(check_range(axis, low, least, most, error));
    TRY(check_range(axis, high, least, most, error));
    if (low > high)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s runs backward, from %d to %d", axis, low, high);
    return SETTLE_OK;
}

settle_status stl_area_check(const settle_area *area, settle_error *error) {
    REQUIRE(area, error);
    TRY(check_span("the area's x", area->x0, area->x1, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE, error));
    TRY(check_span("the area's z", area->z0, area->z1, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE, error));
    if (area_width(*area) > SETTLE_MAX_SIDE || area_depth(*area) > SETTLE_MAX_SIDE)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the area is %d by %d blocks, and the limit is %d a side",
                    area_width(*area), area_depth(*area), SETTLE_MAX_SIDE);
    return SETTLE_OK;
}

settle_status stl_box_check(const settle_box *box, double most_blocks, settle_error *error) {
    REQUIRE(box, error);
    int reach = SETTLE_MAX_COORDINATE + OVERHANG;
    TRY(check_span("the box's x", box->min.x, box->max.x, -reach, reach, error));
    TRY(check_span("the box's y", box->min.y, box->max.y, SETTLE_MIN_Y - OVERHANG, SETTLE_MAX_Y + OVERHANG,
                   error));
    TRY(check_span("the box's z", box->min.z, box->max.z, -reach, reach, error));
    int width = area_width(box_area(box)), depth = area_depth(box_area(box));
    if ((double)width * depth * box_height(box) > most_blocks)
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "the box is %d by %d by %d blocks, and the limit is %.0f in all", width, box_height(box),
                    depth, most_blocks);
    return SETTLE_OK;
}
