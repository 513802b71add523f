// Watabou's One Page Dungeon, as JSON: rectangles of floor, with doors that fill a cell.
#include <math.h>

#include "formats/common/bounds.h"
#include "formats/common/json_text.h"
#include "formats/common/reading.h"
#include "formats/common/steps.h"
#include "formats/props/note_props.h"
#include "formats/readers.h"

typedef struct DoorType {
    SideKind door;
    FloorKind stairs; // FLOOR_ROCK for none
    bool steps;
    const char *warning;
} DoorType;

static const DoorType DOOR_TYPES[] = {
    [0] = {.door = SIDE_OPEN},           [1] = {.door = SIDE_DOOR},
    [2] = {.door = SIDE_ARCH},           [3] = {.stairs = FLOOR_STAIRS_UP},
    [4] = {.door = SIDE_PORTCULLIS},     [5] = {.door = SIDE_LOCKED},
    [6] = {.door = SIDE_SECRET},         [7] = {.door = SIDE_BARRED},
    [8] = {.stairs = FLOOR_STAIRS_DOWN}, [9] = {.steps = true},
};

static const DoorType UNKNOWN_DOOR = {.door = SIDE_DOOR,
                                      .warning = "doors of an unknown type are plain doors"};

typedef struct Watabou {
    Reading reading;
    const json_t *rects;
    Point origin;    // the file's coordinates of cell 0,0
    guint32 *rooms;  // for each cell, its rect's index + 1, or 0
    GArray *flights; // Steps
} Watabou;

static bool has_point(const json_t *object)
{
    return member_is_number(object, "x") && member_is_number(object, "y");
}

static Point read_point(const json_t *object, Point origin)
{
    return (Point){member_int(object, "x") - origin.x, member_int(object, "y") - origin.y};
}

static Area read_rect(const json_t *rect, Point origin)
{
    return (Area){read_point(rect, origin), member_int(rect, "w"), member_int(rect, "h")};
}

static bool add_level(Watabou *map)
{
    Area bounds = {0};
    double covered = 0;
    for (size_t i = 0; i < json_array_size(map->rects); i++) {
        Area rect = read_rect(json_array_get(map->rects, i), (Point){0, 0});
        if (!has_point(json_array_get(map->rects, i)) || rect.width < 1 || rect.height < 1) {
            return reading_fail(&map->reading,
                                "rect %zu needs numbers for x and y, and w and h of 1 or more",
                                i + 1);
        }
        bounds = bounds_extend(bounds, rect);
        covered += (double)rect.width * rect.height;
    }
    if (bounds.width == 0) {
        return reading_fail(&map->reading, "no \"rects\", so no rooms; in One Page Dungeon, choose "
                                           "Export as JSON");
    }
    map->origin = bounds.at;
    return reading_add_level(&map->reading, bounds.width, bounds.height) &&
           (covered <= DUNGEON_MAX_CELLS ||
            reading_fail(&map->reading, "the rects together are past the limit of %d cells",
                         DUNGEON_MAX_CELLS));
}

static void dig_room(Watabou *map, guint32 index)
{
    const json_t *rect = json_array_get(map->rects, index);
    Area room = read_rect(rect, map->origin);
    bool round = json_is_true(json_object_get(rect, "rotunda"));
    int diameter = MIN(room.width, room.height);
    for (int y = 0; y < room.height; y++) {
        for (int x = 0; x < room.width; x++) {
            // From the room's centre to the cell's, in half cells.
            Point out = {2 * x + 1 - room.width, 2 * y + 1 - room.height};
            if (!round || out.x * out.x + out.y * out.y <= diameter * diameter) {
                size_t cell =
                    level_index(map->reading.level, (Point){room.at.x + x, room.at.y + y});
                map->reading.level->cells[cell].floor = FLOOR_PLAIN;
                map->rooms[cell] = index + 1;
            }
        }
    }
}

// The circle that dig_room cut, unless it is off the grid by half a cell.
static void add_rotunda(Watabou *map, const json_t *rect)
{
    Area room = read_rect(rect, map->origin);
    if (!json_is_true(json_object_get(rect, "rotunda")) || (room.width - room.height) % 2 != 0) {
        return;
    }
    int diameter = MIN(room.width, room.height);
    Area circle = {
        {room.at.x + (room.width - diameter) / 2, room.at.y + (room.height - diameter) / 2},
        diameter,
        diameter};
    if (reading_add_zone(&map->reading, (Zone){.area = circle, .kind = ZONE_ROUND})) {
        reading_add_zone(&map->reading, (Zone){circle, ZONE_VAULT, VAULT_DOME});
    }
}

// If the cell is rock, counts the warning `loss` and returns NULL.
static Cell *find_floor(Watabou *map, Point at, const char *loss)
{
    if (level_cell(map->reading.level, at).floor == FLOOR_ROCK) {
        tally_add(&map->reading.tally, loss);
        return NULL;
    }
    return level_edit(map->reading.level, at);
}

static void add_water(Watabou *map, const json_t *water)
{
    Cell *cell = find_floor(map, read_point(water, map->origin), "left out: water in rock");
    if (cell) {
        cell->floor = FLOOR_WATER;
    }
}

static Direction read_direction(const json_t *door)
{
    Point way = read_point(json_object_get(door, "dir"), (Point){0, 0});
    if (way.x != 0) {
        return way.x > 0 ? EAST : WEST;
    }
    return way.y > 0 ? SOUTH : NORTH;
}

