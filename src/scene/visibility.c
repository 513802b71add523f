// The plane around the eye is cut into quadrants. Within one, a ray is named by the share
// across / (along + across) of its direction, and leaves each cell by one of two sides: the far
// corner divides the rays that go on from those that go across. So a range of rays is handed from
// one diagonal of cells to the next, narrowing at every wall, and each cell is visited once.
// The search runs on the grid. Where cells are warped, each range is widened by as much as its
// corner and the eye may have moved. On a fitted level, the walls of each cell that it visits join
// a Horizon, and it stops at the cells which that hides.
#include "scene/visibility.h"

#include <math.h>

#include "scene/architecture/drawn_door.h"
#include "scene/horizon.h"

#define MARGIN 0.002F  // of a quadrant, against rounding
#define TOUCHING 0.12F // a side this near the eye may be cut by the near plane, and hide nothing

#define OVERHANG 0.1F       // how far trim may stand out of its cell
#define DRAWN_OVERHANG 0.3F // the same for a drawn wall, with its torch

typedef struct Beam {
    float low;
    float high; // empty if below low
} Beam;

static const Beam NO_BEAM = {2, -1};

typedef struct Search {
    Visibility *visibility;
    const DungeonMap *map;
    const KnownLevel *known;
    const MovingParts *moving;
    const Viewpoint *viewpoint;
    float eye_warp; // how far the eye is from its place on the grid
    vec2s edges[2]; // the inward normals of the view's left and right edges; zero if it lies all
                    // round
} Search;

typedef struct Quadrant {
    Direction forward;
    Point eye_cell;
    float eye_along; // within that cell
    float eye_across;
    Beam *beams; // of the present diagonal, by distance along
    int first;   // the range of them that may not be empty
    int last;
} Quadrant;

static int window_side(const Visibility *visibility)
{
    return 2 * visibility->radius + 1;
}

// A diagonal has at most this many cells, with the eye anywhere in the window.
static int beams_per_quadrant(const Visibility *visibility)
{
    return window_side(visibility) + 2;
}

Visibility *visibility_new(int radius)
{
    Visibility *visibility = g_new0(Visibility, 1);
    visibility->radius = radius;
    int cells = window_side(visibility) * window_side(visibility);
    visibility->cells = g_new(Point, cells);
    visibility->shown = g_new0(uint8_t, cells);
    visibility->beams = g_new(Beam, DIRECTION_COUNT * beams_per_quadrant(visibility));
    visibility->horizon = horizon_new(radius);
    return visibility;
}

void visibility_free(Visibility *visibility)
{
    g_free(visibility->cells);
    g_free(visibility->shown);
    g_free(visibility->beams);
    g_free(visibility->horizon);
    g_free(visibility);
}

static uint8_t *shown_flag(const Visibility *visibility, Point offset)
{
    int radius = visibility->radius;
    return &visibility->shown[(offset.y + radius) * window_side(visibility) + offset.x + radius];
}

bool visibility_shows(const Visibility *visibility, Point offset)
{
    return point_chebyshev(offset) <= visibility->radius && *shown_flag(visibility, offset);
}

void visibility_add(Visibility *visibility, Point offset)
{
    if (!*shown_flag(visibility, offset)) {
        *shown_flag(visibility, offset) = 1;
        visibility->cells[visibility->count++] = offset;
    }
}

void visibility_clear(Visibility *visibility)
{
    while (visibility->count > 0) {
        *shown_flag(visibility, visibility->cells[--visibility->count]) = 0;
    }
}

// Looking up or down widens the view's footprint, until it lies all round.
static void find_view_edges(Search *search)
{
    const Viewpoint *viewpoint = search->viewpoint;
    float half_height = tanf(viewpoint->fov_radians / 2);
    float ahead = cosf(viewpoint->pitch) - half_height * fabsf(sinf(viewpoint->pitch));
    float turn = (float)G_PI_2 - atanf(half_height * viewpoint->aspect / fmaxf(ahead, 0.05F));
    for (int i = 0; i < 2 && ahead >= 0.05F; i++) {
        float heading = viewpoint->heading + (i ? -turn : turn);
        search->edges[i] = (vec2s){{sinf(heading), -cosf(heading)}};
    }
}

static bool is_in_view(const Search *search, Point offset, float warp)
{
    vec2s middle = {
        {(float)offset.x - search->viewpoint->eye[0], (float)offset.y - search->viewpoint->eye[2]}};
    for (int i = 0; i < 2; i++) {
        vec2s edge = search->edges[i];
        if (glms_vec2_dot(middle, edge) + (fabsf(edge.x) + fabsf(edge.y)) / 2 + warp + OVERHANG <
            0) {
            return false;
        }
    }
    return true;
}

