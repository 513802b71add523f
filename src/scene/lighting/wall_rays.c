#include "scene/lighting/wall_rays.h"

#include <stdlib.h>

static int cell_near(int units, int cell)
{
    return CLAMP(units / OUTLINE_UNITS, cell - LIGHT_GRID_MARGIN, cell + LIGHT_GRID_MARGIN);
}

static bool crosses(const LightGrid *light_grid, Point at, LineSegment ray, bool only_opaque)
{
    // A stretch on a cell's side may belong to the cell before.
    Point low = {cell_near(MIN(ray.from.x, ray.to.x) - 1, at.x),
                 cell_near(MIN(ray.from.y, ray.to.y) - 1, at.y)};
    Point high = {cell_near(MAX(ray.from.x, ray.to.x), at.x),
                  cell_near(MAX(ray.from.y, ray.to.y), at.y)};
    for (Point near = low; near.y <= high.y; near.y++) {
        for (near.x = low.x; near.x <= high.x; near.x++) {
            const CellWalls *walls = &light_grid_at(light_grid, near)->walls;
            for (int i = 0; i < walls->count; i++) {
                if ((!only_opaque || walls->opaque >> i & 1) &&
                    line_crosses(ray, drawn_line(&walls->stretches[i]))) {
                    return true;
                }
            }
        }
    }
    return false;
}

static LineSegment line_of(Segment ray, Point at)
{
    return (LineSegment){drawn_point(ray.from, at), drawn_point(ray.to, at)};
}

bool wall_rays_stop_light(const LightGrid *light_grid, Point at, Segment ray)
{
    return crosses(light_grid, at, line_of(ray, at), true);
}

bool wall_rays_are_parted(const LightGrid *light_grid, Point at, Segment ray)
{
    return crosses(light_grid, at, line_of(ray, at), false);
}

bool wall_rays_find_owner(const LightGrid *light_grid, Point at, vec2s place, Point *owner)
{
    static const int STEPS[] = {0, 1, -1, 2};
    Point point = drawn_point(place, at);
    for (int i = 0; i < 16; i++) {
        Point sample = {(point.x / FIT_SPACING + STEPS[i % 4]) * FIT_SPACING,
                        (point.y / FIT_SPACING + STEPS[i / 4]) * FIT_SPACING};
        if (fitting_owner(light_grid->architecture->known.level, sample, owner) &&
            MAX(abs(owner->x - at.x), abs(owner->y - at.y)) <= LIGHT_GRID_MARGIN &&
            !crosses(light_grid, at, (LineSegment){point, sample}, false)) {
            return true;
        }
    }
    *owner = at;
    return false;
}
