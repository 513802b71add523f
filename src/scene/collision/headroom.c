#include "scene/collision/headroom.h"

#define ROOF_SAG 0.225F // how far a rough roof may hang below its cage

float headroom_top(const DungeonMap *map, Point cell)
{
    const CellShape *shape = dungeon_map_shape(map, cell);
    if (!shape || shape->heights.sky) {
        return CEILING_OPEN;
    }
    const CellHeights *heights = &shape->heights;
    if (heights->style != STYLE_CAVE) {
        // A vault may spring from lower down than its crown's least height.
        return fmaxf(heights->clear, heights->floor + (float)MIN_HEADROOM / HEIGHT_UNITS) -
               HEADROOM_MARGIN;
    }
    float roof = INFINITY;
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        roof =
            fminf(roof, shape->cage.top[corner] - (shape->roughness.amount[corner] ? ROOF_SAG : 0));
    }
    return fmaxf(roof - HEADROOM_MARGIN, heights->floor + HEADROOM_MARGIN);
}

float headroom_top_between(const DungeonMap *map, Point cell, Direction side)
{
    Point next = point_step(cell, side);
    float sill = fmaxf(headroom_floor(map, cell), headroom_floor(map, next));
    return fmaxf(fminf(headroom_top(map, cell), headroom_top(map, next)), sill + HEADROOM_MARGIN);
}
