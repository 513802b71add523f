// Turns a level's `wall:` polylines into what the rest of the program uses: a stretch for each
// cell, and SIDE_OUTLINE on the edges that they block.
#pragma once

#include "dungeon/dungeon.h"

// Call it once the level's cells are final; a second call does nothing. It warns of doors that a
// wall closes for good. It fails if a cell holds too many stretches, and then sets `culprit` to the
// index of the polyline that went past the limit; portals count on from the last of those. A fitted
// level is then fitted, and if that fails `culprit` is past them all.
bool stretches_build(Dungeon *dungeon, int level_index, guint *culprit, GError **error);

typedef struct CutStretch {
    Stretch stretch;
    guint outline;
} CutStretch;

// Appends a CutStretch for each stretch that a segment would give, in order. Changes no level.
void stretches_cut(const Level *level, Point from, Point to, GArray *pieces);
