#include "dungeon/fit/parts.h"

// A wall through a cell's middle counts as just west or north of it, even if it was drawn a hair
// the other way. So a drawing that is snapped to half cells shifts as a whole.
static const Point MIDDLE = {OUTLINE_UNITS / 2 + 30, OUTLINE_UNITS / 2 + 20};

static int flood(const Raster *raster, Point seed, unsigned label)
{
    Point stack[CELL_SAMPLES] = {seed};
    int count = 0;
    raster_at(raster, seed)->part = label;
    for (int left = 1; left > 0; count++) {
        Point at = stack[--left];
        for (Direction way = NORTH; way <= WEST; way++) {
            Point next = point_step(at, way);
            if (raster_contains(raster, next) &&
                point_equal(sample_cell(next), sample_cell(seed)) &&
                sample_is_free(*raster_at(raster, next)) && !raster_at(raster, next)->part &&
                !raster_has_door(raster, at, way)) {
                raster_at(raster, next)->part = label;
                stack[left++] = next;
            }
        }
    }
    return count;
}

// The nearest to the middle that has nothing between it and that, or else just the nearest.
static int find_middle_part(const Parts *parts, const Raster *raster, Point cell)
{
    Point middle = outline_point(cell, MIDDLE);
    Obstacle obstacles[RASTER_NEARBY_MAX];
    int count = raster_obstacles(parts->level, cell, obstacles);
    gint64 least = G_MAXINT64;
    int found = NO_PART;
    for (int i = 0; i < CELL_SAMPLES; i++) {
        Point at = sample_of_cell(cell, i);
        gint64 cost = point_distance_squared(sample_point(at), middle);
        if (!raster_at(raster, at)->part || cost >= least) {
            continue;
        }
        for (int j = 0; j < count; j++) {
            cost += line_crosses((LineSegment){middle, sample_point(at)}, obstacles[j].line) *
                    OUTLINE_UNITS * OUTLINE_UNITS;
        }
        found = cost < least ? part_at(parts, raster, at) : found;
        least = MIN(least, cost);
    }
    return found;
}

static void label_cell(Parts *parts, const Raster *raster, Point cell)
{
    size_t index = level_index(parts->level, cell);
    guint first = parts->parts->len;
    parts->first[index] = (int)first;
    for (int i = 0; raster->is_open[index] && i < CELL_SAMPLES; i++) {
        raster_at(raster, sample_of_cell(cell, i))->part = 1;
    }
    g_array_append_vals(parts->parts, (&(Part){cell, .samples = CELL_SAMPLES}),
                        raster->is_open[index]);
    for (int i = 0; !raster->is_open[index] && i < CELL_SAMPLES; i++) {
        Point at = sample_of_cell(cell, i);
        guint count = parts->parts->len - first;
        if (sample_is_free(*raster_at(raster, at)) && !raster_at(raster, at)->part &&
            count < CELL_MAX_PARTS) {
            Part part = {cell, .samples = flood(raster, at, count + 1)};
            g_array_append_val(parts->parts, part);
        }
    }
    guint count = parts->parts->len - first;
    parts->chosen[index] = count == 0   ? NO_PART
                           : count == 1 ? (int)first
                                        : find_middle_part(parts, raster, cell);
}

static void add_arc(Parts *parts, int from, Arc arc)
{
    for (guint i = part_get(parts, from)->first_arc; i < parts->arcs->len; i++) {
        Arc *known = &g_array_index(parts->arcs, Arc, i);
        if (known->to == arc.to) {
            known->has_door &= arc.has_door;
            return;
        }
    }
    g_array_append_val(parts->arcs, arc);
}

