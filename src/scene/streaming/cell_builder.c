#include "scene/streaming/cell_builder.h"

#include "scene/architecture/drawn_walls.h"
#include "scene/lighting/lighting.h"
#include "scene/streaming/build_beams.h"
#include "scene/streaming/build_ceiling.h"
#include "scene/streaming/build_drawn_walls.h"
#include "scene/streaming/build_floor.h"
#include "scene/streaming/build_lights.h"
#include "scene/streaming/build_mechanisms.h"
#include "scene/streaming/build_pillars.h"
#include "scene/streaming/build_props.h"
#include "scene/streaming/build_regions.h"
#include "scene/streaming/build_walls.h"

void cell_builder_build(const LightGrid *light_grid, Point at, CellPieces *pieces)
{
    const KnownLevel *known = &light_grid->architecture->known;
    Cell cell = known_cell(known, at);
    pieces->count = 0;
    if (cell.floor == FLOOR_ROCK) {
        return;
    }
    pieces->shape = cell_shape(light_grid->architecture, at);
    const CellHeights *heights = &pieces->shape.heights;
    CellSite site = {.known = known,
                     .light_grid = light_grid,
                     .at = at,
                     .wrapped = level_wrap(known->level, at),
                     .cell = cell,
                     .shape = &pieces->shape,
                     .heights = heights,
                     .pieces = pieces};
    CellLighting lighting;
    lighting_of_cell(light_grid, at, &lighting);
    site.plain = (Instance){.cell = {at.x, at.y},
                            .theme = heights->theme,
                            .cage = pieces->shape.cage,
                            .floor = heights->floor,
                            .ceiling = heights->sky          ? CEILING_OPEN
                                       : site_is_cave(&site) ? CEILING_NONE
                                                             : heights->top,
                            .light = lighting.light};
    for (Direction side = NORTH; side <= WEST; side++) {
        site.sides[side] = drawn_side(known, at, side);
        site.plain.light.walls[side] = side_is_masonry(site.sides[side]) ? 255 : 0;
    }
    build_floor(&site);
    build_props(&site);
    build_mechanisms(&site);
    build_ceiling(&site);
    build_walls(&site);
    build_pillars(&site);
    build_lights(&site, &lighting);
    if (known->level->fitting) {
        build_regions(&site);
        build_drawn_walls(&site);
        build_beams(&site);
    }
}
