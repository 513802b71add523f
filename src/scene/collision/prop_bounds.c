#include "scene/collision/prop_bounds.h"

#include "scene/camera/camera.h"

// A shelf or a rack has a bulk as thin as it is deep, and is much wider than that.
#define SHELF_WING 0.2F
enum { SHELF_MAX_RADIUS = 8, SHELF_MIN_HEIGHT = 50 };

#define ORNAMENT_RISE 0.07F    // above a bulk: a jug on a table, or the head of a bed
#define TORCH_FLAME_RISE 0.12F // above the light that it gives

static float in_cells(int hundredths)
{
    return (float)hundredths / 100;
}

// A prop keeps its size in a warped cell, so one with its back to a side is measured from that.
static vec2s middle_of(const Cage *cage, CellProp prop)
{
    int back = PROP_TRAITS[prop.kind].bulk.back;
    if (back == 0) {
        return cage_warp(cage, GLMS_VEC2_ZERO);
    }
    Segment side = {cage_corner(cage, prop.side), cage_corner(cage, direction_turn(prop.side, 1))};
    vec2s inward = glms_vec2_distance(side.from, side.to) > 0.01F
                       ? segment_normal(side)
                       : direction_vector(direction_opposite(prop.side));
    return glms_vec2_muladds(inward, 0.5F - in_cells(back),
                             glms_vec2_lerp(side.from, side.to, 0.5F));
}

static PropBound bound_of(const CellShape *shape, Point cell, CellProp prop)
{
    const PropTraits *traits = &PROP_TRAITS[prop.kind];
    float surface = shape->heights.floor + in_cells(traits->bulk.height);
    PropBound bound = {prop,
                       glms_vec2_add(middle_of(&shape->cage, prop), point_vector(cell)),
                       .radius = in_cells(traits->bulk.radius),
                       .bottom = shape->heights.floor,
                       .surface = surface,
                       .top = surface + ORNAMENT_RISE};
    if (traits->bulk.radius <= SHELF_MAX_RADIUS && traits->bulk.height >= SHELF_MIN_HEIGHT) {
        vec2s along = glms_vec2_sub(cage_corner(&shape->cage, direction_turn(prop.side, 1)),
                                    cage_corner(&shape->cage, prop.side));
        bound.wing = glms_vec2_scale(glms_vec2_normalize(along), SHELF_WING);
    }
    if (traits->mount == MOUNT_CEILING) {
        bound.radius = in_cells(traits->hang.radius);
        bound.top = cell_props_hanging_height(prop.kind, &shape->heights);
        bound.bottom = bound.top - in_cells(traits->hang.drop);
    } else if (traits->light.flame > 0) {
        bound.top = fmaxf(bound.top, bound.bottom + in_cells(traits->light.height) +
                                         TORCH_FLAME_RISE * in_cells(traits->light.flame));
    }
    return bound;
}

void prop_bounds_add(PropBounds *bounds, const DungeonMap *map, Point cell)
{
    const CellShape *shape = dungeon_map_shape(map, cell);
    if (!shape) {
        return;
    }
    Point wrapped = level_wrap(dungeon_map_level(map)->level, map_point(map, cell));
    CellProps props = cell_props(dungeon_map_architecture(map), wrapped, &shape->heights);
    g_assert(bounds->count + props.count <= MAX_PROP_BOUNDS);
    for (int i = 0; i < props.count; i++) {
        PropBound *bound = &bounds->of[bounds->count++];
        *bound = bound_of(shape, cell, props.of[i]);
        bound->against_wall =
            known_side(dungeon_map_level(map), wrapped, props.of[i].side) == SIDE_WALL;
    }
}

void prop_bounds_around(PropBounds *bounds, const DungeonMap *map, Point cell)
{
    bounds->count = 0;
    for (int i = 0; i < 9; i++) {
        prop_bounds_add(bounds, map, (Point){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
    }
}
