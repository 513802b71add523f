#include "ui/plan/plan_fitted.h"

#include "base/random.h"
#include "ui/plan/known_floor.h"
#include "ui/plan/plan_portal.h"
#include "ui/symbols/known_symbols.h"

// In OUTLINE_UNITS.
enum {
    ON_LINE = 2,       // an edge this near to a wall runs along it
    LEAST_OVERLAP = 6, // and for less than this, it only meets the wall's end
    QUARTER = OUTLINE_UNITS / 2,
    HATCH_REACH = 370, // from a wall to the middle of a tuft
    HATCH_INSET = 150, // the same on the floor's side, where more would fill an opening
};

// Part of a wall, with known floor on its right. From the level's corner.
typedef struct Face {
    Vec2d from;
    Vec2d to;
} Face;

typedef struct Piece {
    Point cell;
    Polygon polygon;
} Piece;

struct PlanFitted {
    bool *is_whole; // for each cell of the window
    GArray *pieces; // Piece, of the other cells
    GArray *faces;  // Face
    bool *is_seen;  // for each portal
};

// Where the foot of a point falls on a face: 0 at its start, and 1 at its end.
static double share_along(Face face, Vec2d point)
{
    Vec2d way = {face.to.x - face.from.x, face.to.y - face.from.y};
    return ((point.x - face.from.x) * way.x + (point.y - face.from.y) * way.y) /
           (way.x * way.x + way.y * way.y);
}

// Shortens an edge to the part that runs along a line, if any does.
static bool overlap(Face *edge, LineSegment line)
{
    double slack = ON_LINE * sqrt((double)point_distance_squared(line.from, line.to));
    if (fabs(polygon_side(line, edge->from)) > slack ||
        fabs(polygon_side(line, edge->to)) > slack ||
        vec2d_distance(edge->from, edge->to) < LEAST_OVERLAP) {
        return false;
    }
    double a = share_along(*edge, (Vec2d){line.from.x, line.from.y});
    double b = share_along(*edge, (Vec2d){line.to.x, line.to.y});
    *edge = (Face){vec2d_lerp(edge->from, edge->to, CLAMP(MIN(a, b), 0, 1)),
                   vec2d_lerp(edge->from, edge->to, CLAMP(MAX(a, b), 0, 1))};
    return vec2d_distance(edge->from, edge->to) >= LEAST_OVERLAP;
}

// `line` is from the piece's cell's corner, and `portal` as in a Stretch.
static void touch(PlanFitted *fitted, const KnownFloor *floor, Point at, LineSegment line,
                  int portal)
{
    Vec2d corner = {at.x * OUTLINE_UNITS, at.y * OUTLINE_UNITS};
    for (const Polygon *piece = floor->pieces; piece < floor->pieces + floor->count; piece++) {
        for (int i = 0; i < piece->count; i++) {
            Face edge = {piece->corners[i], piece->corners[(i + 1) % piece->count]};
            if (!overlap(&edge, line)) {
                continue;
            }
            if (portal) {
                fitted->is_seen[portal - 1] = true;
                return;
            }
            Face face = {{corner.x + edge.from.x, corner.y + edge.from.y},
                         {corner.x + edge.to.x, corner.y + edge.to.y}};
            g_array_append_val(fitted->faces, face);
        }
    }
}

// Those of the cell that lies `offset` away, since one along a side belongs to either cell.
static void touch_stretches(PlanFitted *fitted, const PlanCells *grid, const KnownFloor *floor,
                            Point at, Point offset)
{
    int count = 0;
    const Stretch *stretches = level_stretches_at(grid->known.level, point_add(at, offset), &count);
    Point shift = {offset.x * OUTLINE_UNITS, offset.y * OUTLINE_UNITS};
    for (int i = 0; i < count; i++) {
        Stretch stretch = stretches[i];
        bool is_wall = !stretch.portal ||
                       known_portal_symbol(&grid->known, stretch.portal - 1).symbol == SYMBOL_NONE;
        touch(fitted, floor, at,
              (LineSegment){{stretch.from.x + shift.x, stretch.from.y + shift.y},
                            {stretch.to.x + shift.x, stretch.to.y + shift.y}},
              is_wall ? 0 : stretch.portal);
    }
}

static bool has_grid_wall(const PlanCells *grid, Point at, Direction side)
{
    SideKind kind = plan_cells_has(grid, at) ? plan_cells_edge(grid, at, side)
                                             : plan_grid_side(&grid->known, at, side);
    return kind == SIDE_WALL && !plan_cells_side_is_bent(grid, at, side);
}

