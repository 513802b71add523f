// What a dungeon.lua says, in terms that are the same for both games, and what the passes of the
// import have made of each object. A Mod owns all that it points to.
#pragma once

#include "formats/common/reading.h"
#include "formats/grimrock/kinds.h"
#include "formats/grimrock/terms.h"

enum {
    MOD_MAX_MEBIBYTES = 16,
    MOD_MAX_MAPS = 256,
    MOD_MAX_SIDE = 64,
    MOD_MAX_OBJECTS = 100000,
    MOD_MAX_CONNECTORS = MAX_WIRES, // from one object
};

typedef struct Square {
    Tile tile;
    int floor; // these two are in cells
    int ceiling;
    unsigned switches; // a bit for each side whose switch the walker can work
    unsigned taken;    // the same for what shows on each side, and TAKEN_FLOOR
} Square;

enum { TAKEN_FLOOR = 1 << DIRECTION_COUNT };

// One of the file's levels.
typedef struct ModMap {
    const char *name;
    int line;
    int width;
    int height;
    Point world; // its place among those that lie side by side
    int depth;   // one more than that of the level above
    bool has_tiles;
    bool has_ceilings;
    Square *squares; // row by row
    GArray *palette; // Tile
    Level *level;    // NULL if it has no floor, and so is left out
    int index;       // of that level
} ModMap;

typedef struct Connector {
    const char *event;
    const char *target;
    const char *action;
} Connector;

// What the methods that were called on an object say of it.
typedef enum Trait {
    TRAIT_OPEN = 1 << 0, // a door or a pit is open at first, or a lever is pulled
    TRAIT_OFF = 1 << 1,  // a pit is shut at first, or a teleporter off
    TRAIT_DISABLED = 1 << 2,
    TRAIT_UNSEEN = 1 << 3,
    TRAIT_CHAIN = 1 << 4,
    TRAIT_LIT = 1 << 5,
    TRAIT_ONCE = 1 << 6,
    TRAIT_IGNORES_PARTY = 1 << 7,
    TRAIT_FEELS_ITEMS = 1 << 8,
    TRAIT_FEELS_MONSTERS = 1 << 9,
    TRAIT_KEEPS_FACING = 1 << 10,
    TRAIT_HAS_TARGET = 1 << 11,
} Trait;

typedef struct Object {
    const char *kind;
    const char *id;
    ModMap *map;
    Point at;        // inside its map
    bool is_outside; // it was spawned past the border, so `at` means nothing
    Direction facing;
    int elevation;
    Role role;
    const Kind *by_name;
    unsigned traits;
    const char *text;      // on a wall or a scroll
    const char *opened_by; // a kind of key
    Pose target;           // of a teleporter or stairs; the level is one of `maps`
    GArray *connectors;    // Connector, or NULL
    struct Object *holder; // the alcove, box or monster that has it

    bool targeted; // by any connector
    bool scripted; // something works it that is not imported
    bool placed;   // it is in the dungeon as a door, a link, an obstacle or a mechanism
    bool wired;    // some wire leads to it
    bool can_open; // and one of those opens it
    Link link;
} Object;

typedef struct Mod {
    Reading reading;
    int game; // 1 or 2
    GStringChunk *strings;
    GPtrArray *maps;          // ModMap
    GPtrArray *objects;       // Object, in file order, and then NULL
    GHashTable *ids;          // from an id to its Object
    GHashTable *script_words; // a set of all that the scripts in the file say
    bool has_scripts;         // in this file or in others
} Mod;

Mod mod_new(const Source *source, Dungeon *dungeon, GError **error);
void mod_clear(Mod *mod);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mod, mod_clear)

#define mod_fail(mod, line, ...)                                                                   \
    (error_at((mod)->reading.error, (mod)->reading.source->path, line, __VA_ARGS__), false)

// Counts one more of something for the warnings. See tally_add.
#define mod_tally(mod, text) tally_add(&(mod)->reading.tally, text)

// Declares `object`, and runs the next statement for each.
#define MOD_EACH_OBJECT(mod)                                                                       \
    for (Object **each = (Object **)(mod)->objects->pdata, *object = NULL;                         \
         *each && (object = *each); each++)

// Takes the object.
void mod_add_object(Mod *mod, Object *object);

// NULL outside the map.
Square *mod_square(const ModMap *map, Point at);

// The level that lies so far across and so far down from another, or NULL.
const ModMap *mod_map_beside(const Mod *mod, const ModMap *map, Point across, int down);

// Whether a script has the name, or could build it by adding a number.
bool mod_script_mentions(const Mod *mod, const char *name);

static inline bool object_is(const Object *object, unsigned any_traits)
{
    return object->traits & any_traits;
}

static inline Place object_place(const Object *object)
{
    return (Place){object->map->index, object->at};
}

// The side that a door or a switch is on; else its cell.
Spot object_spot(const Object *object);

// Whether its cell is in the dungeon, and one can stand there.
bool object_has_floor(const Object *object);

// The same, and it is neither overhead nor under a bridge.
bool object_is_on_floor(const Object *object);

// Whether there is a wall on the side that it faces, for it to hang on.
bool object_has_wall(const Object *object);

// Whether a door or a pit is open at first, or a teleporter on.
bool object_starts_open(const Object *object);
