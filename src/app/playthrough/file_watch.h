// Notices when a map, or a file that it depends on, has been saved again. It polls by path, so it
// does not matter how an editor replaces a file, nor on what file system.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct FileWatch FileWatch;

// Make it before loading the map, so that no save can fall between the two.
FileWatch *file_watch_new(const char *map_path);
void file_watch_free(FileWatch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileWatch, file_watch_free)

// Call with Dungeon.companions after each load that succeeds. They need not exist yet.
void file_watch_set_companions(FileWatch *watch, const GPtrArray *paths);

// True once for each change, when the writer seems to have finished. It looks at most ten times a
// second, so call it every frame, or at least five times a second.
bool file_watch_poll(FileWatch *watch, int64_t now_ms);
