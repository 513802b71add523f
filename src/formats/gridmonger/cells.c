#include "formats/gridmonger/cells.h"

#include "dungeon/finish/facing.h"
#include "dungeon/first_seen.h"

typedef enum FloorShape {
    SHAPE_PLAIN,
    SHAPE_BLOCK,    // the file gives no orientation, so it is guessed from the neighbours
    SHAPE_ONE_WAY,  // a one-way door in the cell's orientation
    SHAPE_REVERSED, // a one-way door in the opposite direction
    SHAPE_BARRIER,
} FloorShape;

typedef struct FloorCode {
    FloorKind floor;
    SideKind door;
    FloorShape shape;
    LinkEnd end;
    const char *warning;
    bool has_prop;
    PropKind prop;
} FloorCode;

static const char UNWIRED[] =
    "levers, keyholes and pressure plates are only scenery, since the format has no wiring";

static const FloorCode FLOOR_CODES[256] = {
    [1] = {.floor = FLOOR_PLAIN},
    [20] = {FLOOR_PLAIN, .door = SIDE_DOOR},
    [21] = {FLOOR_PLAIN, .door = SIDE_LOCKED},
    [22] = {FLOOR_PLAIN, .door = SIDE_ARCH},
    [23] = {FLOOR_PLAIN, .door = SIDE_SECRET, .shape = SHAPE_BLOCK},
    [24] = {FLOOR_PLAIN, .door = SIDE_SECRET},
    [25] = {FLOOR_PLAIN, .shape = SHAPE_ONE_WAY},
    [26] = {FLOOR_PLAIN, .shape = SHAPE_REVERSED},
    [30] = {FLOOR_PLAIN, .warning = UNWIRED, .has_prop = true, .prop = PROP_PLATE},
    [31] = {FLOOR_PLAIN, .warning = "hidden pressure plates are plain floor"},
    [40] = {FLOOR_PLAIN, .end = END_PIT, .warning = "closed pits are open if linked, else floor"},
    [41] = {FLOOR_PIT, .end = END_PIT},
    [42] = {FLOOR_HIDDEN_PIT, .end = END_PIT},
    [43] = {FLOOR_PLAIN, .end = END_LANDING, .warning = "left out: holes in the ceiling"},
    [50] = {FLOOR_STAIRS_DOWN, .shape = SHAPE_BLOCK, .end = END_STAIRS},
    [51] = {FLOOR_STAIRS_UP, .shape = SHAPE_BLOCK, .end = END_STAIRS},
    [52] = {FLOOR_PLAIN, .end = END_ENTRANCE},
    [53] = {FLOOR_EXIT, .end = END_EXIT},
    [60] = {.floor = FLOOR_SPINNER},
    [70] = {FLOOR_TELEPORTER, .end = END_TELEPORTER},
    [71] = {FLOOR_PLAIN, .end = END_LANDING},
    [80] = {FLOOR_PLAIN, .shape = SHAPE_BARRIER},
    [90] = {FLOOR_PLAIN, .warning = "bridges are plain floor"},
    [91] = {FLOOR_PLAIN, .warning = "left out: arrows on the floor"},
    [100] = {.floor = FLOOR_COLUMN},
    [110] = {FLOOR_COLUMN, .has_prop = true, .prop = PROP_STATUE},
};

static const FloorCode UNKNOWN_FLOOR = {FLOOR_PLAIN, .warning = "unknown floors are plain"};

// The side kind for each direction of travel. Both are zero for no wall or an unknown code.
typedef struct WallCode {
    SideKind north_or_east;
    SideKind south_or_west;
    const char *warning;
    bool has_prop;
    bool reversed;  // the prop is seen by looking south or west
    bool two_faced; // it is seen from both sides
    PropKind prop;
} WallCode;

#define BOTH_WAYS(kind) .north_or_east = (kind), .south_or_west = (kind)
#define FURNISHED(kind) BOTH_WAYS(SIDE_WALL), .has_prop = true, .prop = (kind)

