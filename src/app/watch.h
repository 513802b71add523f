// Notices when a map, or a file that it depends on, has been saved again. It polls by path, so it
// does not matter how an editor replaces a file, nor on what file system.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Watch Watch;

// Make it before loading the map, so that no save can fall between the two.
Watch *watch_new(const char *map_path);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

// Call with Dungeon.companions after each load that succeeds. They need not exist yet.
void watch_set_companions(Watch *watch, const GPtrArray *paths);

// True once for each change, when the writer seems to have finished. It looks at most ten times a
// second, so call it every frame, or at least five times a second.
bool watch_poll(Watch *watch, int64_t now_ms);
