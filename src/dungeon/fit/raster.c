#include "dungeon/fit/raster.h"

static LineSegment side_line(Point cell, Direction side)
{
    static const Point CORNERS[] = {
        {0, 0}, {OUTLINE_UNITS, 0}, {OUTLINE_UNITS, OUTLINE_UNITS}, {0, OUTLINE_UNITS}};
    return (LineSegment){outline_point(cell, CORNERS[side]),
                         outline_point(cell, CORNERS[direction_turn(side, 1)])};
}

static bool is_floor(const Level *level, Point cell)
{
    return level_contains(level, cell) && floor_is_walkable(level_cell(level, cell).floor);
}

// The sides that fitting sets do not count, so the answer is the same afterwards.
static bool is_solid_side(const Level *level, Point cell, Direction side)
{
    Point next = point_step(cell, side);
    const SideTraits *near = &SIDE_TRAITS[cell_side(level_cell(level, cell), side)];
    const SideTraits *far =
        &SIDE_TRAITS[cell_side(level_cell(level, next), direction_opposite(side))];
    return !is_floor(level, next) || (near->solid && far->solid && !near->derived);
}

int raster_obstacles(const Level *level, Point cell, Obstacle obstacles[RASTER_NEARBY_MAX])
{
    int count = 0;
    for (int i = 0; i < 9; i++) {
        Point near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        int stretch_count = 0;
        const Stretch *stretches = level_stretches_at(level, near, &stretch_count);
        for (const Stretch *stretch = stretches; stretch_count > 0; stretch++, stretch_count--) {
            obstacles[count++] = (Obstacle){
                {outline_point(near, stretch->from), outline_point(near, stretch->to)},
                stretch->portal,
                stretch->portal && level_portal(level, stretch->portal - 1)->kind != SIDE_WINDOW};
        }
        for (Direction side = NORTH; side <= WEST && is_floor(level, near); side++) {
            if (is_solid_side(level, near, side)) {
                obstacles[count++] = (Obstacle){.line = side_line(near, side)};
            }
        }
    }
    return count;
}

// Only the samples within RASTER_FAR of its bounds.
static void draw_obstacle(const Raster *raster, Point cell, Obstacle obstacle)
{
    LineSegment line = obstacle.line;
    int reach = obstacle.is_door ? FIT_SPACING : RASTER_FAR;
    Point first = sample_of_cell(cell, 0);
    Point last = sample_of_cell(cell, CELL_SAMPLES - 1);
    first.x = MAX(first.x, (MIN(line.from.x, line.to.x) - reach) / FIT_SPACING);
    first.y = MAX(first.y, (MIN(line.from.y, line.to.y) - reach) / FIT_SPACING);
    last.x = MIN(last.x, (MAX(line.from.x, line.to.x) + reach) / FIT_SPACING);
    last.y = MIN(last.y, (MAX(line.from.y, line.to.y) + reach) / FIT_SPACING);
    for (Point at = first; at.y <= last.y; at.y++) {
        for (at.x = first.x; at.x <= last.x; at.x++) {
            Sample *sample = raster_at(raster, at);
            gint64 squared = line_distance_squared(line, sample_point(at));
            if (!obstacle.is_door && squared < 4 * sample->clearance * sample->clearance) {
                sample->clearance = (uint8_t)(whole_root(squared) / 2);
            }
            for (int bit = 0; bit < 2 && squared <= FIT_SPACING * FIT_SPACING; bit++) {
                LineSegment path = {sample_point(at),
                                    sample_point(point_step(at, bit ? SOUTH : EAST))};
                unsigned crosses = (unsigned)line_crosses(path, line) << bit;
                sample->walls |= crosses;
                sample->doors |= obstacle.is_door ? crosses : 0;
            }
        }
    }
}

Raster raster_new(const Level *level)
{
    Raster raster = {level, level->width * FIT_SAMPLES, level->height * FIT_SAMPLES,
                     g_new0(Sample, level_cell_count(level) * CELL_SAMPLES),
                     g_new0(bool, level_cell_count(level))};
    for (Point cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            if (!is_floor(level, cell)) {
                continue;
            }
            Obstacle obstacles[RASTER_NEARBY_MAX];
            int count = raster_obstacles(level, cell, obstacles);
            raster.is_open[level_index(level, cell)] = count == 0;
            for (int i = 0; i < CELL_SAMPLES; i++) {
                raster_at(&raster, sample_of_cell(cell, i))->clearance = RASTER_FAR / 2;
            }
            for (int i = 0; i < count; i++) {
                draw_obstacle(&raster, cell, obstacles[i]);
            }
        }
    }
    return raster;
}

void raster_clear(Raster *raster)
{
    g_free(raster->samples);
    g_free(raster->is_open);
}