static const WallCode WALL_CODES[256] = {
    [10] = {BOTH_WAYS(SIDE_WALL)},
    [11] = {BOTH_WAYS(SIDE_ILLUSION)},
    [12] = {BOTH_WAYS(SIDE_INVISIBLE)},
    [20] = {BOTH_WAYS(SIDE_DOOR)},
    [21] = {BOTH_WAYS(SIDE_LOCKED)},
    [22] = {BOTH_WAYS(SIDE_ARCH)},
    [23] = {BOTH_WAYS(SIDE_SECRET)},
    [24] = {.north_or_east = SIDE_DOOR, .south_or_west = SIDE_WALL},
    [25] = {.north_or_east = SIDE_WALL, .south_or_west = SIDE_DOOR},
    [30] = {FURNISHED(PROP_LEVER), .warning = UNWIRED},
    [31] = {FURNISHED(PROP_LEVER), .warning = UNWIRED, .reversed = true},
    [40] = {FURNISHED(PROP_NICHE)},
    [41] = {FURNISHED(PROP_NICHE), .reversed = true},
    [50] = {FURNISHED(PROP_STATUE)},
    [51] = {FURNISHED(PROP_STATUE), .reversed = true},
    [60] = {FURNISHED(PROP_KEYHOLE), .warning = UNWIRED, .two_faced = true},
    [70] = {FURNISHED(PROP_INSCRIPTION)},
    [71] = {FURNISHED(PROP_INSCRIPTION), .reversed = true},
};

static const WallCode UNKNOWN_WALL = {BOTH_WAYS(SIDE_WALL), .warning = "unknown walls are plain"};

// A layer has an extra row and column, for the walls on the south and east edges.
static size_t layer_index(const Level *level, Point at)
{
    return (size_t)at.y * (size_t)(level->width + 1) + (size_t)at.x;
}

static size_t layer_size(const Level *level)
{
    return layer_index(level, (Point){0, level->height + 1});
}

static bool unpack(Riff packed, guint8 *layer, size_t size)
{
    for (size_t done = 0; done < size && !packed.failed;) {
        guint32 byte = riff_number(&packed, 1);
        size_t count = byte < 128 ? 1 : MIN(byte - 127, size - done);
        memset(layer + done, (int)(byte < 128 ? byte : riff_number(&packed, 1)), count);
        done += count;
    }
    return !packed.failed;
}

static bool read_layer(Riff *chunk, guint8 *layer, size_t size)
{
    enum { RAW, PACKED, ZERO };
    guint32 mode = riff_number(chunk, 1);
    if (mode == PACKED) {
        return unpack(riff_take(chunk, riff_number(chunk, 4)), layer, size);
    }
    if (mode == ZERO) {
        memset(layer, 0, size);
        return true;
    }
    Riff raw = riff_take(chunk, size);
    if (mode != RAW || raw.failed) {
        return false;
    }
    memcpy(layer, raw.at, size);
    return true;
}

static void lay_floors(Reading *reading, const guint8 *floors, const guint8 *orientations)
{
    Level *level = reading->level;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            size_t i = layer_index(level, at);
            if (floors[i] == 0) {
                continue;
            }
            FloorCode code = FLOOR_CODES[floors[i]].floor ? FLOOR_CODES[floors[i]] : UNKNOWN_FLOOR;
            if (code.warning) {
                tally_add_named(&reading->tally, code.warning, level->name);
            }
            bool oriented = code.door != SIDE_OPEN || code.shape != SHAPE_PLAIN;
            *level_edit(level, at) = (Cell){.floor = code.floor,
                                            .door = code.door,
                                            .facing = oriented ? orientations[i] % 4 : NORTH};
        }
    }
}

// Rock cells store no sides, and a solid side that faces rock is redundant.
static void set_side(Level *level, Point at, Direction way, SideKind kind)
{
    bool faces_rock = level_cell(level, point_step(at, way)).floor == FLOOR_ROCK;
    if (level_cell(level, at).floor != FLOOR_ROCK && !(faces_rock && SIDE_TRAITS[kind].solid)) {
        cell_set_side(level_edit(level, at), way, kind);
    }
}

static void set_edge(Level *level, Point at, Direction way, SideKind going, SideKind coming)
{
    set_side(level, at, way, going);
    set_side(level, point_step(at, way), direction_opposite(way), coming);
}

// `way` is north or east.
static void add_wall_prop(Level *level, Point at, Direction way, WallCode code)
{
    Prop prop = code.reversed ? (Prop){point_step(at, way), code.prop, direction_opposite(way)}
                              : (Prop){at, code.prop, way};
    Cell cell = level_cell(level, prop.at);
    // The keyhole of a secret block is on its outside only.
    if (cell.floor != FLOOR_ROCK && !(code.two_faced && cell.door == SIDE_SECRET)) {
        level_add_prop(level, prop);
    }
}

