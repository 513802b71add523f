// A saved walk's file, which other copies of the program may be using too.
#pragma once

#include "game/save/snapshot.h"

// Sets `snapshot` to NULL if there is no such file, which is no error.
bool save_file_load(const char *path, Snapshot **snapshot, GError **error);

// Merges into the snapshot what others have saved since `base`, and replaces the file with it.
// A file that cannot be read is left as it is, and that is an error. One that belongs to another
// map is renamed, to be found if that map returns.
bool save_file_store(const char *path, Snapshot *snapshot, const Logbook *base, GError **error);

// Gives a save another name. A file that has that name is renamed first.
bool save_file_move(const char *from, const char *to, GError **error);