static Quadrant start_quadrant(const Visibility *visibility, const Viewpoint *viewpoint,
                               Direction forward)
{
    Point cell = {(int)lroundf(viewpoint->grid_eye[0]), (int)lroundf(viewpoint->grid_eye[1])};
    float x = viewpoint->grid_eye[0] - (float)cell.x;
    float z = viewpoint->grid_eye[1] - (float)cell.y;
    Point ahead = direction_offset(forward);
    Quadrant quadrant = {.forward = forward,
                         .eye_cell = cell,
                         .eye_along = x * (float)ahead.x + z * (float)ahead.y,
                         .eye_across = z * (float)ahead.x - x * (float)ahead.y,
                         .beams = visibility->beams + forward * beams_per_quadrant(visibility)};
    quadrant.beams[0] = (Beam){0, 1};
    return quadrant;
}

static bool is_in_range(const Visibility *visibility, const Viewpoint *viewpoint, Point offset,
                        float warp)
{
    float x = fmaxf(fabsf((float)offset.x - viewpoint->lamp[0]) - 0.5F - warp, 0);
    float z = fmaxf(fabsf((float)offset.y - viewpoint->lamp[2]) - 0.5F - warp, 0);
    return point_chebyshev(offset) <= visibility->radius &&
           x * x + z * z < viewpoint->fog_end * viewpoint->fog_end;
}

// The spot's place need not be wrapped.
static bool door_is_moving(const Search *search, Spot spot)
{
    if (search->moving->count == 0) {
        return false;
    }
    spot.place =
        (Place){search->known->level_index, level_wrap(search->known->level, spot.place.at)};
    return moving_parts_have_door(search->moving, spot);
}

// A shut door stands in the middle of its cell, so it hides what is behind only between two walls.
static bool can_see_across(const Search *search, Point at)
{
    const KnownLevel *known = search->known;
    Direction through = known_cell(known, at).facing;
    return known_passes_cell(known, at) || door_is_moving(search, (Spot){.place.at = at}) ||
           !side_is_masonry(known_side(known, at, direction_turn(through, 1))) ||
           !side_is_masonry(known_side(known, at, direction_turn(through, -1)));
}

// Warped rock may have drawn back from its cell, so a ray can graze through it beside an open cell.
static bool can_graze(const Search *search, Point rock, Direction way)
{
    for (int turn = -1; turn <= 1; turn += 2) {
        const CellShape *beside =
            dungeon_map_shape(search->map, point_step(rock, direction_turn(way, turn)));
        if (beside && beside->warped) {
            return true;
        }
    }
    return false;
}

// An outline stands only near the side that it blocks, so it hides nothing for certain.
static bool can_see_past(const Search *search, Point offset, const CellShape *shape, Direction side)
{
    Point at = {search->viewpoint->centre[0] + offset.x, search->viewpoint->centre[1] + offset.y};
    Point next = point_step(offset, side);
    if (!shape) {
        return can_graze(search, offset, side);
    }
    // A secret door that fills the next cell counts as rock while it is still shutting.
    return known_passes_side(search->known, at, side) ||
           door_is_moving(search, spot_of_side((Place){.at = at}, side)) ||
           door_is_moving(search, (Spot){.place.at = point_step(at, side)}) ||
           drawn_side(search->known, at, side) == SIDE_OUTLINE ||
           (shape->warped && !dungeon_map_shape(search->map, next) &&
            can_graze(search, next, side));
}

// Adds a cell's walls to the horizon, unless that hides the cell. Returns whether it does.
static bool is_behind_walls(const Search *search, Point offset, float warp)
{
    const KnownLevel *known = search->known;
    Horizon *horizon = search->visibility->horizon;
    Point centre = {search->viewpoint->centre[0], search->viewpoint->centre[1]};
    int count = 0;
    const Stretch *stretches =
        dungeon_map_shape(search->map, offset)
            ? level_stretches_at(known->level, point_add(centre, offset), &count)
            : NULL;
    if (horizon_hides(horizon, (vec2s){{(float)offset.x, (float)offset.y}},
                      0.5F + warp + (count ? DRAWN_OVERHANG : OVERHANG))) {
        return true;
    }
    for (const Stretch *stretch = stretches; count > 0; stretch++, count--) {
        if (drawn_is_opaque(known, stretch) &&
            !(stretch->portal &&
              moving_parts_find_portal(search->moving, known, stretch->portal - 1))) {
            horizon_add_wall(horizon, drawn_segment(drawn_line(stretch), centre));
        }
    }
    return false;
}

