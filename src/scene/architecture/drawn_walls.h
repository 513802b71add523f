// The walls, doors and windows of a fitted level, as the walker knows them.
// A vec2s here counts in cells from the middle of the cell that is passed with it.
#pragma once

#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"
#include "game/known_level.h"
#include "scene/segment.h"

// From a point in OUTLINE_UNITS.
static inline vec2s drawn_place(Point point, Point cell)
{
    const int half = OUTLINE_UNITS / 2;
    return (vec2s){{(float)(point.x - cell.x * OUTLINE_UNITS - half) / OUTLINE_UNITS,
                    (float)(point.y - cell.y * OUTLINE_UNITS - half) / OUTLINE_UNITS}};
}

static inline Point drawn_point(vec2s place, Point cell)
{
    return (Point){cell.x * OUTLINE_UNITS + (int)floorf((place.x + 0.5F) * OUTLINE_UNITS + 0.5F),
                   cell.y * OUTLINE_UNITS + (int)floorf((place.y + 0.5F) * OUTLINE_UNITS + 0.5F)};
}

// From the level's corner.
static inline LineSegment drawn_line(const Stretch *stretch)
{
    return (LineSegment){outline_point(stretch->cell, stretch->from),
                         outline_point(stretch->cell, stretch->to)};
}

static inline Segment drawn_segment(LineSegment line, Point cell)
{
    return (Segment){drawn_place(line.from, cell), drawn_place(line.to, cell)};
}

// A line has two faces. Each runs from left to right for whoever looks at it.
static inline LineSegment drawn_face(LineSegment line, int face)
{
    return face ? (LineSegment){line.to, line.from} : line;
}

// SIDE_WALL for a wall, and for a secret door until it is found.
SideKind drawn_kind(const KnownLevel *known, const Stretch *stretch);

// Whether it stops sight and light.
bool drawn_is_opaque(const KnownLevel *known, const Stretch *stretch);

// The cell that holds a portal's frame and leaves: that of its middle stretch.
Point drawn_portal_cell(const Level *level, int portal);

// Whether a side has its kind only to stand for drawn things, so that nothing is built on it.
bool drawn_side_stands_in(const KnownLevel *known, Point at, Direction side);

// Whether a side lies where open ground meets a fitted level's border, so that it has no wall.
bool drawn_side_is_brink(const KnownLevel *known, Point at, Direction side);

// known_side, but SIDE_OUTLINE where either is so.
static inline SideKind drawn_side(const KnownLevel *known, Point at, Direction side)
{
    return known->level->fitting &&
                   (drawn_side_stands_in(known, at, side) || drawn_side_is_brink(known, at, side))
               ? SIDE_OUTLINE
               : known_side(known, at, side);
}

// Whether a wall, door or window of a fitted level comes within a distance of a point.
bool drawn_is_near(const Level *level, Point point, int distance);
