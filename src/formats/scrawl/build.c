// What lies on the grid becomes rock, sides of cells and ordinary doors, which look best. The rest
// becomes walls and doors at any angle, on a fitted level.
#include "formats/drawn/walls.h"
#include "formats/scrawl/site.h"

static DrawnPoint in_cells(Point point)
{
    return (DrawnPoint){(double)point.x / OUTLINE_UNITS, (double)point.y / OUTLINE_UNITS};
}

static LineSegment line_of(const GArray *walls, guint index)
{
    return (LineSegment){drawn_wall(walls, index)->from, drawn_wall(walls, index)->to};
}

static double x_at(LineSegment line, int y)
{
    return line.from.x +
           (double)(y - line.from.y) * (line.to.x - line.from.x) / (line.to.y - line.from.y);
}

// Marks the cells whose inside a line passes through.
static void mark_cut_cells(const Site *site, LineSegment line)
{
    int top = MIN(line.from.y, line.to.y);
    int bottom = MAX(line.from.y, line.to.y);
    for (int y = top / OUTLINE_UNITS; y * OUTLINE_UNITS < bottom; y++) {
        double a = top == bottom ? line.from.x : x_at(line, MAX(top, y * OUTLINE_UNITS));
        double b = top == bottom ? line.to.x : x_at(line, MIN(bottom, (y + 1) * OUTLINE_UNITS));
        for (int x = (int)lround(MIN(a, b)) / OUTLINE_UNITS; x * OUTLINE_UNITS < lround(MAX(a, b));
             x++) {
            if (level_contains(site->level, (Point){x, y})) {
                site->is_cut[level_index(site->level, (Point){x, y})] = true;
            }
        }
    }
}

// Every cell that the floor touches is floor.
static void dig(const Site *site, const GArray *rims)
{
    Level *level = site->level;
    for (guint i = 0; i < rims->len; i++) {
        mark_cut_cells(site, line_of(rims, i));
    }
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (site->is_cut[level_index(level, at)] ||
                floor_contains(site->floor, page_cell_middle(at))) {
                level_edit(level, at)->floor = FLOOR_PLAIN;
            }
        }
    }
}

// The part of a line on the grid that lies along one side of a cell.
typedef struct SidePiece {
    LineSegment line;
    Point cell;
    Direction side; // north or west
    bool is_whole;
} SidePiece;

// Cuts the first piece off a line that lies on the grid. False once nothing is left.
static bool take_piece(LineSegment *line, SidePiece *piece)
{
    if (point_compare(line->from, line->to) > 0) {
        *line = (LineSegment){line->to, line->from};
    }
    Point cell = page_cell(line->from);
    Point end = {MIN(line->to.x, (cell.x + 1) * OUTLINE_UNITS),
                 MIN(line->to.y, (cell.y + 1) * OUTLINE_UNITS)};
    int length = end.x - line->from.x + end.y - line->from.y;
    *piece = (SidePiece){
        {line->from, end}, cell, end.x == line->from.x ? WEST : NORTH, length == OUTLINE_UNITS};
    line->from = end;
    return length > 0;
}

static bool is_rock(const Site *site, Point cell)
{
    return level_cell(site->level, cell).floor == FLOOR_ROCK;
}

static void add_drawn_wall(const Site *site, LineSegment line)
{
    drawn_add_wall(site->drawn, (DrawnPoint[]){in_cells(line.from), in_cells(line.to)}, 2);
}

static void add_wall(const Site *site, LineSegment line)
{
    if (!outline_is_on_grid(line.from, line.to)) {
        mark_cut_cells(site, line);
        add_drawn_wall(site, line);
        return;
    }
    for (SidePiece piece; take_piece(&line, &piece);) {
        if (is_rock(site, piece.cell) || is_rock(site, point_step(piece.cell, piece.side))) {
            continue;
        }
        if (piece.is_whole) {
            level_set_edge(site->level, piece.cell, piece.side, SIDE_WALL);
        } else {
            add_drawn_wall(site, piece.line);
        }
    }
}

// False if it needs a door at any angle.
static bool add_side_door(const Site *site, SidePiece piece, SideKind kind)
{
    Point next = point_step(piece.cell, piece.side);
    if (!piece.is_whole || !site_is_whole(site, piece.cell) || !site_is_whole(site, next)) {
        return false;
    }
    level_set_edge(site->level, piece.cell, piece.side, kind);
    return true;
}

