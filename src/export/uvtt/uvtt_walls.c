// The format has no cells, so whatever stops a step becomes a line, and every door a portal.
#include <math.h>

#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"
#include "export/uvtt/uvtt_sheet.h"
#include "formats/drawn/walls.h"
#include "game/known_corner.h"
#include "scene/architecture/architecture.h"

// The format has one kind of portal, and readers tell a window from a door by its width.
enum { MAX_WINDOW_WIDTH = 800, MIN_DOOR_WIDTH = 870 };

static void add_portal(UvttSheet *sheet, Point from, Point to, SideKind kind)
{
    Portal portal = {from, to, kind};
    g_array_append_val(sheet->portals, portal);
}

static void add_line(UvttSheet *sheet, Point from, Point to, SideKind kind)
{
    const LineSegment line = {from, to};
    const SideTraits *traits = &SIDE_TRAITS[kind];
    double width = hypot(to.x - from.x, to.y - from.y);
    if (width == 0) {
        return;
    }
    if (traits->solid && traits->clear) {
        int panes = (int)ceil(width / MAX_WINDOW_WIDTH);
        for (int i = 0; i < panes; i++) {
            add_portal(sheet, line_point_at(line, (double)i / panes),
                       line_point_at(line, (i + 1.0) / panes), kind);
        }
    } else if (traits->solid) {
        DrawnWall wall = {from, to, 0};
        g_array_append_val(sheet->walls, wall);
    } else if (traits->door || !traits->clear) {
        double overlap = fmax(0, MIN_DOOR_WIDTH / width - 1) / 2;
        add_portal(sheet, line_point_at(line, -overlap),
                   line_point_at((LineSegment){to, from}, -overlap), kind);
    }
}

static Point corner_point(const UvttSheet *sheet, Point at, Direction corner)
{
    Point point = corner_of_cell(at, corner);
    Point move = known_corner_offset(&sheet->known, at, corner);
    return (Point){point.x * OUTLINE_UNITS + move.x * OUTLINE_UNITS / CORNER_UNITS,
                   point.y * OUTLINE_UNITS + move.y * OUTLINE_UNITS / CORNER_UNITS};
}

// What an edge of a floor cell becomes. One that can be passed from one face only is a door.
static SideKind edge_kind(const UvttSheet *sheet, Point at, Direction side)
{
    const KnownLevel *known = &sheet->known;
    Point next = point_step(at, side);
    if (SIDE_TRAITS[cell_side(level_cell(known->level, at), side)].derived ||
        fitting_side_has_portal(known->level, at, side)) {
        return SIDE_OPEN; // it is written where it is drawn
    }
    if (!sheet_has_floor(sheet, next)) {
        bool runs_on = known->level->fitting && !area_contains(sheet->area, next);
        return runs_on ? SIDE_OPEN : SIDE_WALL;
    }
    SideKind near = known_side(known, at, side);
    SideKind far = known_side(known, next, direction_opposite(side));
    return SIDE_TRAITS[near].solid != SIDE_TRAITS[far].solid ? SIDE_DOOR
           : near == SIDE_WALL                               ? near
           : far == SIDE_WALL                                ? far
                                                             : side_of_higher_rank(near, far);
}

