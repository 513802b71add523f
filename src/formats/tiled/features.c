// Places doors, stairs, water, exits, notes and the start in a Tiled map.
#include "dungeon/facing.h"
#include "formats/bounds.h"
#include "formats/tiled/tiled_map.h"

static bool is_feature(Meaning meaning)
{
    Role role = meaning.role;
    return !meaning.is_prop &&
           (role == ROLE_DOOR || role == ROLE_STAIRS || role == ROLE_WATER || role == ROLE_EXIT);
}

static bool is_between_floors(const Level *level, Point at)
{
    bool open[DIRECTION_COUNT];
    for (Direction way = NORTH; way <= WEST; way++) {
        open[way] = level_cell(level, point_step(at, way)).floor != FLOOR_ROCK;
    }
    return (open[NORTH] && open[SOUTH]) || (open[EAST] && open[WEST]);
}

// Returns false if the cell is rock. Closed doors are often marked solid, so without --walls a door
// between two floor cells turns its own cell into floor.
static bool place(TiledMap *map, Point at, Meaning meaning)
{
    Level *level = map->reading.level;
    Cell *cell = level_edit(level, at);
    if (cell->floor == FLOOR_ROCK) {
        if (meaning.role != ROLE_DOOR || map->reading.source->walls ||
            !is_between_floors(level, at)) {
            return false;
        }
        cell->floor = FLOOR_PLAIN;
    }
    if (meaning.role == ROLE_DOOR) {
        cell->door = meaning.door != SIDE_OPEN ? meaning.door : SIDE_DOOR;
    } else if (meaning.role == ROLE_STAIRS) {
        cell->floor = meaning.up ? FLOOR_STAIRS_UP : FLOOR_STAIRS_DOWN;
    } else if (meaning.role == ROLE_EXIT) {
        cell->floor = FLOOR_EXIT;
    } else if (cell->floor == FLOOR_PLAIN) {
        cell->floor = FLOOR_WATER;
    }
    return true;
}

// Ranks a candidate for the start: higher is better, and 0 is not a candidate.
static int start_rank(Meaning meaning)
{
    if (meaning.is_prop || (meaning.role != ROLE_PLAYER && meaning.role != ROLE_SPAWN)) {
        return 0;
    }
    return (meaning.partial_match ? 1 : 3) + (meaning.role == ROLE_PLAYER);
}

// `best_rank` is the rank of the best start so far.
static void offer_start(Level *level, Point at, Meaning meaning, int *best_rank)
{
    if (start_rank(meaning) > *best_rank) {
        *best_rank = start_rank(meaning);
        level->start = at;
        level->has_start = true;
    }
}

// Tiles count only if their whole name is recognised: "door frames" or "water edge" is just art.
static void add_tile(TiledMap *map, const Layer *layer, Point at, guint32 id, void *best_rank)
{
    const Tile *tile = tiled_tile(map, id);
    Meaning meaning = meaning_inherit(tile ? tile->meaning : (Meaning){0}, layer->meaning);
    if (meaning.partial_match) {
        return;
    }
    offer_start(map->reading.level, at, meaning, best_rank);
    if (is_feature(meaning) && !place(map, at, meaning)) {
        tally_add(&map->reading.tally, "left out: door, stair, exit and water tiles in walls");
    }
}

// Returns "" if the object has no note text.
static const char *note_text(const Object *object)
{
    static const char *const PROPERTIES[] = {"note", "text", "message", "description"};
    const json_t *label = json_object_get(object->json, "text");
    label = label ? label : json_array_get(json_object_get(object->json, "texts"), 0);
    const char *text = member_text(label, "text");
    for (size_t i = 0; i < G_N_ELEMENTS(PROPERTIES) && !*text; i++) {
        const char *value = json_string_value(meaning_property(object->json, PROPERTIES[i]));
        text = value ? value : "";
    }
    return *text || object->meaning.role != ROLE_NOTE ? text : member_text(object->json, "name");
}

static bool place_all(TiledMap *map, Area cells, Meaning meaning)
{
    bool any = false;
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            any |= place(map, (Point){cells.at.x + x, cells.at.y + y}, meaning);
        }
    }
    return any;
}

static bool is_spoiler(const Object *object)
{
    return object->meaning.door == SIDE_SECRET ||
           meaning_is_true(meaning_property(object->json, "spoiler"));
}

static void add_object(TiledMap *map, Object *object, int *best_rank)
{
    Level *level = map->reading.level;
    Area cells = bounds_clip(object->cells, level->width, level->height);
    if (cells.width == 0 || cells.height == 0) {
        tally_add(&map->reading.tally, "left out: objects off the map");
        return;
    }
    Meaning meaning = object->meaning;
    const char *text = note_text(object);
    object->has_note = *text;
    if (*text) {
        level_add_note(level, bounds_centre(cells), cells, text,
                       is_spoiler(object) ? NOTE_SPOILER : NOTE_PUBLIC);
    }
    offer_start(level, bounds_centre(cells), meaning, best_rank);
    if (is_feature(meaning) && !place_all(map, cells, meaning)) {
        tally_add(&map->reading.tally, "left out: door, stair, exit and water objects in walls");
    } else if (is_feature(meaning) && meaning.partial_match) {
        tally_add(&map->reading.tally,
                  "took objects for a door, stairs, an exit or water from part of their names");
    }
}

// Call once the start is chosen and every door is in place.
static void add_leftover(TiledMap *map, const Object *object)
{
    const Level *level = map->reading.level;
    Area cells = bounds_clip(object->cells, level->width, level->height);
    bool is_start = start_rank(object->meaning) && point_equal(level->start, bounds_centre(cells));
    if (cells.width == 0 || cells.height == 0 || is_feature(object->meaning) || object->is_wall ||
        is_start) {
        return;
    }
    if ((is_spoiler(object) || !tiled_add_prop(map, object)) && !object->has_note) {
        tally_add(&map->reading.tally, "left out: objects that are hidden, unnamed or in walls");
    }
}

void tiled_add_features(TiledMap *map)
{
    int best_rank = 0;
    for (guint i = 0; i < map->objects->len; i++) {
        add_object(map, &g_array_index(map->objects, Object, i), &best_rank);
    }
    tiled_visit_tiles(map, add_tile, &best_rank);
    for (guint i = 0; i < map->objects->len; i++) {
        add_leftover(map, &g_array_index(map->objects, Object, i));
    }
    facing_guess_all(map->reading.level);
}
