#include "scene/streaming/build_regions.h"

#include "scene/architecture/cell_regions.h"
#include "scene/lighting/lighting.h"
#include "scene/lighting/wall_rays.h"
#include "scene/streaming/drawn_site.h"

#define INSET 0.04F // light is judged this far inside a region, clear of the walls round it

static vec2s toward(vec2s from, vec2s to, float distance)
{
    float whole = glms_vec2_distance(from, to);
    return glms_vec2_muladds(glms_vec2_sub(to, from), fminf(distance / fmaxf(whole, GAP), 1), from);
}

static MeshId floor_under(MeshId mesh, bool sky)
{
    return mesh != MESH_FLOOR && mesh != MESH_GROUND ? mesh : sky ? MESH_GROUND : MESH_FLOOR;
}

// A fan of quads. They overlap a little, since their corners are not their neighbours'.
static void add_surfaces(CellSite *site, const Region *region, Point owner, const Piece *floor)
{
    const CellHeights *heights = site_heights_at(site, owner);
    vec2s middle = region_middle(region);
    for (int first = 1; first + 1 < region->count; first += 2) {
        vec2s corners[4];
        vec2s spots[4];
        for (int i = 0; i < 4; i++) {
            vec2s corner = region->corners[i ? MIN(first + i - 1, region->count - 1) : 0];
            corners[i] = toward(corner, middle, -GAP);
            spots[i] = toward(corner, middle, INSET);
            // On a curve, a region's corner may lie just through the wall, in other light.
            if (wall_rays_are_parted(site->light_grid, site->at, (Segment){middle, spots[i]})) {
                spots[i] = middle;
            }
        }
        CellLighting lighting;
        lighting_of_quad(site->light_grid, site->at, spots, &lighting);
        Piece piece = floor ? *floor : site_piece(site, MESH_CEILING, NORTH);
        piece.instance.light = lighting.light;
        cage_set_corners(&piece.instance.cage, corners);
        drawn_site_place(site, &piece, middle);
        if (floor) {
            drawn_site_add(site, &piece, floor_under(floor->mesh, heights->sky));
        }
        piece.instance.variant = 0;
        if (!heights->sky) {
            drawn_site_add(site, &piece, MESH_CEILING);
        }
    }
}

static bool is_partly_open(const CellSite *site, Segment edge)
{
    static const float SHARES[] = {0.5F, 0.15F, 0.85F};
    for (size_t i = 0; i < G_N_ELEMENTS(SHARES); i++) {
        float along = SHARES[i] * segment_length(edge);
        Segment across = {segment_at(edge, along, INSET), segment_at(edge, along, -INSET)};
        if (!wall_rays_are_parted(site->light_grid, site->at, across)) {
            return true;
        }
    }
    return false;
}

// Where no wall stands between two ceilings, the higher side closes the gap. A region is roofed as
// its middle is, whoever owns the ground by the edge.
static void add_lintels(CellSite *site, Segment edge, const CellHeights *own)
{
    vec2s behind = segment_at(edge, segment_length(edge) / 2, -GAP);
    vec2s shift = {{roundf(behind.x), roundf(behind.y)}};
    Point next = {site->at.x + (int)shift.x, site->at.y + (int)shift.y};
    const CellWalls *walls = &light_grid_at(site->light_grid, next)->walls;
    CellRegions regions;
    cell_regions_find(&regions, walls->stretches, walls->count);
    for (const Region *region = regions.of; region < regions.of + regions.count; region++) {
        Segment border;
        Point owner;
        if (region_borders(region, shift, edge, &border) && is_partly_open(site, border) &&
            wall_rays_find_owner(site->light_grid, site->at,
                                 glms_vec2_add(region_middle(region), shift), &owner)) {
            const CellHeights *other = site_heights_at(site, owner);
            float clear = fminf(own->clear, other->clear);
            if (clear < own->top && (!own->room || own->room != other->room)) {
                Piece lintel = drawn_site_face(site, border);
                lintel.instance.cage.base = clear;
                cage_set_top(&lintel.instance.cage, own->top);
                drawn_site_add(site, &lintel, MESH_UPPER_WALL);
            }
        }
    }
}

// Takes the flat floor and ceiling out of the cell. Returns whether it had such a floor.
static bool take_surfaces(CellPieces *pieces, Piece *floor)
{
    int kept = 0;
    bool has_floor = false;
    for (const Piece *piece = pieces->of; piece < pieces->of + pieces->count; piece++) {
        if (mesh_model(piece->mesh)->extent == EXTENT_BASE) {
            *floor = *piece;
            has_floor = true;
        } else if (piece->mesh != MESH_CEILING) {
            pieces->of[kept++] = *piece;
        }
    }
    pieces->count = kept;
    return has_floor;
}

// Masonry on the grid may stand behind a drawn wall, where this cell's walker never sees it.
static void give_sides_away(CellSite *site)
{
    CellPieces *pieces = site->pieces;
    for (Piece *piece = pieces->of; piece < pieces->of + pieces->count; piece++) {
        if (mesh_model(piece->mesh)->extent == EXTENT_SIDE) {
            Segment side = {cage_corner(&site->shape->cage, piece->side),
                            cage_corner(&site->shape->cage, direction_turn(piece->side, 1))};
            for (int i = 0; i < 2; i++) {
                drawn_site_see_from(site, piece, i, segment_at(side, i ? 0.8F : 0.2F, INSET));
            }
        }
    }
}

void build_regions(CellSite *site)
{
    const CellWalls *walls = &light_grid_at(site->light_grid, site->at)->walls;
    if (site->shape->warped) {
        return;
    }
    CellRegions regions;
    cell_regions_find(&regions, walls->stretches, walls->count);
    // Even an uncut cell may lie behind a wall that runs close along its side.
    bool is_whole =
        regions.count == 1 && point_equal(drawn_site_owner(site, GLMS_VEC2_ZERO), site->at);
    bool ceilings_differ =
        site->known->level->cell_zones || site->light_grid->architecture->rooms->list;
    Piece floor;
    bool has_floor = false;
    if (!is_whole) {
        give_sides_away(site);
        has_floor = take_surfaces(site->pieces, &floor);
    }
    for (const Region *region = regions.of; region < regions.of + regions.count; region++) {
        Point owner = is_whole ? site->at : drawn_site_owner(site, region_middle(region));
        if (!is_whole) {
            add_surfaces(site, region, owner, has_floor ? &floor : NULL);
        }
        for (int i = 0; i < region->count && ceilings_differ; i++) {
            add_lintels(site,
                        (Segment){region->corners[i], region->corners[(i + 1) % region->count]},
                        site_heights_at(site, owner));
        }
    }
}
