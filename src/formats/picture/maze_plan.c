#include "formats/picture/maze_plan.h"

#include "dungeon/finish/start.h"
#include "platform/memory.h"

static Point size_in_cells(const Plane *walls, bool thin)
{
    return (Point){walls->width >> thin, walls->height >> thin};
}

static void fill_blocks(Level *level, const Plane *walls)
{
    const Cell kinds[] = {{.floor = FLOOR_PLAIN}, {.floor = FLOOR_ROCK}};
    Cell *cells = level->cells;
    for (size_t i = 0, count = plane_size(walls); i < count; i++) {
        cells[i] = kinds[walls->values[i]];
    }
}

static void fill_thin_walls(Level *level, const Plane *walls)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Point middle = {2 * at.x + 1, 2 * at.y + 1};
            level_edit(level, at)->floor =
                plane_at(walls, middle.x, middle.y) ? FLOOR_ROCK : FLOOR_PLAIN;
            for (Direction way = NORTH; way <= WEST; way++) {
                Point side = point_step(middle, way);
                if (plane_at(walls, side.x, side.y)) {
                    level_set_edge(level, at, way, SIDE_WALL);
                }
            }
        }
    }
}

static void fill(Level *level, const Plane *walls, bool thin)
{
    memory_will_fill(level->cells, level_cell_count(level) * sizeof(Cell));
    (thin ? fill_thin_walls : fill_blocks)(level, walls);
}

typedef struct Gap {
    Point cell;
    Direction side;
} Gap;

// Adds the middle of each run of floor along a side. A side that is all open has no gap, nor has a
// left or right side that is mostly open.
static void add_gaps(GArray *gaps, const Plane *walls, bool thin, Direction side)
{
    bool is_row = side == NORTH || side == SOUTH;
    Point corner = {side == EAST ? walls->width - 1 : 0, side == SOUTH ? walls->height - 1 : 0};
    g_autoptr(Plane) line =
        plane_crop(walls, (Area){corner, is_row ? walls->width : 1, is_row ? 1 : walls->height});
    double closed = plane_rim_share(line, plane_area(line), 1);
    if (closed == 0 || (!is_row && closed < 0.5)) {
        return;
    }
    Point cells = size_in_cells(walls, thin);
    for (int i = 0, start = 0, length = (int)plane_size(line); i <= length; i++) {
        if (i < length && !line->values[i]) {
            continue;
        }
        if (i > start) {
            int middle = (start + i) / 2;
            Point at = is_row ? (Point){middle, corner.y} : (Point){corner.x, middle};
            Gap gap = {{MIN(at.x >> thin, cells.x - 1), MIN(at.y >> thin, cells.y - 1)}, side};
            g_array_append_val(gaps, gap);
        }
        start = i + 1;
    }
}

static bool is_free(const Level *level, const MazeEnds *ends, Point cell)
{
    return level_cell(level, cell).floor != FLOOR_ROCK &&
           !(ends->has_start && point_equal(cell, ends->start)) &&
           !(ends->has_exit && point_equal(cell, ends->exit));
}

// One enters by the first gap, reading from the top left. One leaves by the first at the bottom, or
// else by the last. Release 1.0.0 saw only the first gap at the top and the first at the bottom.
static MazeEnds find_ends(const Reading *reading, const Plane *walls, bool thin, MazeEnds ends)
{
    const Level *level = reading->level;
    static const Direction SIDES[] = {NORTH, WEST, EAST, SOUTH};
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Gap));
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        guint most = gaps->len + (SIDES[i] == NORTH || SIDES[i] == SOUTH);
        add_gaps(gaps, walls, thin, SIDES[i]);
        if (reading->source->as_1_0 && gaps->len > most) {
            g_array_set_size(gaps, most);
        }
    }
    for (guint i = 0; i < gaps->len && !ends.has_start; i++) {
        Gap gap = g_array_index(gaps, Gap, i);
        bool is_only_way_out = gap.side == SOUTH && gaps->len == 1 && !ends.has_exit;
        ends.start = gap.cell;
        ends.has_start = !is_only_way_out && is_free(level, &ends, gap.cell);
    }
    MazeEnds found = ends;
    for (guint i = 0; i < gaps->len && !ends.has_exit; i++) {
        Gap gap = g_array_index(gaps, Gap, i);
        if (is_free(level, &ends, gap.cell)) {
            found.has_exit = true;
            found.exit = gap.cell;
            if (gap.side == SOUTH) {
                break;
            }
        }
    }
    return found;
}

bool maze_plan_build(Reading *reading, const Plane *walls, bool thin, MazeEnds marked)
{
    Point size = size_in_cells(walls, thin);
    if (!reading_add_level(reading, size.x, size.y)) {
        return false;
    }
    Level *level = reading->level;
    fill(level, walls, thin);
    MazeEnds ends = find_ends(reading, walls, thin, marked);
    level->has_start = ends.has_start;
    level->start = ends.start;
    if (ends.has_exit) {
        level_edit(level, ends.exit)->floor = FLOOR_EXIT;
    }
    return true;
}

double maze_plan_largest_share(const Plane *walls, bool thin)
{
    Point size = size_in_cells(walls, thin);
    g_autoptr(Dungeon) trial = dungeon_new();
    Level *level = dungeon_add_level(trial, size.x, size.y, NULL);
    if (!level) {
        return 0;
    }
    fill(level, walls, thin);
    return level_largest_share(level);
}
