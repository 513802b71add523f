#include "scene/streaming/drawn_site.h"

#include "scene/lighting/lighting.h"
#include "scene/lighting/wall_rays.h"

Point drawn_site_owner(const CellSite *site, vec2s place)
{
    Point owner;
    wall_rays_find_owner(site->light_grid, site->at, place, &owner);
    return owner;
}

Cage cage_of_span(Segment span, float base, float top)
{
    const vec2s corners[] = {span.from, span.to, segment_at(span, segment_length(span), 1),
                             segment_at(span, 0, 1)};
    Cage cage = cage_square(base, top);
    cage_set_corners(&cage, corners);
    return cage;
}

Point drawn_site_see_from(const CellSite *site, Piece *piece, int index, vec2s place)
{
    Point owner;
    bool is_owned = wall_rays_find_owner(site->light_grid, site->at, place, &owner);
    piece->seen_from[index] = (SeenFrom){(int8_t)(owner.x - site->at.x),
                                         (int8_t)(owner.y - site->at.y), .is_nowhere = !is_owned};
    return owner;
}

void drawn_site_place(const CellSite *site, Piece *piece, vec2s place)
{
    const CellHeights *heights = site_heights_at(site, drawn_site_see_from(site, piece, 0, place));
    piece->instance.theme = heights->theme;
    piece->instance.ceiling = heights->sky ? CEILING_OPEN : heights->top;
    cage_set_top(&piece->instance.cage, heights->top);
    piece->seen_from[1] = piece->seen_from[0];
}

Piece drawn_site_face(const CellSite *site, Segment span)
{
    float length = segment_length(span);
    Piece piece = site_piece(site, MESH_DRAWN_WALL, NORTH);
    piece.instance.cage = cage_of_span(span, site->heights->floor, 0);
    CellLighting lighting;
    lighting_of_face(site->light_grid, site->at, span, &lighting);
    piece.instance.light = lighting.light;
    drawn_site_place(site, &piece, segment_at(span, length / 2, FACE_FRONT));
    // From above, a wall shows both faces as soon as one has been seen.
    drawn_site_see_from(site, &piece, 1, segment_at(span, length / 2, -FACE_FRONT));
    return piece;
}

void drawn_site_add(CellSite *site, const Piece *piece, MeshId mesh)
{
    if (site->pieces->count < CELL_MAX_PIECES) {
        Piece *copy = &site->pieces->of[site->pieces->count++];
        *copy = *piece;
        copy->mesh = mesh;
    }
}
