/* Everything that the library asks of the file system. Paths are UTF-8, and name files in every message. */
#ifndef STL_FILE_H
#define STL_FILE_H

#include <settle/base.h>

#include "block/text.h"
#include "format/bytes.h"
#include "format/path.h"

typedef enum { PATH_ABSENT, PATH_FILE, PATH_FOLDER } path_kind;

/* Looks at `name` in a folder, or with NULL at the folder itself. */
path_kind stl_path_kind(const char *folder, const char *name);

/* The absolute path, with no links in it. The file must exist. */
bool stl_path_resolve(const char *path, path_text *real);

/* A folder that does not exist is empty. */
typedef settle_status (*name_fn)(void *context, const char *name, settle_error *error);
settle_status stl_folder_list(const char *folder, name_fn visit, void *context, settle_error *error);

/* A file open for reading, which threads may share. One that does not exist reads as empty. */
typedef struct {
    char *path;
    int descriptor;
    uint64_t size;
} input_file;

/* Close the file whether or not this succeeds. */
settle_status stl_file_open(input_file *file, const char *path, settle_error *error);
void stl_file_close(input_file *file);

/* Replaces what is in `out`. The range must lie in the file. */
settle_status stl_file_read(const input_file *file, uint64_t offset, size_t size, byte_buffer *out,
                            settle_error *error);

/* Opens, reads and closes. A file above the limit is not supported. */
settle_status stl_file_read_whole(const char *path, size_t limit, byte_buffer *out, settle_error *error);

#define TEMPORARY_SUFFIX ".settle-new"

/* New contents for files, written beside them until all are safely on disk. It starts zeroed. */
typedef struct {
    char *path;
    char *temporary; /* NULL to delete the file. */
} staged_file;

typedef struct {
    LIST(staged_file) files;
    char *new_folder; /* Usually NULL. It goes again unless a file is put in it. */
    size_t placed;    /* After finishing, how many took effect. */
} staging;

/* With NULL contents, the file is to be deleted. It takes the owner and mode of `model`, if that exists. */
settle_status stl_stage_file(staging *stage, const char *path, const char *model, const byte_buffer *contents,
                             settle_error *error);

/* Makes the one folder that a stage may lack. */
settle_status stl_stage_folder(staging *stage, const char *path, settle_error *error);

/* If `status` is a success, puts the files in place in the order staged. Frees the stage either way. */
settle_status stl_stage_finish(staging *stage, settle_status status, settle_error *error);

/* Deletes what a stage that never finished has left in a folder. */
settle_status stl_stage_sweep(const char *folder, settle_error *error);

/* These two last through a power cut. The folder may exist already, and `to` is NULL to delete the file. */
settle_status stl_folder_make(const char *path, settle_error *error);
settle_status stl_file_rename(const char *from, const char *to, settle_error *error);

void stl_folder_remove_if_empty(const char *path);

/* Keeps the game, and other runs of this library, out of a world. It starts zeroed. */
typedef struct {
    int descriptors[2];
    int count;
    bool made_file; /* There was no session.lock, so it goes again on release. */
} world_lock;

settle_status stl_lock_take(world_lock *lock, const char *folder, settle_error *error);
void stl_lock_release(world_lock *lock);

#endif