// The same for a door across the middle of a corridor.
static bool add_cell_door(const Site *site, PageDoor door)
{
    Point at = page_cell(line_middle(door.line));
    Direction along = line_direction(door.line);
    if (!point_equal(line_middle(door.line), page_cell_middle(at)) ||
        point_distance_squared(door.line.from, door.line.to) != OUTLINE_UNITS * OUTLINE_UNITS ||
        door.line.from.x % PAGE_HALF_CELL != 0 || !site_is_bare(site, at)) {
        return false;
    }
    for (Direction way = NORTH; way <= WEST; way++) {
        Point next = point_step(at, way);
        if (way % 2 == along % 2 ? !is_rock(site, next) : !site_is_bare(site, next)) {
            return false;
        }
    }
    level_edit(site->level, at)->door = door.kind;
    level_edit(site->level, at)->facing = reading_door_axis(direction_turn(along, 1));
    return true;
}

static void add_inner_door(const Site *site, PageDoor door)
{
    LineSegment rest = door.line;
    SidePiece piece;
    while (outline_is_on_grid(rest.from, rest.to) && take_piece(&rest, &piece)) {
        if (!add_side_door(site, piece, door.kind)) {
            rest.from = piece.line.from;
            break;
        }
    }
    if (!point_equal(rest.from, rest.to) && !add_cell_door(site, door)) {
        drawn_add_portal(site->drawn, in_cells(rest.from), in_cells(rest.to), door.kind);
    }
}

// A door in an outer wall opens onto rock, and is where one came in.
static void add_outer_door(const Site *site, PageDoor door)
{
    bool is_added = false;
    LineSegment rest = door.line;
    for (SidePiece piece; outline_is_on_grid(rest.from, rest.to) && take_piece(&rest, &piece);) {
        Point next = point_step(piece.cell, piece.side);
        Pose inside = is_rock(site, next) ? (Pose){{0, piece.cell}, direction_opposite(piece.side)}
                                          : (Pose){{0, next}, piece.side};
        Direction out = direction_opposite(inside.facing);
        if (piece.is_whole && site_is_whole(site, inside.place.at) &&
            is_rock(site, point_step(inside.place.at, out))) {
            cell_set_side(level_edit(site->level, inside.place.at), out, door.kind);
            g_array_append_vals(site->ways_in, &inside, door.kind != SIDE_SECRET);
            is_added = true;
        }
    }
    if (!is_added) {
        page_warn(site->page, "left out: doors that lead off the floor", "");
    }
}

static int count_ends_at_walls(const Site *site, LineSegment line)
{
    return floor_has_edge_near(site->floor, line.from) + floor_has_edge_near(site->floor, line.to);
}

static PageDoor turn_to_fit(const Site *site, PageDoor door)
{
    Point middle = line_middle(door.line);
    Point half = {door.line.to.y - middle.y, middle.x - door.line.to.x};
    LineSegment turned = {{middle.x - half.x, middle.y - half.y},
                          {middle.x + half.x, middle.y + half.y}};
    if (door.may_turn && count_ends_at_walls(site, turned) > count_ends_at_walls(site, door.line)) {
        door.line = turned;
    }
    return door;
}

static bool is_in_level(const Site *site, Point point)
{
    return point.x >= 0 && point.x <= site->level->width * OUTLINE_UNITS && point.y >= 0 &&
           point.y <= site->level->height * OUTLINE_UNITS;
}

// Sorts the doors by whether they have floor on both sides, and makes doorways for those that do.
static void place_doors(const Site *site, GArray *inner, GArray *outer)
{
    for (guint i = 0; i < site->page->doors->len; i++) {
        PageDoor door = turn_to_fit(site, g_array_index(site->page->doors, PageDoor, i));
        if (!is_in_level(site, door.line.from) || !is_in_level(site, door.line.to)) {
            page_warn(site->page, "left out: doors that reach past the floor", "");
        } else {
            g_array_append_val(floor_count_sides(site->floor, door.line) == 2 ? inner : outer,
                               door);
        }
    }
    for (guint i = 0; i < inner->len; i++) {
        floor_add_doorway(site->floor, g_array_index(inner, PageDoor, i).line);
    }
}

void site_build(Site *site)
{
    g_autoptr(GArray) inner = g_array_new(FALSE, FALSE, sizeof(PageDoor));
    g_autoptr(GArray) outer = g_array_new(FALSE, FALSE, sizeof(PageDoor));
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(DrawnWall));
    g_autoptr(GArray) rims = g_array_new(FALSE, FALSE, sizeof(DrawnWall));
    place_doors(site, inner, outer);
    if (floor_find_walls(site->floor, walls, rims)) {
        page_warn(site->page, "floors that overlap are joined, with no wall between them", "");
    }
    if (floor_is_too_intricate(site->floor)) {
        return;
    }
    dig(site, rims);
    drawn_walls_merge(walls);
    for (guint i = 0; i < walls->len; i++) {
        add_wall(site, line_of(walls, i));
    }
    for (guint i = 0; i < inner->len; i++) {
        add_inner_door(site, g_array_index(inner, PageDoor, i));
    }
    for (guint i = 0; i < outer->len; i++) {
        add_outer_door(site, g_array_index(outer, PageDoor, i));
    }
}