static void read_cell(PlanFitted *fitted, const PlanCells *grid, Point at)
{
    KnownFloor floor;
    known_floor_find(&floor, &grid->known, grid->strips, at);
    fitted->is_whole[plan_cells_index(grid, at)] = floor.is_whole;
    for (int i = 0; i < floor.count && !floor.is_whole && !plan_cells_is_bent(grid, at); i++) {
        g_array_append_vals(fitted->pieces, &(Piece){at, floor.pieces[i]}, 1);
    }
    if (floor.count == 0) {
        return;
    }
    touch_stretches(fitted, grid, &floor, at, (Point){0, 0});
    for (Direction side = NORTH; side <= WEST; side++) {
        touch_stretches(fitted, grid, &floor, at, direction_offset(side));
        if (has_grid_wall(grid, at, side)) {
            Vec2d from = POLYGON_CELL.corners[side];
            Vec2d to = POLYGON_CELL.corners[direction_turn(side, 1)];
            touch(fitted, &floor, at,
                  (LineSegment){{(int)from.x, (int)from.y}, {(int)to.x, (int)to.y}}, 0);
        }
    }
}

PlanFitted *plan_fitted_new(const PlanCells *grid)
{
    Area window = grid->window;
    PlanFitted *fitted = g_new(PlanFitted, 1);
    *fitted = (PlanFitted){g_new0(bool, (size_t)window.width *(size_t)window.height),
                           g_array_new(FALSE, FALSE, sizeof(Piece)),
                           g_array_new(FALSE, FALSE, sizeof(Face)),
                           g_new0(bool, grid->known.level->portals->len)};
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            read_cell(fitted, grid, (Point){window.at.x + x, window.at.y + y});
        }
    }
    return fitted;
}

void plan_fitted_free(PlanFitted *fitted)
{
    if (fitted) {
        g_free(fitted->is_whole);
        g_array_unref(fitted->pieces);
        g_array_unref(fitted->faces);
        g_free(fitted->is_seen);
        g_free(fitted);
    }
}

bool plan_fitted_is_whole(const PlanCells *grid, Point at)
{
    return area_contains(grid->window, at) && grid->fitted->is_whole[plan_cells_index(grid, at)];
}

void plan_fitted_trace_floor(const PlanCells *grid)
{
    const GArray *pieces = grid->fitted->pieces;
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        plan_cells_trace_polygon(grid, piece->cell, &piece->polygon);
    }
}

void plan_fitted_trace_walls(const PlanCells *grid)
{
    const GArray *faces = grid->fitted->faces;
    for (guint i = 0; i < faces->len; i++) {
        Face face = g_array_index(faces, Face, i);
        cairo_new_sub_path(grid->cr);
        plan_cells_line_to(grid, (Point){0, 0}, face.from);
        plan_cells_line_to(grid, (Point){0, 0}, face.to);
    }
}

// Tufts keep to the quarters of cells, as on the grid. The floor is drawn over them afterwards.
static void hatch_face(const PlanCells *grid, Face face, GHashTable *done)
{
    Vec2d middle = vec2d_lerp(face.from, face.to, 0.5);
    Point nearest = {(int)floor(middle.x / QUARTER), (int)floor(middle.y / QUARTER)};
    for (int i = 0; i < 5 * 5; i++) {
        Point quarter = {nearest.x + i % 5 - 2, nearest.y + i / 5 - 2};
        Vec2d tuft = {(quarter.x + 0.5) * QUARTER, (quarter.y + 0.5) * QUARTER};
        double share = share_along(face, tuft);
        Vec2d foot = vec2d_lerp(face.from, face.to, share);
        bool is_inside = (face.to.x - face.from.x) * (tuft.y - foot.y) >
                         (face.to.y - face.from.y) * (tuft.x - foot.x);
        if (is_inside && vec2d_distance(tuft, foot) > HATCH_INSET) {
            continue;
        }
        void *key = GUINT_TO_POINTER((guint)quarter.y << 16 ^ (guint)(quarter.x & 0xFFFF));
        if (vec2d_distance(tuft, vec2d_lerp(face.from, face.to, CLAMP(share, 0, 1))) <=
                HATCH_REACH &&
            g_hash_table_add(done, key)) {
            Box origin = plan_cell_box(grid->plan, (Point){0, 0});
            uint64_t choice = random_at(quarter.x, quarter.y, 0);
            symbol_cache_draw(grid->cache, SYMBOL_HATCH_A + choice % SYMBOL_HATCH_COUNT,
                              (Direction)((quarter.x + quarter.y) & 1),
                              origin.x + (quarter.x - 0.5) * origin.width / 2,
                              origin.y + (quarter.y - 0.5) * origin.width / 2);
        }
    }
}

void plan_fitted_hatch(const PlanCells *grid)
{
    if (grid->plan->cell < PLAN_MIN_HATCHED_CELL) {
        plan_fitted_trace_walls(grid);
        plan_cells_stroke(grid, 0.8 * grid->plan->cell, colour_faded(COLOUR_SEPIA, 0.55));
        return;
    }
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    const GArray *faces = grid->fitted->faces;
    for (guint i = 0; i < faces->len; i++) {
        hatch_face(grid, g_array_index(faces, Face, i), done);
    }
}

void plan_fitted_draw_portals(const PlanCells *grid)
{
    for (int i = 0; i < (int)grid->known.level->portals->len; i++) {
        if (grid->fitted->is_seen[i]) {
            plan_portal_draw(grid, i);
        }
    }
}
