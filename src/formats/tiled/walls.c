// Chooses a Tiled map's walls, from --walls or else from the most reliable hint in the map.
#include "dungeon/finish/start.h"
#include "dungeon/finish/stretches.h"
#include "formats/tiled/tiled_map.h"

enum { MAX_NAMES_SHOWN = 30 };

// In order of decreasing reliability.
typedef enum Evidence {
    SOLID_LAYERS,
    COLLISION_LAYERS,
    WALL_LAYERS,
    SOLID_TILES,
    SOLID_OBJECTS,
    SHAPED_TILES,
    NO_EVIDENCE,
} Evidence;

static const char *const EVIDENCE_TEXT[NO_EVIDENCE] = {
    [SOLID_LAYERS] = "the layers with a true collision property",
    [COLLISION_LAYERS] = "the layers named for collision",
    [WALL_LAYERS] = "the layers named for walls or obstacles",
    [SOLID_TILES] = "the tiles that their tileset marks as solid",
    [SOLID_OBJECTS] = "the collision shapes, which may fit the tiles badly,",
    [SHAPED_TILES] = "the tiles that have a collision shape",
};

static Evidence evidence_of_layer(const Layer *layer)
{
    if (!meaning_is_solid(layer->meaning) || json_object_get(layer->json, "objects")) {
        return NO_EVIDENCE;
    }
    if (layer->meaning.solidity == SOLIDITY_SOLID) {
        return SOLID_LAYERS;
    }
    return layer->meaning.role == ROLE_COLLISION ? COLLISION_LAYERS : WALL_LAYERS;
}

// False if the map has none of this evidence.
static bool mark_walls(TiledMap *map, Evidence evidence)
{
    bool any = false;
    for (guint i = 0; i < map->layers->len; i++) {
        Layer *layer = tiled_layer(map, i);
        any |= layer->is_wall = evidence != NO_EVIDENCE && evidence_of_layer(layer) == evidence;
    }
    for (guint i = 0; i < map->objects->len; i++) {
        Object *object = tiled_object(map, i);
        any |= object->is_wall = evidence == SOLID_OBJECTS && object->is_solid;
    }
    GHashTableIter tiles;
    g_hash_table_iter_init(&tiles, map->tiles);
    for (void *value = NULL; g_hash_table_iter_next(&tiles, NULL, &value);) {
        Tile *tile = value;
        any |= tile->is_wall = evidence == SOLID_TILES
                                   ? meaning_is_solid(tile->meaning)
                                   : evidence == SHAPED_TILES && tile->has_shape;
    }
    return any;
}

static char *list_wall_layers(const TiledMap *map)
{
    GString *names = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const Layer *layer = tiled_layer(map, i);
        if (layer->is_wall && count++ < MAX_NAMES_SHOWN) {
            g_string_append_printf(names, "%s\"%.60s\"", names->len ? ", " : "", layer->name);
        }
    }
    g_string_append(names, count > MAX_NAMES_SHOWN ? " and more" : "");
    return g_string_free(names, FALSE);
}

static void warn_of_unused_wall_layers(const TiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const Layer *layer = tiled_layer(map, i);
        if (!layer->is_wall && evidence_of_layer(layer) != NO_EVIDENCE) {
            dungeon_warn(map->reading->dungeon, "did not take the layer \"%.60s\" as wall",
                         layer->name);
            return;
        }
    }
}

static bool guess_walls(TiledMap *map)
{
    for (Evidence evidence = 0; evidence < NO_EVIDENCE; evidence++) {
        if (mark_walls(map, evidence) && tiled_lay_floor(map)) {
            g_autofree char *names = list_wall_layers(map);
            dungeon_warn(map->reading->dungeon, "took %s%s%s%s as wall; --walls chooses otherwise",
                         EVIDENCE_TEXT[evidence], *names ? " (" : "", names, *names ? ")" : "");
            warn_of_unused_wall_layers(map);
            return true;
        }
    }
    return false;
}

// All is floor, so that the stairs are followed and the maps that they lead to are listed too.
static void assume_no_walls(TiledMap *map)
{
    mark_walls(map, NO_EVIDENCE);
    Level *level = map->reading->level;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
}

bool tiled_choose_walls(TiledMap *map)
{
    const Source *source = map->reading->source;
    if (source->walls) {
        tiled_mark_chosen(map);
        if (!tiled_lay_floor(map) && *source->walls) {
            dungeon_warn(map->reading->dungeon, "--walls matches no painted cell, or every cell");
        }
    } else if (!guess_walls(map)) {
        if (!map->shared->choices) {
            return error_set(map->reading->error, ERROR_WALLS,
                             "%s: nothing in this Tiled map says what is wall", source->path);
        }
        assume_no_walls(map);
    }
    tiled_add_outlines(map);
    if (map->shared->choices) {
        tiled_list_choices(map);
    }
    return true;
}

bool tiled_check_guess(const Reading *reading)
{
    Dungeon *dungeon = reading->dungeon;
    for (int i = 0; !reading->source->walls && i < dungeon_level_count(dungeon); i++) {
        guint culprit = 0;
        if (!stretches_build(dungeon, i, &culprit, reading->error)) {
            g_prefix_error(reading->error, "%s: ", reading->source->path);
            return false;
        }
        double share = level_largest_share(dungeon_level(dungeon, i));
        if (share < 0.5) {
            dungeon_warn(dungeon,
                         "level %d: the guessed walls break up the floor, and its largest part is "
                         "only %d%% of it; if that is wrong, choose them with --walls",
                         i + 1, (int)(100 * share));
        }
    }
    return true;
}
