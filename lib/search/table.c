#include "search/table.h"

#include "base/parallel.h"

enum { ROWS_IN_A_JOB = 32 };

bool stl_table_open(site_table *table, const settle_fitness *fitness, int side) {
    settle_area corners = fitness->terrain->area;
    corners.x1 -= side - 1;
    corners.z1 -= side - 1;
    *table = (site_table){
        fitness, side, corners, max_int(area_width(corners), 0), max_int(area_depth(corners), 0), NULL};
    /* One entry more, so that even an empty table has one to read. */
    table->entries = calloc((size_t)table->width * (size_t)table->depth + 1, sizeof *table->entries);
    return table->entries;
}

void stl_table_close(site_table *table) {
    free(table->entries);
}

INLINE void enter(const plot_row *row, int count, site_entry *restrict entries) {
    for (int i = 0; i < count; i++) {
        site_entry entry = (site_entry)(min_int(row->earthwork[i], MOST_EARTHWORK) + 1) << LEVEL_BITS |
                           (site_entry)(row->level[i] - SETTLE_MIN_Y) | (site_entry)row->drowned[i] << 31;
        entries[i] = row->outside[i] ? OUTSIDE_SITE : entry;
    }
}

KERNEL(enter, (const plot_row *row, int count, site_entry *entries), (row, count, entries));

void stl_table_fill_row(site_table *table, int x, int z) {
    int count = min_int(ROW_SITES, table->width);
    /* The last row overlaps the one before, to be a full one. */
    x = table->corners.x0 + min_int((x - table->corners.x0) / ROW_SITES * ROW_SITES, table->width - count);
    plot_row row;
    stl_plot_survey_row(table->fitness, x, z, table->side, count, &row);
    enter_on[table->fitness->instructions](&row, count, &table->entries[area_index(table->corners, x, z)]);
}

static settle_status fill_band(void *context, size_t band, unsigned worker, settle_error *error) {
    (void)worker, (void)error;
    site_table *table = context;
    int first = table->corners.z0 + (int)band * ROWS_IN_A_JOB;
    for (int z = first; z < first + ROWS_IN_A_JOB && z <= table->corners.z1; z++)
        for (int x = table->corners.x0; x <= table->corners.x1; x += ROW_SITES)
            stl_table_fill_row(table, x, z);
    return SETTLE_OK;
}

void stl_table_fill(site_table *table, unsigned threads) {
    stl_parallel_run((size_t)(table->depth + ROWS_IN_A_JOB - 1) / ROWS_IN_A_JOB, threads, fill_band, table,
                     NULL);
}
