// Stairs that span a passage change the height of the floor. Those that end at a wall, or stand
// free in a room, lead out of the map.
#include "formats/common/steps.h"
#include "formats/scrawl/site.h"

enum {
    BEYOND = OUTLINE_UNITS / 4, // how far past a flight to look for floor
    MAX_WIDTH = 64,             // in cells
};

static Point moved(Point point, Direction way, int distance)
{
    Point offset = direction_offset(way);
    return (Point){point.x + offset.x * distance, point.y + offset.y * distance};
}

// The nth of the cells across a flight, where it passes `middle`. False past the last.
static bool cell_across(PageFlight flight, Direction down, Point middle, int n, Point *cell)
{
    Direction across = direction_turn(down, 1);
    int reach = (int)MIN(line_length(flight.top), MAX_WIDTH * OUTLINE_UNITS) / 2 - PAGE_DOOR_SLACK;
    Point first = page_cell(moved(middle, across, -MAX(reach, 0)));
    Point last = page_cell(moved(middle, across, MAX(reach, 0)));
    *cell = moved(first, across, n);
    return n <= point_manhattan(point_sub(last, first));
}

// `way` is how one walks to take them. Where a wall cuts the last cell, the one before it serves.
static void add_stairs(const Site *site, PageFlight flight, FloorKind kind, Direction way)
{
    Point end = line_middle(kind == FLOOR_STAIRS_UP ? flight.top : flight.foot);
    bool is_added = false;
    for (int back = BEYOND; !is_added && back < 2 * OUTLINE_UNITS; back += OUTLINE_UNITS) {
        Point at;
        for (int n = 0; cell_across(flight, way, moved(end, way, -back), n, &at); n++) {
            if (!site_is_bare(site, at)) {
                continue;
            }
            level_edit(site->level, at)->floor = kind;
            level_edit(site->level, at)->facing = way;
            Direction back_down = direction_opposite(way);
            Point foot = point_step(at, back_down);
            Pose inward = {{0, site_is_bare(site, foot) ? foot : at}, back_down};
            g_array_prepend_vals(site->ways_in, &inward, kind == FLOOR_STAIRS_UP && !is_added);
            is_added = true;
        }
    }
    if (!is_added) {
        page_warn(site->page, "left out: stairs that have no whole cell to stand in", "");
    }
}

static bool leads_on(const Site *site, LineSegment tread, Direction way)
{
    return floor_contains(site->floor, moved(line_middle(tread), way, BEYOND));
}

static bool spans_passage(const Site *site, PageFlight flight)
{
    Point half = {(flight.top.to.x - flight.top.from.x) / 2,
                  (flight.top.to.y - flight.top.from.y) / 2};
    Point middle = line_middle((LineSegment){line_middle(flight.top), line_middle(flight.foot)});
    for (int sign = -1; sign <= 1; sign += 2) {
        Point end = {middle.x + sign * half.x, middle.y + sign * half.y};
        if (floor_contains(site->floor, end) && !floor_has_edge_near(site->floor, end)) {
            return false;
        }
    }
    return true;
}

// A cell has one height, so one that a wall cuts cannot hold a step.
static void add_steps(const Site *site, PageFlight flight, Point middle, Direction down,
                      GArray *steps)
{
    guint before = steps->len;
    Steps step = {.down = down};
    for (int n = 0; cell_across(flight, down, middle, n, &step.at); n++) {
        if (!site_is_whole(site, step.at)) {
            page_warn(site->page, "stairs that lie off the grid are level floor", "");
            g_array_set_size(steps, before);
            return;
        }
        g_array_append_val(steps, step);
    }
}

static void add_flight(const Site *site, PageFlight flight, GArray *steps)
{
    LineSegment descent = {line_middle(flight.top), line_middle(flight.foot)};
    Direction down = line_direction(descent);
    if (!leads_on(site, flight.top, direction_opposite(down))) {
        add_stairs(site, flight, FLOOR_STAIRS_UP, direction_opposite(down));
    } else if (!leads_on(site, flight.foot, down) || !spans_passage(site, flight)) {
        add_stairs(site, flight, FLOOR_STAIRS_DOWN, down);
    } else {
        add_steps(site, flight, line_middle(descent), down, steps);
    }
}

void site_add_flights(Site *site)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Steps));
    for (guint i = 0; i < site->page->flights->len; i++) {
        add_flight(site, g_array_index(site->page->flights, PageFlight, i), steps);
    }
    steps_set_heights(site->reading, steps);
}