static void add_arcs(Parts *parts, const Raster *raster, int part)
{
    Point cell = part_get(parts, part)->cell;
    part_get(parts, part)->first_arc = (int)parts->arcs->len;
    for (Direction way = NORTH; raster->is_open[level_index(parts->level, cell)]; way++) {
        // Its neighbours have room all along its sides, and no door comes near.
        Point sample = sample_of_cell(cell, way == NORTH || way == WEST ? 0 : CELL_SAMPLES - 1);
        add_arc(parts, part, (Arc){part_at(parts, raster, point_step(sample, way)), false});
        if (way == WEST) {
            return;
        }
    }
    for (int i = 0; i < CELL_SAMPLES; i++) {
        Point at = sample_of_cell(cell, i);
        for (Direction way = NORTH; way <= WEST && part_at(parts, raster, at) == part; way++) {
            Point next = point_step(at, way);
            int other = raster_contains(raster, next) ? part_at(parts, raster, next) : NO_PART;
            if (other != NO_PART && other != part) {
                add_arc(parts, part, (Arc){other, raster_has_door(raster, at, way)});
            }
        }
    }
}

static void number_areas(Parts *parts)
{
    g_autofree int *stack = g_new(int, part_count(parts) + 1);
    for (int seed = 0; seed < part_count(parts); seed++) {
        if (part_get(parts, seed)->area) {
            continue;
        }
        stack[0] = seed;
        part_get(parts, seed)->area = ++parts->area_count;
        for (int left = 1; left > 0;) {
            int part = stack[--left];
            for (const Arc *arc = part_first_arc(parts, part);
                 arc < part_first_arc(parts, part + 1); arc++) {
                if (!part_get(parts, arc->to)->area) {
                    part_get(parts, arc->to)->area = parts->area_count;
                    stack[left++] = arc->to;
                }
            }
        }
    }
}

Parts parts_find(const Raster *raster)
{
    const Level *level = raster->level;
    size_t cells = level_cell_count(level);
    Parts parts = {level,
                   g_array_new(FALSE, FALSE, sizeof(Part)),
                   g_array_sized_new(FALSE, FALSE, sizeof(Arc), 4),
                   g_new(int, cells + 1),
                   g_new(int, cells),
                   0};
    for (Point cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            label_cell(&parts, raster, cell);
        }
    }
    int count = parts.first[cells] = (int)parts.parts->len;
    for (int part = 0; part < count; part++) {
        add_arcs(&parts, raster, part);
    }
    Part end = {.first_arc = (int)parts.arcs->len};
    g_array_append_val(parts.parts, end);
    number_areas(&parts);
    return parts;
}

void parts_clear(Parts *parts)
{
    g_array_unref(parts->parts);
    g_array_unref(parts->arcs);
    g_free(parts->first);
    g_free(parts->chosen);
}

static bool leads_to(const Parts *parts, int from, int to, bool through_doors)
{
    Point cells[] = {part_get(parts, from)->cell, part_get(parts, to)->cell};
    int found[2 * CELL_MAX_PARTS];
    found[0] = from;
    for (int next = 0, count = 1; next < count; next++) {
        for (const Arc *arc = part_first_arc(parts, found[next]);
             arc < part_first_arc(parts, found[next] + 1); arc++) {
            Point cell = part_get(parts, arc->to)->cell;
            bool is_new = (through_doors || !arc->has_door) &&
                          (point_equal(cell, cells[0]) || point_equal(cell, cells[1]));
            for (int i = 0; is_new && i < count; i++) {
                is_new = found[i] != arc->to;
            }
            if (is_new && arc->to == to) {
                return true;
            }
            if (is_new) {
                found[count++] = arc->to;
            }
        }
    }
    return false;
}

Joint parts_joint(const Parts *parts, Point cell, Direction way)
{
    Point next = point_step(cell, way);
    int from = *parts_chosen(parts, cell);
    int to = level_contains(parts->level, next) ? *parts_chosen(parts, next) : NO_PART;
    if (from == NO_PART || to == NO_PART ||
        part_get(parts, from)->area != part_get(parts, to)->area) {
        return JOINT_NONE;
    }
    return leads_to(parts, from, to, false)  ? JOINT_OPEN
           : leads_to(parts, from, to, true) ? JOINT_DOOR
                                             : JOINT_NONE;
}
