#include "scene/streaming/build_portals.h"

#include "dungeon/mechanisms/key_colour.h"
#include "dungeon/mechanisms/lookup.h"
#include "scene/architecture/drawn_door.h"
#include "scene/streaming/build_mechanisms.h"
#include "scene/streaming/drawn_site.h"

static void set_moving(const CellSite *site, Piece *piece, int portal)
{
    piece->part = PART_DOOR;
    piece->portal = portal + 1;
    piece->instance.opening = known_portal_is_open(site->known, portal);
}

void build_portal_slab(CellSite *site, Piece face, int portal)
{
    set_moving(site, &face, portal);
    drawn_site_add(site, &face, MESH_DRAWN_SLAB);
}

static void add_leaves(CellSite *site, Piece leaves, int portal, bool is_far_face)
{
    const Gate *gate = gate_of_portal(site->known->dungeon, site->known->level_index, portal);
    MeshId mesh = mesh_of_leaves(known_portal_kind(site->known, portal), gate);
    set_moving(site, &leaves, portal);
    leaves.only_shut = is_far_face && mesh_model(mesh)->hinged;
    if (mesh_model(mesh)->hinged) {
        leaves.extra_swing = drawn_door_swing(site->known, portal) / SWING_RADIANS - 1;
    }
    drawn_site_add(site, &leaves, mesh);
    if (gate && gate->key_name) {
        instance_dye(&leaves.instance, key_colour(gate->key_name));
        drawn_site_add(site, &leaves, mesh_of_lock(mesh));
    }
}

static void fit(Piece *piece, Segment span, float from, float to, float depth)
{
    cage_set_corners(&piece->instance.cage,
                     (vec2s[]){segment_at(span, from, 0), segment_at(span, to, 0),
                               segment_at(span, to, depth), segment_at(span, from, depth)});
}

static void add_face(CellSite *site, int portal, SideKind kind, bool is_far_face)
{
    LineSegment front = drawn_door_front(site->known->level, portal);
    Segment span = drawn_segment(drawn_face(front, is_far_face), site->at);
    float length = segment_length(span);
    float lit = fminf(length / 2, 0.4F);
    Piece piece = drawn_site_face(site, (Segment){segment_at(span, length / 2 - lit, 0),
                                                  segment_at(span, length / 2 + lit, 0)});
    DoorFit door = drawn_door_fit(length);
    fit(&piece, span, -JAMB_LAP, door.jamb, 1);
    drawn_site_add(site, &piece, MESH_DRAWN_JAMB);
    fit(&piece, span, length - door.jamb, length + JAMB_LAP, 1);
    drawn_site_add(site, &piece, MESH_DRAWN_JAMB);

    // The cage in which an ordinary door's leaves would just fill the opening.
    fit(&piece, span, (length - door.width) / 2, (length + door.width) / 2, door.depth);
    if (kind == SIDE_WINDOW) {
        drawn_site_add(site, &piece, MESH_DRAWN_MULLIONS);
    } else if (mesh_model(mesh_of_side(kind))->in_doorway) {
        drawn_site_add(site, &piece, MESH_DRAWN_ARCH);
        add_leaves(site, piece, portal, is_far_face);
    }
}

void build_portals(CellSite *site)
{
    const Level *level = site->known->level;
    const CellWalls *walls = &light_grid_at(site->light_grid, site->at)->walls;
    for (int i = 0; i < walls->count; i++) {
        int portal = walls->stretches[i].portal - 1;
        SideKind kind = drawn_kind(site->known, &walls->stretches[i]);
        if (kind != SIDE_WALL && point_equal(drawn_portal_cell(level, portal), site->at)) {
            add_face(site, portal, kind, false);
            add_face(site, portal, kind, true);
        }
    }
}
