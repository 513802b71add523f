#include "scene/streaming/build_beams.h"

#include "scene/architecture/bays.h"
#include "scene/streaming/drawn_site.h"

enum { BEAM_SPACING = 2 }; // in cells

#define MIN_HEADROOM 1.4F
#define SUNK 0.04F // into the ceiling, of the beams that run one way, so that no two lie level

// Where a beam's middle runs under a piece of ceiling, which is convex. `along` and `across` are
// the coordinates of that piece's corners. False if it runs elsewhere.
static bool find_span(const float along[4], const float across[4], float *from, float *to)
{
    *from = INFINITY;
    *to = -INFINITY;
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        if ((across[i] < BEAM_OFFSET) != (across[next] < BEAM_OFFSET)) {
            float share = (BEAM_OFFSET - across[i]) / (across[next] - across[i]);
            float crossing = glm_lerp(along[i], along[next], share);
            *from = fminf(*from, crossing);
            *to = fmaxf(*to, crossing);
        }
    }
    return *to - *from > GAP;
}

// The side is NORTH or WEST. The beam shares the ceiling's light, and so its side of any wall.
static void add_beam(CellSite *site, const Piece *ceiling, Direction side)
{
    const Cage *roof = &ceiling->instance.cage;
    bool runs_east = side == NORTH;
    float from = 0;
    float to = 0;
    if (!find_span(runs_east ? roof->x : roof->z, runs_east ? roof->z : roof->x, &from, &to)) {
        return;
    }
    Piece beam = *ceiling;
    beam.side = side;
    memcpy(beam.instance.turn, instance_at(site->at, side).turn, sizeof beam.instance.turn);
    beam.instance.cage = cage_square(roof->base, roof->top[0] + (runs_east ? 0 : SUNK));
    float *ends = runs_east ? beam.instance.cage.x : beam.instance.cage.z;
    for (int i = 0; i < 4; i++) {
        ends[i] = ends[i] < 0 ? from : to;
    }
    drawn_site_add(site, &beam, MESH_DRAWN_BEAM);
}

// Whether the map gives the ceiling's height, and no vault or bay is built under it. A temple's
// coffers have their own.
static bool needs_beams(const CellSite *site, const Piece *ceiling)
{
    SeenFrom owner = ceiling->seen_from[0];
    const CellHeights *heights =
        site_heights_at(site, point_add(site->at, (Point){owner.x, owner.y}));
    return heights->declared && heights->style != STYLE_TEMPLE &&
           heights->top - heights->floor >= MIN_HEADROOM &&
           (!heights->room ||
            (site->known->level->exact && room_vault(heights->room, heights->style) == VAULT_FLAT));
}

void build_beams(CellSite *site)
{
    for (int i = 0, count = site->pieces->count; i < count; i++) {
        Piece *piece = &site->pieces->of[i];
        if (piece->mesh != MESH_CEILING || site->shape->warped || !needs_beams(site, piece)) {
            continue;
        }
        piece->mesh = MESH_DRAWN_CEILING;
        if (site->wrapped.y % BEAM_SPACING == 0) {
            add_beam(site, piece, NORTH);
        }
        if (site->wrapped.x % BEAM_SPACING == 0) {
            add_beam(site, piece, WEST);
        }
    }
}
