// A space is indoors unless much of it lies open, to the map's border or through missing walls.
#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"
#include "formats/common/bounds.h"
#include "formats/uvtt/gaps.h"
#include "formats/uvtt/spaces.h"
#include "formats/uvtt/uvtt.h"

enum {
    LOW_ROOM = 150,
    HIGH_ROOM = 300,
    RISE = 50,
    BREADTH_PER_RISE = 4,  // in cells
    MAX_OPEN_PERCENT = 40, // of the way round. Three walls of a square leave 25, and two leave 50
    MAX_SOLID_CELLS = 4,   // a sealed space this small is a pillar or a tree
};

typedef enum Cover { COVER_SKY, COVER_ROOF, COVER_AS_AROUND } Cover;

// Whether nothing stands between a cell's stand and the border that it lies on.
static bool opens_on_border(const Level *level, Point cell, Direction way)
{
    if (level_contains(level, point_step(cell, way))) {
        return false;
    }
    Point stand = fitting_stand(level, cell);
    Point offset = direction_offset(way);
    LineSegment out = {
        stand, {stand.x + offset.x * 2 * OUTLINE_UNITS, stand.y + offset.y * 2 * OUTLINE_UNITS}};
    int count = 0;
    const Stretch *stretch = level_stretches_at(level, cell, &count);
    for (; count > 0; count--, stretch++) {
        if (line_crosses(out, (LineSegment){outline_point(stretch->cell, stretch->from),
                                            outline_point(stretch->cell, stretch->to)})) {
            return false;
        }
    }
    return true;
}

static Cover judge_space(const Spaces *spaces)
{
    const Level *level = spaces->level;
    Area bounds = {0};
    int open = 0;
    bool has_door = false;
    for (guint i = 0; i < spaces->cells->len; i++) {
        Point cell = spaces_cell(spaces, i);
        unsigned gaps = spaces->barriers ? spaces->barriers[level_index(level, cell)] : 0;
        bounds = bounds_extend(bounds, (Area){cell, 1, 1});
        for (Direction way = NORTH; way <= WEST; way++) {
            SideKind side = spaces_side(level, cell, way);
            open += (gaps >> way & 1 && side == SIDE_OPEN) || opens_on_border(level, cell, way);
            has_door |= SIDE_TRAITS[side].door;
        }
    }
    if (open * 100 > MAX_OPEN_PERCENT * 2 * (bounds.width + bounds.height)) {
        return COVER_SKY;
    }
    return spaces->cells->len > MAX_SOLID_CELLS || has_door ? COVER_ROOF : COVER_AS_AROUND;
}

// Judges again whatever has no roof yet.
static void cover_spaces(const Level *level, const uint8_t *gaps, Cover *covers)
{
    g_auto(Spaces) spaces = spaces_new(level, false, gaps);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        spaces.is_seen[i] = covers[i] == COVER_ROOF;
    }
    while (spaces_next(&spaces)) {
        Cover cover = judge_space(&spaces);
        for (guint i = 0; i < spaces.cells->len; i++) {
            covers[level_index(level, spaces_cell(&spaces, i))] = cover;
        }
    }
}

static Cover cover_around(const Level *level, const Cover *covers, Point cell)
{
    int votes[COVER_AS_AROUND + 1] = {0};
    for (Direction way = NORTH; way <= WEST; way++) {
        if (level_contains(level, point_step(cell, way))) {
            votes[covers[level_index(level, point_step(cell, way))]]++;
        }
    }
    return votes[COVER_SKY] > votes[COVER_ROOF] ? COVER_SKY : COVER_ROOF;
}

// A broad room is higher, so that its ceiling does not bear down on the view.
static int space_height(const Spaces *spaces)
{
    Area bounds = {spaces_cell(spaces, 0), 1, 1};
    for (guint i = 1; i < spaces->cells->len; i++) {
        bounds = bounds_extend(bounds, (Area){spaces_cell(spaces, i), 1, 1});
    }
    int breadth = (int)spaces->cells->len / MAX(bounds.width, bounds.height);
    return MIN(LOW_ROOM + breadth / BREADTH_PER_RISE * RISE, HIGH_ROOM);
}

// For each cell, with 0 under the sky.
static int *find_heights(const Level *level, const Cover *covers)
{
    int *heights = g_new0(int, level_cell_count(level));
    g_auto(Spaces) spaces = spaces_new(level, false, NULL);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        spaces.is_seen[i] = covers[i] != COVER_ROOF;
    }
    while (spaces_next(&spaces)) {
        int height = space_height(&spaces);
        for (guint i = 0; i < spaces.cells->len; i++) {
            heights[level_index(level, spaces_cell(&spaces, i))] = height;
        }
    }
    return heights;
}

static int run_length(const int *heights, int height, int longest)
{
    int length = 0;
    while (length < longest && heights[length] == height) {
        length++;
    }
    return length;
}

// Takes a rectangle of one height that begins at a cell.
static Zone take_roof(const Level *level, int *heights, Point at)
{
    int height = heights[level_index(level, at)];
    Area area = {at, run_length(&heights[level_index(level, at)], height, level->width - at.x), 0};
    for (; at.y < level->height; at.y++, area.height++) {
        int *row = &heights[level_index(level, at)];
        if (run_length(row, height, area.width) < area.width) {
            break;
        }
        memset(row, 0, (size_t)area.width * sizeof *row);
    }
    return (Zone){area, ZONE_CEILING, height};
}

void uvtt_add_ceilings(Reading *reading)
{
    Level *level = reading->level;
    g_autofree Cover *covers = g_new0(Cover, level_cell_count(level));
    g_autofree uint8_t *gaps = gaps_find(level);
    cover_spaces(level, gaps, covers);
    // Gaps indoors cut out pieces that seem open, but that reach the border only under a roof.
    cover_spaces(level, NULL, covers);
    bool has_sky = false;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Cover *cover = &covers[level_index(level, at)];
            *cover = *cover == COVER_AS_AROUND ? cover_around(level, covers, at) : *cover;
            has_sky |= *cover == COVER_SKY;
        }
    }
    level->ceiling = has_sky ? CEILING_SKY : LOW_ROOM;
    g_autofree int *heights = find_heights(level, covers);
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            int height = heights[level_index(level, at)];
            if (height > 0 && height != level->ceiling) {
                reading_add_zone(reading, take_roof(level, heights, at));
            }
        }
    }
}