// Prefers the main entrance, at the file's 0,0, and otherwise uses the first one.
static void offer_start(Watabou *map, Point at, Direction inward)
{
    Level *level = map->reading.level;
    if (!level->has_start || point_equal(at, (Point){-map->origin.x, -map->origin.y})) {
        level->start = at;
        level->start_facing = inward;
        level->has_start = level->has_facing = true;
    }
}

static void add_door(Watabou *map, const json_t *door)
{
    Point at = read_point(door, map->origin);
    Cell *cell = find_floor(map, at, "left out: doors in rock");
    if (!cell) {
        return;
    }
    unsigned number = (unsigned)member_int(door, "type");
    DoorType type = number < G_N_ELEMENTS(DOOR_TYPES) ? DOOR_TYPES[number] : UNKNOWN_DOOR;
    Direction way = read_direction(door);
    if (type.warning) {
        tally_add(&map->reading.tally, type.warning);
    }
    if (type.steps) {
        Steps flight = {at, way};
        g_array_append_val(map->flights, flight);
    }
    if (type.stairs == FLOOR_STAIRS_UP) {
        offer_start(map, at, way);
        way = direction_opposite(way);
    }
    if (type.stairs != FLOOR_ROCK) {
        cell->floor = type.stairs;
        cell->facing = way;
    }
    if (type.door != SIDE_OPEN && cell->door != SIDE_OPEN) {
        tally_add(&map->reading.tally, "of two doors in one cell, the stronger stands");
    }
    if (SIDE_TRAITS[type.door].rank > SIDE_TRAITS[cell->door].rank) {
        cell->door = type.door;
        cell->facing = floor_is_stairs(cell->floor) ? cell->facing : reading_door_axis(way);
    }
}

static void add_column(Watabou *map, const json_t *column)
{
    Point corner = {bounds_clamp(round(member_number(column, "x") - map->origin.x)),
                    bounds_clamp(round(member_number(column, "y") - map->origin.y))};
    if (find_floor(map, corner, "left out: columns in rock")) {
        level_add_prop(map->reading.level, (Prop){.at = corner, .kind = PROP_COLUMN});
    }
}

static void add_note(Watabou *map, const json_t *note)
{
    Level *level = map->reading.level;
    Point at = read_point(json_object_get(note, "pos"), map->origin);
    if (!has_point(json_object_get(note, "pos")) || !level_contains(level, at) ||
        !*member_text(note, "text")) {
        tally_add(&map->reading.tally, "left out: notes that are empty or off the map");
        return;
    }
    guint32 room = map->rooms[level_index(level, at)];
    Area area = room ? read_rect(json_array_get(map->rects, room - 1), map->origin) : (Area){0};
    g_autofree char *text = note_with_number(member_text(note, "ref"), member_text(note, "text"));
    level_add_note(level, at, area, text, NOTE_EXAMINE);
}

static int compare_refs(const void *a, const void *b)
{
    return member_int(*(const json_t *const *)a, "ref") -
           member_int(*(const json_t *const *)b, "ref");
}

static void add_notes(Watabou *map, const json_t *notes)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(notes); i++) {
        g_ptr_array_add(sorted, json_array_get(notes, i));
    }
    g_ptr_array_sort(sorted, compare_refs);
    for (guint i = 0; i < sorted->len; i++) {
        add_note(map, g_ptr_array_index(sorted, i));
    }
}

static bool read_map(Watabou *map, const json_t *root)
{
    // Water comes before doors, so that stairs replace it.
    static const struct {
        const char *key;
        void (*add)(Watabou *map, const json_t *item);
    } LISTS[] = {{"water", add_water}, {"doors", add_door}, {"columns", add_column}};

    if (!add_level(map)) {
        return false;
    }
    g_autofree guint32 *rooms = g_try_new0(guint32, level_cell_count(map->reading.level));
    if (!rooms) {
        return reading_fail(&map->reading, "not enough memory for the level");
    }
    map->rooms = rooms;
    for (guint32 i = 0; i < json_array_size(map->rects); i++) {
        dig_room(map, i);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        const json_t *items = json_object_get(root, LISTS[i].key);
        for (size_t j = 0; j < json_array_size(items); j++) {
            if (has_point(json_array_get(items, j))) {
                LISTS[i].add(map, json_array_get(items, j));
            } else {
                tally_add(&map->reading.tally, "left out: things whose x or y is not a number");
            }
        }
    }
    steps_set_heights(&map->reading, map->flights);
    for (size_t i = 0; i < json_array_size(map->rects); i++) {
        add_rotunda(map, json_array_get(map->rects, i));
    }
    add_notes(map, json_object_get(root, "notes"));
    note_props_add(&map->reading);
    Dungeon *dungeon = map->reading.dungeon;
    const char *story = member_text(root, "story");
    dungeon->title = g_strstrip(g_strdup(member_text(root, "title")));
    dungeon->background = *story ? g_strdup(story) : NULL;
    tally_report(&map->reading.tally, dungeon);
    return true;
}

bool watabou_recognizes(const Source *source)
{
    return json_text_has_member(source->text, "rects");
}

bool watabou_read(const Source *source, Dungeon *dungeon, GError **error)
{
    json_auto_t *root = json_text_parse(source->path, source->text, error);
    g_autoptr(GArray) flights = g_array_new(FALSE, FALSE, sizeof(Steps));
    Watabou map = {.reading = {.source = source, .dungeon = dungeon, .error = error},
                   .rects = json_object_get(root, "rects"),
                   .flights = flights};
    return root && read_map(&map, root);
}
