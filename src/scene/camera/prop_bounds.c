#include "scene/camera/prop_bounds.h"

#include "scene/camera/camera.h"

// What hangs has no bulk, since it casts no shadow. This cylinder holds any such model.
#define HANGING_RADIUS 0.36F
#define HANGING_DROP 0.62F

#define TORCH_FLAME_RISE 0.12F // above the light that it gives

static float in_cells(int hundredths)
{
    return (float)hundredths / 100;
}

static PropBound bound_of(const CellShape *shape, Point cell, CellProp prop)
{
    const PropTraits *traits = &PROP_TRAITS[prop.kind];
    Cage cage = shape->warped ? cage_of_side(&shape->cage, prop.side) : shape->cage;
    vec2s within = glms_vec2_scale(direction_vector(prop.side), in_cells(traits->bulk.back));
    PropBound bound = {prop, glms_vec2_add(cage_warp(&cage, within), point_vector(cell)),
                       in_cells(traits->bulk.radius), shape->heights.floor,
                       shape->heights.floor + in_cells(traits->bulk.height)};
    if (traits->mount == MOUNT_CEILING) {
        bound.radius = HANGING_RADIUS;
        bound.top = cell_props_hanging_height(&shape->heights);
        bound.bottom = bound.top - HANGING_DROP;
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
        bounds->of[bounds->count++] = bound_of(shape, cell, props.of[i]);
    }
}

void prop_bounds_around(PropBounds *bounds, const DungeonMap *map, Point cell)
{
    bounds->count = 0;
    for (int i = 0; i < 9; i++) {
        prop_bounds_add(bounds, map, (Point){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
    }
}
