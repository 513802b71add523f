// The floors and walls of one level of a Gridmonger map.
#pragma once

#include "formats/common/reading.h"
#include "formats/gridmonger/riff.h"

// The role of a floor code in a link. Cells hold their unlinked floor kind until the links are
// read.
typedef enum LinkEnd {
    END_PLAIN,
    END_PIT,
    END_TELEPORTER,
    END_LANDING, // below a pit, or where a teleporter leads
    END_STAIRS,
    END_ENTRANCE,
    END_EXIT,
} LinkEnd;

// Fills reading->level from its "cell" chunk. Returns Gridmonger's floor codes, to be freed with
// g_free, or NULL if the chunk is damaged.
guint8 *gridmonger_read_cells(Reading *reading, Riff chunk);

LinkEnd gridmonger_link_end(const Level *level, const guint8 *floors, Point at);
