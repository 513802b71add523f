#include "scene/streaming/build_drawn_walls.h"

#include "scene/lighting/drawn_torch.h"
#include "scene/streaming/build_portals.h"
#include "scene/streaming/drawn_site.h"

#define MIN_PANEL 0.07F // a shorter one would lie inside the wall that cuts it off

// Part of a face, between two distances from the left end of its stretch.
typedef struct Panel {
    const Stretch *stretch;
    Segment span;
    WallFace face;
    float from;
    float to;
} Panel;

// Where the next wall after `from` meets a face. Each side of that is lit and roofed by itself.
static float next_junction(const CellSite *site, Segment face, float from)
{
    float length = segment_length(face);
    float nearest = length;
    for (int i = 0; i < 9; i++) {
        Point near = {site->at.x + i % 3 - 1, site->at.y + i / 3 - 1};
        const CellWalls *walls = &light_grid_at(site->light_grid, near)->walls;
        for (int j = 0; j < walls->count; j++) {
            Segment other = drawn_segment(drawn_line(&walls->stretches[j]), site->at);
            float first = segment_side(face, other.from) / length - SLAB_THICKNESS / 2;
            float last = segment_side(face, other.to) / length - SLAB_THICKNESS / 2;
            if ((first < 0) != (last < 0)) {
                vec2s meeting = glms_vec2_lerp(other.from, other.to, first / (first - last));
                float along =
                    glms_vec2_dot(glms_vec2_sub(meeting, face.from), segment_direction(face));
                bool is_inside = along > from + MIN_PANEL && along < length - MIN_PANEL;
                nearest = is_inside ? fminf(nearest, along) : nearest;
            }
        }
    }
    return nearest;
}

static void add_storeys(CellSite *site, const Piece *piece, MeshId ground_storey)
{
    drawn_site_add(site, piece, ground_storey);
    if (piece->instance.cage.top[0] > piece->instance.cage.base + 1) {
        drawn_site_add(site, piece, MESH_DRAWN_UPPER);
    }
}

// A face of its own across the end of the wall. Its mouldings are mitred to those of the sides.
static void add_cap(CellSite *site, Piece piece, Segment face, float end)
{
    Segment across = {segment_at(face, end, GAP), segment_at(face, end, -GAP)};
    piece.instance.light = drawn_site_face(site, across).instance.light; // it may jut indoors
    Cage *cage = &piece.instance.cage;
    cage_set_corners(cage, (vec2s[]){across.from, across.to, segment_at(across, 1 + 2 * GAP, 1),
                                     segment_at(across, -1, 1)});
    add_storeys(site, &piece, MESH_DRAWN_WALL);
}

static void add_panel(CellSite *site, const Panel *panel)
{
    Segment span = panel->span;
    const WallFace *face = &panel->face;
    Piece piece = drawn_site_face(
        site, (Segment){segment_at(span, panel->from, 0), segment_at(span, panel->to, 0)});
    bool is_first = panel->from == 0;
    bool is_last = panel->to == segment_length(span);
    float left = panel->from - (is_first ? face->laps[0] : GAP / 2);
    float right = panel->to + (is_last ? face->laps[1] : GAP / 2);
    if (right - left < GAP && !face->is_capped) {
        return; // all of it lies in the wall that it runs into
    }
    right = fmaxf(right, left + GAP);
    cage_set_corners(&piece.instance.cage,
                     (vec2s[]){segment_at(span, left, 0), segment_at(span, right, 0),
                               segment_at(span, right + (is_last ? face->mitres[1] : 0), 1),
                               segment_at(span, left - (is_first ? face->mitres[0] : 0), 1)});
    piece.instance.run =
        (int32_t)(RUN_UNITS * (face->run - glms_vec2_dot(span.from, segment_direction(span))));

    SideKind kind = drawn_kind(site->known, panel->stretch);
    add_storeys(site, &piece,
                kind == SIDE_WALL     ? MESH_DRAWN_WALL
                : kind == SIDE_WINDOW ? MESH_DRAWN_SILL
                                      : MESH_DRAWN_LINTEL);
    if (is_last && face->is_capped) {
        add_cap(site, piece, span, right);
    }
    if (side_is_secret_door(kind)) {
        build_portal_slab(site, piece, panel->stretch->portal - 1);
    }
}

static void add_torch(CellSite *site, Segment mount)
{
    Piece torch =
        drawn_site_face(site, (Segment){segment_at(mount, 0.4F, 0), segment_at(mount, 0.6F, 0)});
    torch.seen_from[1] = torch.seen_from[0];
    torch.instance.cage = cage_of_span(mount, site->heights->floor, torch.instance.cage.top[0]);
    drawn_site_add(site, &torch, mesh_of_prop(PROP_TORCH));
    torch.instance.variant = EFFECT_FLAME;
    torch.instance.theme = 0;
    drawn_site_add(site, &torch, MESH_EFFECT);
}

void build_drawn_walls(CellSite *site)
{
    const Level *level = site->known->level;
    const CellWalls *walls = &light_grid_at(site->light_grid, site->at)->walls;
    const WallFace *faces = site->light_grid->architecture->rooms->wall_faces;
    for (int i = 0; i < 2 * walls->count; i++) {
        const Stretch *stretch = &walls->stretches[i / 2];
        Panel panel = {stretch, drawn_segment(drawn_face(drawn_line(stretch), i % 2), site->at),
                       .face = faces[wall_face_index(level, stretch, i % 2)]};
        while (panel.to < segment_length(panel.span)) {
            panel.from = panel.to;
            panel.to = next_junction(site, panel.span, panel.from);
            add_panel(site, &panel);
        }
    }
    build_portals(site);
    Segment mount;
    if (walls->count > 0 && drawn_torch_find(site->known, site->at, &mount)) {
        add_torch(site, mount);
    }
}
