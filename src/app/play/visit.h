// One map being played: its walk, and what follows the walk around. Owns the save, the watch on the
// map's files, and the recording.
#pragma once

#include "app/saver.h"
#include "app/walk.h"
#include "app/watch.h"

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
    Saver *saver; // NULL for a fresh walk
    Watch *watch;
    GString *recording; // NULL unless --record
    bool recording_unsaved;
    char *problem; // why the map on disk is not the one in play, else NULL
} Visit;

// Whether a walk with these options neither resumes nor is saved.
bool visit_is_fresh(const Options *options);

// Starts at the beginning; visit_resume then takes up any saved walk.
Visit *visit_open(const Options *options, Approval approval, GError **error);
void visit_free(Visit *visit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visit, visit_free)

// If this fails, the walk goes on from the start.
bool visit_resume(Visit *visit, GError **error);

// Writes the save and the recording.
bool visit_flush(Visit *visit, GError **error);

Events visit_apply(Visit *visit, Command command);
void visit_go_to_level(Visit *visit, int level);

// Reads the map again. If it is sound, the walk moves to it and the old one is handed back in
// `retired`, to be cleared once nothing points to it. If not, `problem` says why.
bool visit_reload(Visit *visit, Approval approval, Walk *retired);
