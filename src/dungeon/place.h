// Directions and positions on the grid. 0,0 is the top-left cell; x runs east and y south.
#pragma once

#include <stdbool.h>
#include <stdlib.h>

typedef enum Direction { NORTH, EAST, SOUTH, WEST } Direction;
enum { DIRECTION_COUNT = 4 };

typedef struct Point {
    int x;
    int y;
} Point;

// A cell of a dungeon. Levels count from 0 in the code, and from 1 wherever people see them.
typedef struct Place {
    int level;
    Point at;
} Place;

typedef struct Pose {
    Place place;
    Direction facing;
} Pose;

typedef struct Area {
    Point at; // the top-left cell
    int width;
    int height;
} Area;

// Clockwise; a negative count turns the other way.
static inline Direction direction_turn(Direction direction, int quarter_turns)
{
    return (Direction)(((int)direction + quarter_turns) & 3);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turn(direction, 2);
}

static inline Point direction_offset(Direction direction)
{
    static const Point OFFSETS[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return OFFSETS[direction];
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_step(Point point, Direction direction)
{
    return point_add(point, direction_offset(direction));
}

// The length of an offset in steps along the axes.
static inline int point_manhattan(Point offset)
{
    return abs(offset.x) + abs(offset.y);
}

// The same where a step may be diagonal: the radius of the square that it lies on.
static inline int point_chebyshev(Point offset)
{
    return abs(offset.x) > abs(offset.y) ? abs(offset.x) : abs(offset.y);
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool place_equal(Place a, Place b)
{
    return a.level == b.level && point_equal(a.at, b.at);
}

// In row order, for sorting.
static inline int point_compare(Point a, Point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static inline int place_compare(Place a, Place b)
{
    return a.level != b.level ? a.level - b.level : point_compare(a.at, b.at);
}

static inline bool area_contains(Area area, Point point)
{
    return point.x >= area.at.x && point.y >= area.at.y && point.x - area.at.x < area.width &&
           point.y - area.at.y < area.height;
}

// Its cells are numbered in row order.
static inline Point area_cell(Area area, int index)
{
    return (Point){area.at.x + index % area.width, area.at.y + index / area.width};
}

// Its outermost row or column on one side.
static inline Area area_edge(Area area, Direction side)
{
    area.at.x += side == EAST ? area.width - 1 : 0;
    area.at.y += side == SOUTH ? area.height - 1 : 0;
    *(side == EAST || side == WEST ? &area.width : &area.height) = 1;
    return area;
}

// The corner of the grid at one corner of a cell. NORTH is the north-west one, and so on clockwise.
static inline Point corner_of_cell(Point at, Direction corner)
{
    return (Point){at.x + (corner == EAST || corner == SOUTH),
                   at.y + (corner == SOUTH || corner == WEST)};
}

// One of the four cells around a corner, clockwise from the one to its north-west.
static inline Point cell_at_corner(Point corner, int index)
{
    return (Point){corner.x - (index == 0 || index == 3), corner.y - (index < 2)};
}

const char *direction_name(Direction direction);   // "north"
const char *direction_letter(Direction direction); // "N"

// Reads a name or a letter, in either case.
bool direction_parse(const char *text, Direction *direction);