// `side` is north or west.
static void build_walls(Reading *reading, const guint8 *walls, Direction side)
{
    Level *level = reading->level;
    for (Point at = {0, 0}; at.y <= level->height; at.y++) {
        for (at.x = 0; at.x <= level->width; at.x++) {
            guint8 number = walls[layer_index(level, at)];
            if (number == 0) {
                continue;
            }
            WallCode code = WALL_CODES[number].north_or_east ? WALL_CODES[number] : UNKNOWN_WALL;
            if (code.warning) {
                tally_add_named(&reading->tally, code.warning, level->name);
            }
            Point from = side == NORTH ? at : point_step(at, WEST);
            Direction way = side == NORTH ? NORTH : EAST;
            if (code.has_prop) {
                add_wall_prop(level, from, way, code);
            }
            if (code.two_faced) {
                code.reversed = true;
                add_wall_prop(level, from, way, code);
            }
            // A lever or similar fitting on a secret block is its opening mechanism, not an extra
            // wall.
            if (code.has_prop && (level_cell(level, at).door == SIDE_SECRET ||
                                  level_cell(level, point_step(at, side)).door == SIDE_SECRET)) {
                continue;
            }
            set_edge(level, from, way, code.north_or_east, code.south_or_west);
        }
    }
}

static void shape_cell(Level *level, Point at, FloorShape shape)
{
    if (shape == SHAPE_BLOCK) {
        level_edit(level, at)->facing = facing_guess(level, at);
        return;
    }
    Cell *cell = level_edit(level, at);
    Direction ahead = shape == SHAPE_REVERSED ? direction_opposite(cell->facing) : cell->facing;
    cell->facing = NORTH;
    for (Direction way = NORTH; way <= WEST; way++) {
        if (shape == SHAPE_BARRIER && cell_side(*cell, way) == SIDE_OPEN) {
            set_edge(level, at, way, SIDE_INVISIBLE, SIDE_INVISIBLE);
        } else if (shape != SHAPE_BARRIER && way == ahead) {
            set_edge(level, at, way, SIDE_DOOR, SIDE_WALL);
        }
    }
}

static void shape_cells(Level *level, const guint8 *floors)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            const FloorCode *code = &FLOOR_CODES[floors[layer_index(level, at)]];
            if (code->shape != SHAPE_PLAIN) {
                shape_cell(level, at, code->shape);
            }
            if (code->has_prop) {
                level_add_prop(level, (Prop){at, code->prop, first_seen_back_wall(level, at)});
            }
        }
    }
}

// Skips a layer, and counts a warning if it has any data.
static bool skip_layer(Reading *reading, Riff *chunk, guint8 *layer, const char *warning)
{
    size_t size = layer_size(reading->level);
    if (!read_layer(chunk, layer, size)) {
        return false;
    }
    if (layer[0] != 0 || memcmp(layer, layer + 1, size - 1) != 0) {
        tally_add_named(&reading->tally, warning, reading->level->name);
    }
    return true;
}

guint8 *gridmonger_read_cells(Reading *reading, Riff chunk)
{
    size_t size = layer_size(reading->level);
    g_autofree guint8 *floors = g_try_malloc(size);
    g_autofree guint8 *layer = g_try_malloc(size);
    if (!floors || !layer || !read_layer(&chunk, floors, size) ||
        !read_layer(&chunk, layer, size)) {
        return NULL;
    }
    lay_floors(reading, floors, layer);
    if (!skip_layer(reading, &chunk, layer, "left out: the floor colours of levels")) {
        return NULL;
    }
    const Direction sides[] = {NORTH, WEST};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (!read_layer(&chunk, layer, size)) {
            return NULL;
        }
        build_walls(reading, layer, sides[i]);
    }
    shape_cells(reading->level, floors);
    return skip_layer(reading, &chunk, layer, "left out: the trails of levels")
               ? g_steal_pointer(&floors)
               : NULL;
}

LinkEnd gridmonger_link_end(const Level *level, const guint8 *floors, Point at)
{
    return FLOOR_CODES[floors[layer_index(level, at)]].end;
}
