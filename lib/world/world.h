/* An open save. */
#ifndef STL_WORLD_H
#define STL_WORLD_H

#include <settle/world.h>

#include "world/changes.h"
#include "world/dimension.h"
#include "world/level.h"
#include "world/scan.h"

/* The buffers of one thread. */
typedef struct {
    chunk_reader blocks, other;
    byte_buffer draft, entities;
    entry_memory entries;
    settle_error warning; /* Usually empty. */
} workspace;

struct settle_world {
    settle_world_options options;
    path_text folder;
    level_facts level;
    world_lock lock;
    settle_game game;      /* If its dimensions point to it. */
    dimension home;        /* The one asked for. */
    bool names_dimension;  /* It was not just the default. */
    workspace *workspaces; /* One for each thread. */
    int32_t data_version;
    settle_error warning;

    change_set pending;
    settle_status pending_status; /* The first fault in what the sink was given. */
    settle_error pending_fault;

    bool has_undone;
    settle_undo undone;
    kept_list kept;
    path_text undone_dimension, kept_record;
};

/* Fails unless the dimension asked for has a region folder. */
settle_status stl_world_require_terrain(const settle_world *world, settle_error *error);

settle_status stl_world_require_writable(const settle_world *world, settle_error *error);

/* Takes the lock of a dimension that has a world folder of its own, unless it is held. */
settle_status stl_world_lock_dimension(dimension *place, settle_error *error);

/* Rolls back a build or undo that did not finish, if there is one. The world must be locked. */
settle_status stl_world_recover(settle_world *world, settle_error *error);

#endif
