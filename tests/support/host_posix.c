#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for nftw(). */

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/host.h"

bool host_make_scratch(path_text *path) {
    const char *parent = getenv("TMPDIR");
    *path = stl_path("%s/settle-test-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(path->text);
}

FILE *host_create_file(const char *path) {
    return fopen(path, "wb");
}

bool host_enter_folder(const char *path) {
    return chdir(path) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_tree(const char *path) {
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
