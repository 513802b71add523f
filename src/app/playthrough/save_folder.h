// The user's folder of saves, and how the files in it are named.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SaveSlot {
    char *path;    // of the save, which need not exist
    char *map_uri; // NULL for a bundled dungeon
} SaveSlot;

void save_slot_clear(SaveSlot *slot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SaveSlot, save_slot_clear)

// A walk made with --reveal has a save of its own.
SaveSlot save_folder_slot(const char *map_path, bool reveal);

// The paths of all other saves of the slot's kind: ordinary, or --reveal.
GPtrArray *save_folder_list_others(const SaveSlot *slot);

typedef enum SaveOrigin {
    SAVE_OF_SAME_PATH,
    SAVE_OF_SAME_FILE_NAME, // in another folder
    SAVE_OF_OTHER_FILE,
} SaveOrigin;

// What a save's file name shows of its map, compared with the slot's map.
SaveOrigin save_folder_origin(const SaveSlot *slot, const char *save_path);
