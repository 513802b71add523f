// A saved walk's file, which other copies of the program may be using too.
#pragma once

#include "game/save/snapshot.h"
#include "platform/file_lock.h"

#define SAVE_EARLIER_PREFIX "earlier-"

// Sets `snapshot` to NULL if there is no such file, which is no error.
bool save_file_load(const char *path, Snapshot **snapshot, GError **error);

// The save without its levels, or NULL if it is missing or cannot be read.
Snapshot *save_file_load_header(const char *path);

// Merges into the snapshot what others have saved since `base`, and replaces the file with it.
// A file that cannot be read is left as it is, and that is an error. One that belongs to another
// map is renamed, to be found if that map returns.
bool save_file_store(const char *path, Snapshot *snapshot, const Logbook *base, GError **error);

// Locks the folder that holds `path`. Hold the lock while calling the functions below.
FileLock *save_file_lock(const char *path, GError **error);

// Replaces the file, without merging.
bool save_file_write(const char *path, const Snapshot *snapshot, GError **error);

// Renames the file to earlier-N-NAME, and returns that path. Free it with g_free.
char *save_file_set_aside(const char *path, GError **error);

// Copies the file to earlier-N-NAME.bak, which no search for a save reads.
bool save_file_back_up(const char *path, GError **error);
