#include "dungeon/fit/paths.h"

#include "base/heap.h"

enum {
    STAND_ROOM = 400, // more than this is no better
    PATH_ROOM = 260,
    STEP_COST = 40,
    DOOR_COST = 1 << 20,
    PAIR_SAMPLES = 2 * CELL_SAMPLES,
};

// No more than `room`.
static int room_from_doors(const Obstacle *obstacles, int count, Point sample, int room)
{
    for (int i = 0; i < count; i++) {
        if (obstacles[i].is_door) {
            room = MIN(room,
                       whole_root(line_distance_squared(obstacles[i].line, sample_point(sample))));
        }
    }
    return room;
}

Point paths_find_stand(const Parts *parts, const Raster *raster, Point cell)
{
    Point middle = sample_of_cell(cell, (CELL_SAMPLES + FIT_SAMPLES) / 2);
    Point best = middle;
    int best_score = G_MININT;
    Obstacle obstacles[RASTER_NEARBY_MAX];
    if (raster->is_open[level_index(raster->level, cell)]) {
        return middle;
    }
    int count = raster_obstacles(raster->level, cell, obstacles);
    for (int i = 0; i < CELL_SAMPLES; i++) {
        Point at = sample_of_cell(cell, i);
        int room = MIN(2 * raster_at(raster, at)->clearance, STAND_ROOM);
        int off_middle = whole_root(point_distance_squared(sample_point(at), sample_point(middle)));
        if (part_at(parts, raster, at) != *parts_chosen(parts, cell) ||
            3 * room - off_middle <= best_score) {
            continue;
        }
        room = room_from_doors(obstacles, count, at, room);
        if (3 * room - off_middle > best_score) {
            best_score = 3 * room - off_middle;
            best = at;
        }
    }
    return best;
}

// The samples of two neighbouring cells, numbered in row order.
typedef struct Pair {
    const Raster *raster;
    Area area;
    Obstacle obstacles[RASTER_NEARBY_MAX];
    int obstacle_count; // 0 where the way must pass a door
} Pair;

static int number_of(const Pair *pair, Point sample)
{
    return (sample.y - pair->area.at.y) * pair->area.width + sample.x - pair->area.at.x;
}

static Point sample_numbered(const Pair *pair, int number)
{
    return (Point){pair->area.at.x + number % pair->area.width,
                   pair->area.at.y + number / pair->area.width};
}

static int room_at(const Pair *pair, Point sample)
{
    return room_from_doors(pair->obstacles, pair->obstacle_count, sample,
                           MIN(2 * raster_at(pair->raster, sample)->clearance, PATH_ROOM));
}

// Dijkstra's search back from `to`. Sets each sample's next on the way there.
static void search(const Pair *pair, Point to, int next[PAIR_SAMPLES])
{
    int costs[PAIR_SAMPLES];
    Heap open = {0};
    for (int i = 0; i < PAIR_SAMPLES; i++) {
        costs[i] = G_MAXINT;
    }
    costs[number_of(pair, to)] = 0;
    for (heap_push(&open, (HeapEntry){0, (guint32)number_of(pair, to)}); open.count > 0;) {
        int number = (int)heap_pop(&open);
        Point at = sample_numbered(pair, number);
        for (Direction way = NORTH; way <= WEST; way++) {
            Point other = point_step(at, way);
            if (!area_contains(pair->area, other) || !raster_at(pair->raster, other)->part) {
                continue;
            }
            int cost = costs[number] + STEP_COST + PATH_ROOM - room_at(pair, other) +
                       DOOR_COST * raster_has_door(pair->raster, at, way);
            if (cost < costs[number_of(pair, other)]) {
                costs[number_of(pair, other)] = cost;
                next[number_of(pair, other)] = number;
                heap_push(&open, (HeapEntry){(guint64)cost, (guint32)number_of(pair, other)});
            }
        }
    }
    g_free(open.entries);
}

// Whether the samples on both sides of a line have that much room.
static bool line_has_room(const Pair *pair, Point from, Point to, int room)
{
    int steps = point_chebyshev(point_sub(to, from));
    for (int i = 1; i < steps; i++) {
        Point scaled = {from.x * steps + (to.x - from.x) * i, from.y * steps + (to.y - from.y) * i};
        if (room_at(pair, (Point){scaled.x / steps, scaled.y / steps}) < room ||
            room_at(pair, (Point){(scaled.x + steps - 1) / steps, (scaled.y + steps - 1) / steps}) <
                room) {
            return false;
        }
    }
    return true;
}

void paths_find_corners(const Raster *raster, Point from, Point to, Joint joint, GArray *corners)
{
    Point first = sample_cell(from);
    Point last = sample_cell(to);
    Pair pair;
    pair.raster = raster;
    pair.area = (Area){sample_of_cell(first, 0), (last.x - first.x + 1) * FIT_SAMPLES,
                       (last.y - first.y + 1) * FIT_SAMPLES};
    pair.obstacle_count =
        joint == JOINT_OPEN ? raster_obstacles(raster->level, first, pair.obstacles) : 0;
    int next[PAIR_SAMPLES] = {0};
    if (line_has_room(&pair, from, to, MIN(room_at(&pair, from), room_at(&pair, to)))) {
        return;
    }
    search(&pair, to, next);
    // From each corner, goes straight to the farthest sample that it can with no less room.
    for (Point corner = from; !point_equal(corner, to);) {
        Point farthest = corner;
        int room = room_at(&pair, corner);
        for (Point at = corner; !point_equal(at, to);) {
            at = sample_numbered(&pair, next[number_of(&pair, at)]);
            room = MIN(room, room_at(&pair, at));
            farthest = line_has_room(&pair, corner, at, room) ? at : farthest;
        }
        corner = farthest;
        Point point = sample_point(corner);
        g_array_append_vals(corners, &point, !point_equal(corner, to));
    }
}
