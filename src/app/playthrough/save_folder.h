// Finds a map's save among the user's saves, even if the map has been moved or renamed.
#pragma once

#include "formats/format.h"
#include "game/save/logbook.h"

typedef struct SaveSlot {
    char *path;    // of the save, which need not exist
    char *map_uri; // NULL for a bundled dungeon
} SaveSlot;

void save_slot_clear(SaveSlot *slot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SaveSlot, save_slot_clear)

// A walk made with --reveal has a save of its own.
SaveSlot save_folder_slot(const char *map_path, bool reveal);

// If the slot holds no save of the map that `logbook` was made for, moves one there: the likest of
// those whose own map is gone. `load` is for reading such a map, to see whether it is.
bool save_folder_claim(const SaveSlot *slot, const Logbook *logbook, LoadOptions load,
                       GError **error);
