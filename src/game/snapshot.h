// A copy of a walk that owes nothing to its dungeon, for saving on another thread and for going on
// in a map that has been edited. It holds no undo history.
#pragma once

#include "game/logbook.h"

// The marks of `length` cells, running east from a place.
typedef struct MarkRow {
    Place place;
    int length;
    guint offset; // into the snapshot's marks
} MarkRow;

// Levels are numbered as in its logbook.
typedef struct Snapshot {
    Walker walker;
    GArray *rows; // MarkRow, in order of level and row
    GByteArray *marks;
    Logbook *logbook;
} Snapshot;

Snapshot *snapshot_new_empty(void);
void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

// Looks only at the spans that hold marks, so a vast map costs little.
Snapshot *snapshot_take(const Game *game, const Logbook *logbook);

// Gives a new game, and its new logbook, all of the snapshot that still fits their dungeon. Notes
// and results that do not fit stay in the logbook, and return if the map has room for them again.
void snapshot_restore(const Snapshot *snapshot, Game *game, Logbook *logbook);
