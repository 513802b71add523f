// How low and how high the eye may be in a cell, and between two. Cells are offsets from the centre
// of a DungeonMap, and heights count from height 0.
#pragma once

#include "scene/collision/barriers.h"

#define HEADROOM_MARGIN 0.1F // between the eye and a floor or ceiling

static inline float headroom_floor(const DungeonMap *map, Point cell)
{
    return (float)level_floor_height(dungeon_map_level(map)->level, map_point(map, cell)) /
           HEIGHT_UNITS;
}

// The highest that the eye may be anywhere in a cell.
float headroom_top(const DungeonMap *map, Point cell);

// The same, while passing one of its sides.
float headroom_top_between(const DungeonMap *map, Point cell, Direction side);
