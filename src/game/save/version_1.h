// Upgrades a version 1 save. It has no fingerprints, so its explored cells are tested against the
// map instead, to tell whether it belongs there and how far the drawing has moved.
#pragma once

#include "game/save/snapshot.h"

typedef enum Version1Fit {
    VERSION_1_OTHER_MAP,
    VERSION_1_EDITED_MAP,
    VERSION_1_SAME_MAP, // nothing in the save contradicts the map
} Version1Fit;

// Moves the snapshot's cells with the drawing, and gives it the fingerprints of `logbook`, which is
// a new one for `dungeon`.
Version1Fit snapshot_upgrade_version_1(Snapshot *snapshot, const Dungeon *dungeon,
                                       const Logbook *logbook);
