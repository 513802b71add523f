// Carries notes and best results between logbooks whose maps may differ, losing none.
#pragma once

#include "game/logbook.h"

enum { LEVEL_UNMATCHED = -1 };

// The copy's `notes` include the shelved ones.
Logbook *logbook_copy(const Logbook *logbook);

// For each level of `from`, the one of `to` that it has become: the same puzzle, else the same
// name, else the same position, else LEVEL_UNMATCHED. Free the result with g_free.
int *logbook_match_levels(const Logbook *from, const Logbook *to);

// Brings into `ours` the better results of `theirs`, and the notes that it has written, changed or
// deleted since `base`, which may be NULL. Where both changed a note, both texts are kept.
// None of the three may have shelved notes.
void logbook_merge(Logbook *ours, const Logbook *theirs, const Logbook *base);

// Whether a level and its match have different crate puzzles, or only one of them has any.
bool logbook_puzzle_differs(const Logbook *from, int from_level, const Logbook *to, int to_level);
