// When a map opens, puts its saves in its slots: finds those of a map that was moved or renamed,
// brings them up to date with it, and sets aside any that belong to another map.
#pragma once

#include "formats/format.h"
#include "game/save/snapshot.h"

typedef struct OpenedMap {
    const char *path;
    LoadOptions load; // also used to read a save's former map, to see whether it is still there
    const Dungeon *dungeon;
    const Logbook *logbook; // a new one
} OpenedMap;

// Handles both the ordinary and the --reveal save, so that neither is left behind. Appends to
// `notice` a sentence for each save that is set aside or copied.
bool save_claim(const OpenedMap *map, GString *notice, GError **error);

// The ordinary save as save_claim would leave it, with no file changed or locked. Sets `save` to
// NULL if there is none, which is no error.
bool save_claim_peek(const OpenedMap *map, Snapshot **save, GError **error);

// Whether the save that save_claim would take is version 1, or is still on the grid of 1.0.0.
bool save_claim_is_old(const OpenedMap *map);

// False if save_claim_is_old is sure to be false, which is told without loading the map.
bool save_claim_may_be_old(const char *map_path, LoadOptions load);

// Keeps both saves for a map whose walls have been chosen anew, with nothing moved. The logbooks
// are new ones, for the old walls and the new. A save that cannot be rewritten is left whole.
void save_claim_new_walls(const char *map_path, const Logbook *before, const Logbook *after);
