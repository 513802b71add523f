#include "formats/common/outdoors.h"

enum {
    MIN_SIDE = 24,
    MIN_OPEN_BORDERS = 3,
    // These are percentages.
    OPEN_BORDER = 25, // of one border
    MIN_WET = 1,      // of the level
    MIN_BLOCKED = 5,  // of the level
    MIN_INNER = 50,   // of the rock, and of the floor: cells with only their own sort beside them
};

static bool is_rock(const Level *level, Point at)
{
    return level->cells[level_index(level, at)].floor == FLOOR_ROCK;
}

static bool is_open_border(const Level *level, Direction side)
{
    bool is_row = side == NORTH || side == SOUTH;
    Point at = {side == EAST ? level->width - 1 : 0, side == SOUTH ? level->height - 1 : 0};
    int open = 0;
    for (; level_contains(level, at); at = point_step(at, is_row ? EAST : SOUTH)) {
        open += !is_rock(level, at);
    }
    return open * 100 >= OPEN_BORDER * (is_row ? level->width : level->height);
}

static bool has_blocks_and_spaces(const Level *level)
{
    guint64 all[2] = {0}; // floor, then rock
    guint64 inner[2] = {0};
    for (Point at = {1, 1}; at.y < level->height - 1; at.y++) {
        for (at.x = 1; at.x < level->width - 1; at.x++) {
            bool rock = is_rock(level, at);
            bool alike = true;
            for (Direction way = NORTH; way <= WEST; way++) {
                alike &= is_rock(level, point_step(at, way)) == rock;
            }
            all[rock]++;
            inner[rock] += alike;
        }
    }
    return all[1] * 100 >= MIN_BLOCKED * (all[0] + all[1]) &&
           inner[0] * 100 >= MIN_INNER * all[0] && inner[1] * 100 >= MIN_INNER * all[1];
}

bool outdoors_is_likely(const Level *level, size_t wet_cells)
{
    int open_borders = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        open_borders += is_open_border(level, side);
    }
    bool is_wet = (guint64)wet_cells * 100 >= (guint64)MIN_WET * level_cell_count(level);
    return MIN(level->width, level->height) >= MIN_SIDE &&
           (open_borders >= MIN_OPEN_BORDERS || is_wet) && has_blocks_and_spaces(level);
}