// One cell holds the whole of a door, which may be wide and swings out of its line.
static void show_portals(Visibility *visibility, const Level *level, Point centre)
{
    const int swing = (int)(DOOR_MAX_REACH * OUTLINE_UNITS);
    const int radius = visibility->radius;
    for (int i = 0; i < (int)level->portals->len; i++) {
        const Portal *portal = level_portal(level, i);
        Point low = {(MIN(portal->from.x, portal->to.x) - swing) / OUTLINE_UNITS - centre.x,
                     (MIN(portal->from.y, portal->to.y) - swing) / OUTLINE_UNITS - centre.y};
        Point high = {(MAX(portal->from.x, portal->to.x) + swing) / OUTLINE_UNITS - centre.x,
                      (MAX(portal->from.y, portal->to.y) + swing) / OUTLINE_UNITS - centre.y};
        bool shows = false;
        for (int y = MAX(low.y, -radius); y <= MIN(high.y, radius); y++) {
            for (int x = MAX(low.x, -radius); x <= MIN(high.x, radius); x++) {
                shows |= visibility_shows(visibility, (Point){x, y});
            }
        }
        Point cell = shows ? drawn_portal_cell(level, i) : centre;
        Point offset = point_sub(cell, centre);
        if (shows && point_chebyshev(offset) <= radius) {
            visibility_add(visibility, offset);
        }
    }
}

static void widen(Beam *beam, Beam more)
{
    if (more.low <= more.high) {
        *beam = (Beam){fminf(beam->low, more.low), fmaxf(beam->high, more.high)};
    }
}

// Shows the cells of one diagonal, and leaves the next diagonal's beams in their place.
static void advance(const Search *search, Quadrant *quadrant, int distance)
{
    const Viewpoint *viewpoint = search->viewpoint;
    Direction sideways = direction_turn(quadrant->forward, 1);
    Point ahead = direction_offset(quadrant->forward);
    bool is_fitted = search->known->level->fitting;
    Beam *beams = quadrant->beams;
    beams[++quadrant->last] = NO_BEAM;
    for (int along = quadrant->last - 1; along >= quadrant->first; along--) {
        Beam beam = beams[along];
        beams[along] = NO_BEAM;
        int across = distance - along;
        Point offset = {quadrant->eye_cell.x + along * ahead.x - across * ahead.y,
                        quadrant->eye_cell.y + along * ahead.y + across * ahead.x};
        const CellShape *shape = dungeon_map_shape(search->map, offset);
        float warp = !shape || shape->warped ? SHAPE_MAX_WARP : 0;
        if (beam.low > beam.high || !is_in_range(search->visibility, viewpoint, offset, warp) ||
            (is_fitted && is_behind_walls(search, offset, warp))) {
            continue;
        }
        if (shape && is_in_view(search, offset, is_fitted ? warp + DRAWN_OVERHANG : warp)) {
            visibility_add(search->visibility, offset);
        }
        Point at = {viewpoint->centre[0] + offset.x, viewpoint->centre[1] + offset.y};
        if (shape && distance > 0 && !can_see_across(search, at)) {
            continue;
        }
        float corner_along = (float)along + 0.5F - quadrant->eye_along;
        float corner_across = (float)across + 0.5F - quadrant->eye_across;
        float corner = corner_across / fmaxf(corner_along + corner_across, 1e-6F);
        float margin =
            MARGIN + (warp + search->eye_warp) / fmaxf(corner_along + corner_across - warp, 1e-6F);
        bool beside_eye = shape && distance <= 1;
        if ((beside_eye && corner_along < TOUCHING) ||
            can_see_past(search, offset, shape, quadrant->forward)) {
            widen(&beams[along + 1], (Beam){beam.low, fminf(beam.high, corner + margin)});
        }
        if ((beside_eye && corner_across < TOUCHING) ||
            can_see_past(search, offset, shape, sideways)) {
            widen(&beams[along], (Beam){fmaxf(beam.low, corner - margin), beam.high});
        }
    }
    while (quadrant->first <= quadrant->last &&
           beams[quadrant->last].low > beams[quadrant->last].high) {
        quadrant->last--;
    }
    while (quadrant->first <= quadrant->last &&
           beams[quadrant->first].low > beams[quadrant->first].high) {
        quadrant->first++;
    }
}

void visibility_find(Visibility *visibility, const DungeonMap *map, const MovingParts *moving,
                     const Viewpoint *viewpoint)
{
    visibility_clear(visibility);
    Search search = {visibility,
                     map,
                     dungeon_map_level(map),
                     moving,
                     viewpoint,
                     .eye_warp = hypotf(viewpoint->eye[0] - viewpoint->grid_eye[0],
                                        viewpoint->eye[2] - viewpoint->grid_eye[1])};
    find_view_edges(&search);
    const Level *level = search.known->level;
    if (level->fitting) {
        horizon_begin(visibility->horizon, (vec2s){{viewpoint->eye[0], viewpoint->eye[2]}});
    }
    Quadrant quadrants[DIRECTION_COUNT];
    for (Direction forward = NORTH; forward <= WEST; forward++) {
        quadrants[forward] = start_quadrant(visibility, viewpoint, forward);
    }
    for (int distance = 0, alive = 1; alive; distance++) {
        alive = 0;
        for (Quadrant *quadrant = quadrants; quadrant < quadrants + DIRECTION_COUNT; quadrant++) {
            if (quadrant->first <= quadrant->last) {
                advance(&search, quadrant, distance);
                alive++;
            }
        }
    }
    show_portals(visibility, level, (Point){viewpoint->centre[0], viewpoint->centre[1]});
}
