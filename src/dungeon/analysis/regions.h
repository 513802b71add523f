// Divides a dungeon into regions of mutually reachable cells, and lists the passages between them.
// A cell with a working link is a region by itself. So, in a dungeon that has gates, is each cell
// with a trigger, a gate or a crate; and no region spans a gate.
#pragma once

#include "dungeon/dungeon.h"

typedef struct Region {
    Place landmark; // cell to report: the first exit, or else the first cell
    guint32 cells;
    bool has_exit;
    bool has_way_out; // an exit, or stairs that lead out of the map
    bool is_link;
    bool is_scenery; // unreachable by design
} Region;

typedef struct Passage {
    guint32 from; // region numbers
    guint32 to;
    Place arrival;
    Place source; // these three are for gated_step_take
    Direction way;
    int variant;
} Passage;

typedef struct Regions {
    GArray *regions;    // Region; index 0 is rock
    GArray *passages;   // Passage
    GPtrArray *numbers; // for each level, the region of each cell
} Regions;

Regions regions_find(const Dungeon *dungeon);
void regions_clear(Regions *regions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Regions, regions_clear)

static inline guint32 regions_number(const Regions *regions, const Dungeon *dungeon, Place place)
{
    const guint32 *numbers = g_ptr_array_index(regions->numbers, place.level);
    return numbers[level_index(dungeon_level(dungeon, place.level), place.at)];
}

static inline const Region *regions_get(const Regions *regions, guint32 number)
{
    return &g_array_index(regions->regions, Region, number);
}
