// One map being played: its walk, and what follows the walk around. Owns the save, the watch on the
// map's files, and the recording.
#pragma once

#include "app/saver.h"
#include "app/walk.h"
#include "app/watch.h"
#include "game/snapshot.h"

// A last say on a dungeon that has loaded, before it replaces the one in play.
typedef struct Approval {
    bool (*check)(void *context, const Dungeon *dungeon, const char *path, GError **error);
    void *context;
} Approval;

typedef struct Visit {
    char *path;
    Options options;
    Walk walk;
    Logbook *logbook;
    Saver *saver;
    Snapshot *players_walk;   // under --reveal, the ordinary save, for its notes; may be NULL
    Snapshot *before_edits;   // the walk before the map was edited, until the player does anything
    uint64_t edited_revision; // of the logbook, after the last of those edits
    Watch *watch;
    GString *recording; // NULL unless --record
    bool recording_unsaved;
    char *problem; // why the map on disk is not the one in play, else NULL
} Visit;

// Whether a walk with these options neither resumes nor is saved. Its notes still are.
bool visit_is_fresh(const Options *options);

// Starts at the beginning; visit_resume then takes up any saved walk.
Visit *visit_open(const Options *options, Approval approval, GError **error);
void visit_free(Visit *visit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visit, visit_free)

// If this fails, the walk goes on from the start.
bool visit_resume(Visit *visit, GError **error);

bool visit_write_recording(Visit *visit, GError **error);

// Writes the save and the recording.
bool visit_flush(Visit *visit, GError **error);

Events visit_apply(Visit *visit, Command command);
void visit_go_to_level(Visit *visit, int level);

typedef enum ReloadResult {
    RELOAD_DONE,      // the walk has moved to the new map
    RELOAD_FAILED,    // `problem` says why
    RELOAD_OTHER_MAP, // the file now holds an unrelated map, which needs a visit of its own
} ReloadResult;

// Reads the map again. The old one is handed back in `retired`, to be cleared once nothing points
// to it.
ReloadResult visit_reload(Visit *visit, Approval approval, Walk *retired);