static void add_cell(UvttSheet *sheet, Point at)
{
    Cell cell = known_cell(&sheet->known, at);
    Point corners[DIRECTION_COUNT];
    SideKind kinds[DIRECTION_COUNT];
    for (Direction side = NORTH; side <= WEST; side++) {
        corners[side] = corner_point(sheet, at, side);
        kinds[side] = edge_kind(sheet, at, side);
    }
    // A door hangs across the middle of its cell if that has two jambs, and else shuts every way
    // in.
    Direction right = direction_turn(cell.facing, 1);
    Direction left = direction_opposite(right);
    bool has_door = SIDE_TRAITS[cell.door].door;
    bool has_jambs = kinds[left] == SIDE_WALL && kinds[right] == SIDE_WALL;
    if (has_door && has_jambs) {
        LineSegment left_jamb = {corners[left], corners[direction_turn(left, 1)]};
        LineSegment right_jamb = {corners[right], corners[direction_turn(right, 1)]};
        add_line(sheet, line_point_at(left_jamb, 0.5), line_point_at(right_jamb, 0.5), cell.door);
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        Point to = corners[direction_turn(side, 1)];
        bool is_gap = SIDE_TRAITS[kinds[side]].clear && !SIDE_TRAITS[kinds[side]].door &&
                      !SIDE_TRAITS[kinds[side]].solid;
        bool leads_on = sheet_has_floor(sheet, point_step(at, side));
        if (is_gap && has_door && !has_jambs && leads_on &&
            !SIDE_TRAITS[cell_side(cell, side)].derived) {
            add_line(sheet, corners[side], to, cell.door);
        } else if (kinds[side] == SIDE_WALL || side == EAST || side == SOUTH) {
            add_line(sheet, corners[side], to, kinds[side]); // a wall's two faces may part
        }
    }
}

// Whether a cell lies beside a written one, so that its walls may bound that.
static bool is_by_sheet(const UvttSheet *sheet, Point at)
{
    bool is_near = false;
    for (int i = 0; i < 9; i++) {
        is_near |= sheet_has(sheet, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
    }
    return is_near;
}

// Whether all the floor that a stretch of a fitted level bounds is left out.
static bool bounds_only_secrets(const UvttSheet *sheet, const Stretch *stretch)
{
    Point from = outline_point(stretch->cell, stretch->from);
    Point to = outline_point(stretch->cell, stretch->to);
    Point middle = line_point_at((LineSegment){from, to}, 0.5);
    Point beside = {middle.x + to.y - from.y, middle.y - to.x + from.x};
    double share = 1.5 * FIT_SPACING / fmax(1, hypot(to.x - from.x, to.y - from.y));
    bool has_floor = false;
    for (int sign = -1; sign <= 1; sign += 2) {
        Point owner;
        if (fitting_owner(sheet->known.level,
                          line_point_at((LineSegment){middle, beside}, sign * share), &owner)) {
            if (sheet_has(sheet, owner)) {
                return false;
            }
            has_floor = true;
        }
    }
    return has_floor;
}

static bool is_in_sight(const UvttSheet *sheet, const Stretch *stretch)
{
    if (sheet->is_whole) {
        return area_contains(sheet->area, stretch->cell);
    }
    return is_by_sheet(sheet, stretch->cell) &&
           !(sheet->known.level->fitting && bounds_only_secrets(sheet, stretch));
}

static void add_drawn_lines(UvttSheet *sheet)
{
    const Level *level = sheet->known.level;
    g_autofree bool *is_added = g_new0(bool, level->portals->len + 1);
    for (guint i = 0; i < level->stretches->len; i++) {
        const Stretch *stretch = &g_array_index(level->stretches, Stretch, i);
        if (!is_in_sight(sheet, stretch)) {
            continue;
        }
        SideKind kind =
            stretch->portal ? known_portal_kind(&sheet->known, stretch->portal - 1) : SIDE_WALL;
        if (kind == SIDE_WALL) {
            add_line(sheet, outline_point(stretch->cell, stretch->from),
                     outline_point(stretch->cell, stretch->to), kind);
        } else if (!is_added[stretch->portal]) {
            const Portal *portal = level_portal(level, stretch->portal - 1);
            add_line(sheet, portal->from, portal->to, kind);
            is_added[stretch->portal] = true;
        }
    }
}

void uvtt_find_walls(UvttSheet *sheet)
{
    for (size_t i = 0; i < sheet_cell_count(sheet); i++) {
        if (sheet_has_floor(sheet, sheet_cell(sheet, i))) {
            add_cell(sheet, sheet_cell(sheet, i));
        }
    }
    add_drawn_lines(sheet);
    drawn_walls_merge(sheet->walls);
}
