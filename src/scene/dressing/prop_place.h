// Where things stand in a cell that may be warped, from its middle.
#pragma once

#include "scene/architecture/cell_shape.h"
#include "scene/dressing/cell_props.h"

// For what would stand `distance` toward a side in a square cell.
static inline vec2s place_toward_side(const Cage *plan, Direction side, float distance)
{
    Cage cage = cage_of_side(plan, side);
    Point way = direction_offset(side);
    return cage_warp(&cage, (vec2s){{distance * (float)way.x, distance * (float)way.y}});
}

// The middle of its bulk.
static inline vec2s place_of_prop(const Cage *plan, CellProp prop)
{
    const PropTraits *traits = &PROP_TRAITS[prop.kind];
    return traits->mount == MOUNT_CEILING || traits->bulk.back == 0
               ? cage_warp(plan, (vec2s){{0, 0}})
               : place_toward_side(plan, prop.side, (float)traits->bulk.back / 100);
}
