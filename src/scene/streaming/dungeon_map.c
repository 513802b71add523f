// Streaming uses a ring buffer: the cell at x,y has slot x mod side, y mod side. When the centre
// moves, the row that falls out and the row that comes in have the same slots, and nothing else is
// touched.
#include "scene/streaming/dungeon_map.h"

#include <stdlib.h>

#include "scene/lighting/lighting.h"
#include "scene/streaming/cell_builder.h"

typedef struct Slot {
    Piece *pieces; // NULL for rock
    CellShape shape;
} Slot;

struct DungeonMap {
    int radius;
    int side;
    MeshPool *pool;
    const Game *game; // NULL while the map is empty
    const StyleTable *styles;
    const Dungeon *dungeon; // that `rooms` were found in
    Rooms *rooms;           // by level
    int level_count;
    Architecture architecture;
    LightGrid *light_grid;
    Point centre;
    uint64_t change_count; // the game's, when last followed
    Slot slots[];
};

int dungeon_map_capacity(int radius)
{
    return (2 * radius + 1) * (2 * radius + 1) * CELL_MAX_PIECES;
}

DungeonMap *dungeon_map_new(int radius, bool reveal, const StyleTable *styles, MeshPool *pool)
{
    int side = 2 * radius + 1;
    DungeonMap *map = g_malloc0(sizeof(DungeonMap) + (size_t)(side * side) * sizeof(Slot));
    map->radius = radius;
    map->side = side;
    map->pool = pool;
    map->styles = styles;
    map->architecture.known.reveal = reveal;
    map->light_grid = light_grid_new(side, side);
    return map;
}

// Forgets the rooms of one dungeon, and finds those of another, if there is one.
static void find_rooms(DungeonMap *map, const Dungeon *dungeon)
{
    for (int i = 0; i < map->level_count; i++) {
        rooms_clear(&map->rooms[i]);
    }
    map->dungeon = dungeon;
    map->level_count = dungeon ? dungeon_level_count(dungeon) : 0;
    map->rooms = g_renew(Rooms, map->rooms, map->level_count);
    for (int i = 0; i < map->level_count; i++) {
        rooms_init(&map->rooms[i], dungeon_level(dungeon, i));
    }
}

void dungeon_map_free(DungeonMap *map)
{
    if (map) {
        dungeon_map_clear(map);
        find_rooms(map, NULL);
        g_free(map->light_grid);
        g_free(map);
    }
}

static int slot_of(const DungeonMap *map, Point at)
{
    return wrap_coordinate(at.y, map->side) * map->side + wrap_coordinate(at.x, map->side);
}

static Area window(const DungeonMap *map)
{
    return (Area){{map->centre.x - map->radius, map->centre.y - map->radius}, map->side, map->side};
}

static void stream_out(DungeonMap *map, Area area)
{
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            for (Piece **slot = &map->slots[slot_of(map, at)].pieces; *slot;) {
                Piece *piece = *slot;
                *slot = piece->next;
                mesh_pool_release(map->pool, piece);
            }
        }
    }
}

static void stream_in(DungeonMap *map, Area area)
{
    light_grid_fill(map->light_grid, &map->architecture, area);
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            CellPieces built;
            cell_builder_build(map->light_grid, at, &built);
            Slot *slot = &map->slots[slot_of(map, at)];
            if (built.count > 0) {
                slot->shape = built.shape;
            }
            for (int i = 0; i < built.count; i++) {
                Piece *piece = mesh_pool_acquire(map->pool);
                *piece = built.of[i];
                piece->next = slot->pieces;
                slot->pieces = piece;
            }
        }
    }
}

static void stream_rows(DungeonMap *map, Direction direction, int cells)
{
    for (int i = 0; i < cells; i++) {
        stream_out(map, area_edge(window(map), direction_opposite(direction)));
        map->centre = point_step(map->centre, direction);
        stream_in(map, area_edge(window(map), direction));
    }
}

static bool is_in_range(const DungeonMap *map, Point changed, Point at)
{
    Point offset = level_offset(map->architecture.known.level, changed, at);
    return abs(offset.x) <= LIGHTING_RANGE && abs(offset.y) <= LIGHTING_RANGE;
}

// On a small level that wraps, one cell stands in the window many times, so every row is asked.
// Neighbours in a row are built together, to share one light grid.
static void refresh_around(DungeonMap *map, Point changed)
{
    Area area = window(map);
    int end_x = area.at.x + area.width;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        if (!is_in_range(map, changed, (Point){changed.x, at.y})) {
            continue;
        }
        for (at.x = area.at.x; at.x < end_x; at.x++) {
            Area run = {at, 0, 1};
            for (; at.x < end_x && is_in_range(map, changed, at); at.x++) {
                run.width++;
            }
            if (run.width > 0) {
                stream_out(map, run);
                stream_in(map, run);
            }
        }
    }
}

