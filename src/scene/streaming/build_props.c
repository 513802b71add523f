#include "scene/streaming/build_props.h"

// Its top stands a little over the ledge, to be seen from above.
static void add_ladder(CellSite *site, Direction side)
{
    float floor = site->heights->floor;
    bool has_ledge = !side_is_masonry(site->sides[side]);
    float height = fmaxf(
        has_ledge ? site_heights_at(site, point_step(site->at, side))->floor - floor + 0.2F : 0,
        0.7F);
    int lengths = CLAMP((int)lroundf(height), 1, LADDER_MAX_LENGTHS);
    for (int i = 0; i < lengths; i++) {
        Piece *ladder = site_add_on_side(site, mesh_of_prop(PROP_LADDER), side,
                                         floor + height * (float)i / (float)lengths);
        cage_set_top(&ladder->instance.cage, floor + height * (float)(i + 1) / (float)lengths);
    }
}

static void add_prop(CellSite *site, CellProp prop)
{
    bool hangs = PROP_TRAITS[prop.kind].mount == MOUNT_CEILING;
    site_add_on_side(site, mesh_of_prop(prop.kind), prop.side,
                     hangs ? cell_props_hanging_height(site->heights) : site->heights->floor);
}

void build_props(CellSite *site)
{
    for (Direction side = NORTH; site->cell.has_prop && side <= WEST; side++) {
        if (level_has_prop(site->known->level, (Prop){site->at, PROP_LADDER, side})) {
            add_ladder(site, side);
        }
    }
    const CellProps *props = &light_grid_at(site->light_grid, site->at)->props;
    for (int i = 0; i < props->count; i++) {
        add_prop(site, props->of[i]);
    }
}
