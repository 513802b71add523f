#include "ui/plan/plan_tags.h"

#include <math.h>

#include "dungeon/fit/fitting.h"
#include "ui/widgets/label.h"

enum { MIN_TAGGED_CELL = 14, RINGS = 3 };

PlanPoint plan_spot_point(const Plan *plan, Spot spot, double halves)
{
    const Level *level = plan_level(plan).level;
    int count = 0;
    const PortalEdge *edge = fitting_edges_on_side(level, spot.place.at, spot.side, &count);
    if (spot.on_side && edge && halves == 1) {
        Box door = plan_portal_box(plan, edge->portal);
        return (PlanPoint){door.x + door.width / 2, door.y + door.height / 2};
    }
    Box cell = plan_cell_box(plan, spot.place.at);
    Point way = spot.on_side ? direction_offset(spot.side) : (Point){0, 0};
    return (PlanPoint){cell.x + (1 + way.x * halves) * cell.width / 2,
                       cell.y + (1 + way.y * halves) * cell.height / 2};
}

bool plan_tags_want(const PlanTags *tags, PlanPoint point)
{
    return tags->plan->cell >= MIN_TAGGED_CELL && tags->tried < PLAN_MAX_TAGS &&
           box_contains(tags->plan->box, point.x, point.y);
}

static double overlap(Box a, Box b)
{
    return MAX(0, MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x)) *
           MAX(0, MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y));
}

void plan_tags_avoid_notes(PlanTags *tags)
{
    const Plan *plan = tags->plan;
    const GArray *notes = plan_level(plan).level->notes;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        Box box = box_inset(plan_cell_box(plan, note->at), 0.15 * plan->cell);
        if (plan_tags_want(tags, (PlanPoint){box.x, box.y}) && plan_shows_note(plan, note)) {
            g_array_append_val(tags->taken, box);
        }
    }
}

// Rock is free to cover, floor is cheap, and a symbol is dear.
static double cost_of_cell(const Plan *plan, Point at)
{
    KnownLevel known = plan_level(plan);
    return plan_cell_is_busy(plan, at) ? 8 : known_cell(&known, at).floor != FLOOR_ROCK;
}

// How much a tag would hide there, as a mean over its area.
static double cost_of_box(const PlanTags *tags, Box box)
{
    Plan under = *tags->plan;
    double area = box.width * box.height;
    if (overlap(box, under.box) < area) {
        return INFINITY;
    }
    for (guint i = 0; i < tags->taken->len; i++) {
        if (overlap(box, g_array_index(tags->taken, Box, i)) > 0) {
            return INFINITY;
        }
    }
    under.box = box;
    Area cells = plan_window(&under, 0);
    double cost = 0;
    for (int i = 0; i < cells.width * cells.height; i++) {
        Point at = area_cell(cells, i);
        cost += cost_of_cell(&under, at) * overlap(box, plan_cell_box(&under, at)) / area;
    }
    return cost;
}

// Tries rings of eight places round the point. False if none is free.
static bool place(const PlanTags *tags, PlanPoint point, Box *box)
{
    static const Point WAYS[] = {{0, -1}, {0, 1},   {1, 0}, {-1, 0},
                                 {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    double least = INFINITY;
    for (int ring = 0; ring < RINGS; ring++) {
        double gap = 0.62 * tags->plan->cell + ring * box->height * 1.1;
        for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
            Box tried = *box;
            tried.x = round(point.x - tried.width / 2 + WAYS[i].x * (gap + tried.width / 2));
            tried.y = round(point.y - tried.height / 2 + WAYS[i].y * (gap + tried.height / 2));
            double cost = cost_of_box(tags, tried) + ring + 0.4 * (WAYS[i].x && WAYS[i].y);
            if (cost < least) {
                least = cost;
                *box = tried;
            }
        }
    }
    return isfinite(least);
}

void plan_tags_add(PlanTags *tags, PlanPoint point, const char *text, Colour colour)
{
    if (!plan_tags_want(tags, point)) {
        return;
    }
    tags->tried++;
    cairo_t *cr = tags->cr;
    double size = round(CLAMP(0.32 * tags->plan->cell, 11, 24));
    double pen = round(size / 8);
    g_auto(Label) label =
        label_make(text, (TextStyle){FACE_PLAIN, size, COLOUR_INK, 13 * size, .max_lines = 1});
    Box box = {0, 0, ceil(label.width) + 6 * pen, ceil(label.height) + 2 * pen};
    if (!place(tags, point, &box)) {
        return;
    }
    g_array_append_val(tags->taken, box);
    // A leader, from the nearest part of the tag to just short of the symbol.
    PlanPoint from = {CLAMP(point.x, box.x, box.x + box.width),
                      CLAMP(point.y, box.y, box.y + box.height)};
    double reach = 1 - 0.3 * tags->plan->cell / hypot(point.x - from.x, point.y - from.y);
    cairo_move_to(cr, from.x, from.y);
    cairo_rel_line_to(cr, (point.x - from.x) * reach, (point.y - from.y) * reach);
    cairo_set_line_width(cr, pen);
    paint_colour(cr, colour);
    cairo_stroke(cr);
    paint_box(cr, box, 2 * pen, COLOUR_PAPER);
    paint_outline(cr, box, 2 * pen, pen, colour);
    label_draw(cr, &label, box.x + 3 * pen, box.y + pen);
}
