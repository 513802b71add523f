// A level as it looks before any secret is found. Whatever places props asks here, so that no prop
// hints at a secret. Any point will do: it is wrapped.
#pragma once

#include "dungeon/level.h"

static inline bool first_seen_is_rock(Cell cell)
{
    return cell.floor == FLOOR_ROCK || SIDE_TRAITS[cell.door].hidden;
}

static inline FloorKind first_seen_floor(Cell cell)
{
    return first_seen_is_rock(cell)          ? FLOOR_ROCK
           : FLOOR_TRAITS[cell.floor].hidden ? FLOOR_PLAIN
                                             : cell.floor;
}

// A side that faces rock is SIDE_WALL, unless it holds a door that can hide the rock.
static inline SideKind first_seen_side(const Level *level, Point at, Direction side)
{
    SideKind kind = side_as_first_seen(cell_side(level_cell(level, at), side));
    return first_seen_is_rock(level_cell(level, point_step(at, side))) &&
                   SIDE_TRAITS[kind].door != DOOR_LEAF
               ? SIDE_WALL
               : kind;
}

// A bit for each side that is plain wall.
static inline unsigned first_seen_walls(const Level *level, Point at)
{
    unsigned walls = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        walls |= (unsigned)(first_seen_side(level, at, side) == SIDE_WALL) << side;
    }
    return walls;
}

// The wall to put a prop's back to: one that leaves it facing into the open, if there is one.
// North where there is no wall.
static inline Direction first_seen_back_wall(const Level *level, Point at)
{
    unsigned walls = first_seen_walls(level, at);
    unsigned facing_open = walls & ~(walls >> 2 | walls << 2);
    return walls ? (Direction)g_bit_nth_lsf(facing_open ? facing_open : walls, -1) : NORTH;
}

// Whether a cell holds a door or an arch, or lies just in front of one or of stairs.
static inline bool first_seen_is_doorstep(const Level *level, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        SideKind kind = first_seen_side(level, at, side);
        Cell beyond = level_cell(level, point_step(at, side));
        if (!SIDE_TRAITS[kind].solid &&
            (kind != SIDE_OPEN || beyond.door != SIDE_OPEN || floor_is_stairs(beyond.floor))) {
            return true;
        }
    }
    return level_cell(level, at).door != SIDE_OPEN;
}

// Whether a way leads from a cell of an area out of it.
static inline bool first_seen_leaves_area(const Level *level, Area area, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        if (!area_contains(area, point_step(at, side)) &&
            first_seen_side(level, at, side) != SIDE_WALL) {
            return true;
        }
    }
    return false;
}
