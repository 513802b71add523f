// State of the Tiled importer, and its stages.
#pragma once

#include "formats/reading.h"
#include "formats/tiled/meaning.h"

// A block of a tile layer: all of it, or one chunk of an infinite map.
typedef struct Patch {
    Area area;
    guint32 *ids; // row by row, without their flip flags; 0 where nothing is painted
    guint layer;
    const json_t *json;
} Patch;

typedef struct Layer {
    const json_t *json;
    const char *name;
    int group; // the index of the group that holds it, or -1
    Meaning meaning;
    double shift_x; // offset in pixels, including its groups' offsets
    double shift_y;
    bool is_wall;
} Layer;

typedef struct Tile {
    Meaning meaning;
    bool is_prop; // its class names `prop`
    PropKind prop;
    bool has_shape; // from the collision editor
    bool is_wall;
} Tile;

typedef struct Object {
    const json_t *json;
    guint layer;
    Meaning meaning;
    Area cells; // never empty, but may lie outside the grid
    bool is_wall;
    bool has_note;
} Object;

typedef struct TiledMap {
    Reading reading;
    const json_t *root;
    GArray *layers;    // Layer, groups included, each after its group
    GArray *patches;   // Patch
    GArray *objects;   // Object
    GHashTable *tiles; // tile id to Tile, for tiles that a tileset or --walls describes
    Point origin;      // Tiled coordinates of cell 0,0
} TiledMap;

static inline Layer *tiled_layer(const TiledMap *map, guint index)
{
    return &g_array_index(map->layers, Layer, index);
}

// Returns NULL for a tile with no recorded information.
static inline Tile *tiled_tile(const TiledMap *map, guint32 id)
{
    return g_hash_table_lookup(map->tiles, GUINT_TO_POINTER(id));
}

// Converts a global tile id to an integer, without its flip and rotation flags.
static inline guint32 tiled_id(double number)
{
    return number >= 0 && number <= G_MAXUINT32 ? (guint32)number & 0x0FFFFFFFU : 0;
}

bool tiled_read_tilesets(TiledMap *map);
Tile *tiled_add_tile(TiledMap *map, guint32 id);

// Lists the layers, decodes their tiles, and adds a level of the size that they need.
bool tiled_read_layers(TiledMap *map);
bool tiled_decode(const json_t *layer, const Patch *patch, GError **error);

typedef void TileVisitor(TiledMap *map, const Layer *layer, Point at, guint32 id, void *context);

// Visits each painted cell of each layer that lies in the level.
void tiled_visit_tiles(TiledMap *map, TileVisitor *visit, void *context);

bool tiled_read_objects(TiledMap *map);

// Decides which layers, tiles or objects are walls, then calls tiled_lay_floor.
bool tiled_choose_walls(TiledMap *map);

// Sets rock and floor from the `is_wall` flags. Returns false unless the result has both.
bool tiled_lay_floor(TiledMap *map);

// Returns false if the object has no name, or no floor to stand on.
bool tiled_add_prop(TiledMap *map, const Object *object);

// Doors, stairs, water, notes, exits, props and the start.
void tiled_add_features(TiledMap *map);
void tiled_merge_flights(TiledMap *map);
