#include "formats/common/steps.h"

enum {
    UNSET = INT8_MIN,
    MAX_STEPS = FLOOR_MAX_HEIGHT / HEIGHT_STEP,
    FLIGHT_DROP = 2, // one step onto the flight's cell, and one off it
};

typedef struct HeightMap {
    const Level *level;
    int8_t *heights; // for each cell, in steps
    uint8_t *downs;  // for each cell, 1 + the way down of its flight, or 0
    GArray *queue;   // Point
    GArray *met;     // Point: flights beside the rooms that have a height
} HeightMap;

static bool is_floor(const HeightMap *map, Point at)
{
    return level_cell(map->level, at).floor != FLOOR_ROCK;
}

static bool is_room(const HeightMap *map, Point at)
{
    return is_floor(map, at) && !map->downs[level_index(map->level, at)];
}

static int8_t *height_at(const HeightMap *map, Point at)
{
    return &map->heights[level_index(map->level, at)];
}

static bool is_joined(const HeightMap *map, Point at, Direction way)
{
    return is_floor(map, point_step(at, way)) &&
           cell_side(level_cell(map->level, at), way) != SIDE_WALL;
}

// A flight needs a room at each end. One beside it must go down the same way.
static void mark_flight(HeightMap *map, Steps flight)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        Point next = point_step(flight.at, way);
        bool is_end = way % 2 == flight.down % 2;
        if (!is_room(map, next) &&
            (is_end || (is_joined(map, flight.at, way) &&
                        map->downs[level_index(map->level, next)] != flight.down + 1))) {
            return;
        }
    }
    map->downs[level_index(map->level, flight.at)] = (uint8_t)(flight.down + 1);
}

static void enqueue(HeightMap *map, Point at, int height)
{
    if (is_floor(map, at) && *height_at(map, at) == UNSET) {
        *height_at(map, at) = (int8_t)CLAMP(height, -MAX_STEPS, MAX_STEPS);
        g_array_append_val(is_room(map, at) ? map->queue : map->met, at);
    }
}

// Gives one height to all that can be reached without taking a flight.
static void fill(HeightMap *map, Point seed, int height)
{
    enqueue(map, seed, height);
    for (guint layer = map->queue->len; layer > 0; layer = map->queue->len) {
        for (guint i = 0; i < layer; i++) {
            Point at = g_array_index(map->queue, Point, i);
            for (Direction way = NORTH; way <= WEST; way++) {
                if (is_joined(map, at, way)) {
                    enqueue(map, point_step(at, way), height);
                }
            }
        }
        g_array_remove_range(map->queue, 0, layer);
    }
}

static void spread_from(HeightMap *map, Point seed)
{
    fill(map, seed, 0);
    for (guint i = 0; i < map->met->len; i++) {
        Point at = g_array_index(map->met, Point, i);
        Direction down = (Direction)(map->downs[level_index(map->level, at)] - 1);
        Point top = point_step(at, direction_opposite(down));
        Point foot = point_step(at, down);
        fill(map, top, *height_at(map, at) + FLIGHT_DROP);
        fill(map, foot, *height_at(map, top) - FLIGHT_DROP);
        *height_at(map, at) = (int8_t)((*height_at(map, top) + *height_at(map, foot)) / 2);
    }
    g_array_set_size(map->met, 0);
}

static bool has_ledge(const HeightMap *map, Point at)
{
    for (Direction way = NORTH; way <= WEST && is_floor(map, at); way++) {
        Point next = point_step(at, way);
        if (is_joined(map, at, way) && ABS(*height_at(map, next) - *height_at(map, at)) > 1) {
            return true;
        }
    }
    return false;
}

static bool row_has_height(const HeightMap *map, Point at, int width, int height)
{
    for (int end = at.x + width; at.x < end; at.x++) {
        if (!level_contains(map->level, at) || *height_at(map, at) != height) {
            return false;
        }
    }
    return true;
}

// Takes a rectangle of one height off the map.
static Zone take_zone(HeightMap *map, Point at)
{
    int height = (int)*height_at(map, at);
    Area area = {at, 1, 0};
    while (row_has_height(map, (Point){at.x + area.width, at.y}, 1, height)) {
        area.width++;
    }
    for (; row_has_height(map, at, area.width, height); at.y++, area.height++) {
        memset(height_at(map, at), 0, (size_t)area.width);
    }
    return (Zone){area, ZONE_FLOOR, height * HEIGHT_STEP};
}

// Returns false if some step would be too high, or the zones too many.
static bool find_zones(HeightMap *map, const GArray *flights, GArray *zones)
{
    const Level *level = map->level;
    for (guint i = 0; i < flights->len; i++) {
        mark_flight(map, g_array_index(flights, Steps, i));
    }
    memset(map->heights, UNSET, level_cell_count(level));
    spread_from(map, level->start);
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (*height_at(map, at) == UNSET && is_room(map, at)) {
                spread_from(map, at);
            }
        }
    }
    for (guint i = 0; i < flights->len; i++) {
        if (has_ledge(map, g_array_index(flights, Steps, i).at)) {
            return false;
        }
    }
    for (Point at = {0, 0}; at.y < level->height && zones->len <= DUNGEON_MAX_ZONES; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (*height_at(map, at) != UNSET && *height_at(map, at) != 0) {
                Zone zone = take_zone(map, at);
                g_array_append_val(zones, zone);
            }
        }
    }
    return zones->len <= DUNGEON_MAX_ZONES;
}

void steps_set_heights(Reading *reading, const GArray *flights)
{
    if (flights->len == 0) {
        return;
    }
    Level *level = reading->level;
    g_autofree int8_t *heights = g_try_new(int8_t, level_cell_count(level));
    g_autofree uint8_t *downs = g_try_new0(uint8_t, level_cell_count(level));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GArray) met = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GArray) zones = g_array_new(FALSE, FALSE, sizeof(Zone));
    HeightMap map = {level, heights, downs, queue, met};
    bool fits = heights && downs && find_zones(&map, flights, zones) &&
                // The limits must not stop the zones halfway.
                reading->dungeon->zone_count + zones->len <= DUNGEON_MAX_ZONES;
    for (guint i = 0; fits && i < zones->len; i++) {
        fits = dungeon_add_zone(reading->dungeon, level, g_array_index(zones, Zone, i), NULL);
    }
    for (guint i = 0; i < flights->len; i++) {
        Steps flight = g_array_index(flights, Steps, i);
        Point top = point_step(flight.at, direction_opposite(flight.down));
        if (level_floor_height(level, top) ==
            level_floor_height(level, point_step(flight.at, flight.down))) {
            tally_add(&reading->tally, "steps that disagree with the rooms around are level floor");
        }
    }
}