typedef struct Bounds {
    Point low;
    Point high;
} Bounds;

static void include(Bounds *bounds, Point at)
{
    bounds->low = (Point){MIN(bounds->low.x, at.x), MIN(bounds->low.y, at.y)};
    bounds->high = (Point){MAX(bounds->high.x, at.x), MAX(bounds->high.y, at.y)};
}

// A wide door lets light in far from the steps that pass through it.
static void include_change(Bounds *bounds, const Level *level, Point changed)
{
    include(bounds, changed);
    for (Direction side = NORTH; side <= WEST; side++) {
        int count = 0;
        const PortalEdge *edges = fitting_edges_on_side(level, changed, side, &count);
        for (int i = 0; i < 2 * count; i++) {
            const Portal *portal = level_portal(level, edges[i / 2].portal);
            Point end = i % 2 ? portal->to : portal->from;
            include(bounds, (Point){end.x / OUTLINE_UNITS, end.y / OUTLINE_UNITS});
        }
    }
}

static void refresh_bounds(DungeonMap *map, Bounds changed)
{
    Area all = window(map);
    Point low = {MAX(changed.low.x - LIGHTING_RANGE, all.at.x),
                 MAX(changed.low.y - LIGHTING_RANGE, all.at.y)};
    Point end = {MIN(changed.high.x + LIGHTING_RANGE + 1, all.at.x + all.width),
                 MIN(changed.high.y + LIGHTING_RANGE + 1, all.at.y + all.height)};
    if (low.x < end.x && low.y < end.y) {
        Area area = {low, end.x - low.x, end.y - low.y};
        stream_out(map, area);
        stream_in(map, area);
    }
}

static bool can_catch_up(const DungeonMap *map, const Game *game, Place centre)
{
    if (map->game != game || map->architecture.known.level_index != centre.level ||
        game->change_count - map->change_count > GAME_RECENT_CHANGES) {
        return false;
    }
    Point way = level_offset(map->architecture.known.level, map->centre, centre.at);
    return point_manhattan(way) < map->side;
}

void dungeon_map_move(DungeonMap *map, const Game *game, Place centre)
{
    if (can_catch_up(map, game, centre)) {
        Point way = level_offset(map->architecture.known.level, map->centre, centre.at);
        stream_rows(map, way.x < 0 ? WEST : EAST, abs(way.x));
        stream_rows(map, way.y < 0 ? NORTH : SOUTH, abs(way.y));
        return;
    }
    dungeon_map_clear(map);
    if (map->dungeon != game->dungeon) {
        find_rooms(map, game->dungeon);
    }
    map->game = game;
    map->architecture.rooms = &map->rooms[centre.level];
    map->architecture.styles = map->styles ? map->styles->levels[centre.level] : (LevelStyles){0};
    map->architecture.known = known_level(game, centre.level, map->architecture.known.reveal);
    map->centre = centre.at;
    map->change_count = game->change_count;
    stream_in(map, window(map));
}

void dungeon_map_follow(DungeonMap *map, const Game *game, Place centre)
{
    dungeon_map_move(map, game, centre);
    // One door changes several cells of a fitted level, so they are rebuilt together.
    const Level *level = map->architecture.known.level;
    Bounds fitted = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
    for (; map->change_count < game->change_count; map->change_count++) {
        Place changed = game->recent[map->change_count % GAME_RECENT_CHANGES];
        if (changed.level == centre.level && level->fitting) {
            include_change(&fitted, level, changed.at);
        } else if (changed.level == centre.level) {
            refresh_around(map, changed.at);
        }
    }
    refresh_bounds(map, fitted);
}

void dungeon_map_clear(DungeonMap *map)
{
    stream_out(map, window(map));
    map->game = NULL;
}

int dungeon_map_radius(const DungeonMap *map)
{
    return map->radius;
}

Point dungeon_map_centre(const DungeonMap *map)
{
    return map->centre;
}

const KnownLevel *dungeon_map_level(const DungeonMap *map)
{
    return &map->architecture.known;
}

const Piece *dungeon_map_pieces(const DungeonMap *map, Point offset)
{
    Point at = point_add(map->centre, offset);
    return area_contains(window(map), at) ? map->slots[slot_of(map, at)].pieces : NULL;
}

const CellShape *dungeon_map_shape(const DungeonMap *map, Point offset)
{
    Point at = point_add(map->centre, offset);
    return dungeon_map_pieces(map, offset) ? &map->slots[slot_of(map, at)].shape : NULL;
}

const Architecture *dungeon_map_architecture(const DungeonMap *map)
{
    return &map->architecture;
}
