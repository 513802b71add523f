// An LDtk project with the differences between its versions removed, and the stages that read it.
#pragma once

#include "formats/common/json_text.h"
#include "formats/entities/entities.h"
#include "formats/entities/extent.h"
#include "formats/wall_choices.h"

// One value of an IntGrid layer, or one tile of a tile layer, over all levels.
typedef struct Brush {
    struct LayerDef *layer;
    int number;       // the value, or the tile's ID; NO_TILE or 0 for an empty cell
    const char *name; // of the value, or the tile's enum tag; may be ""
    Meaning meaning;  // of that name, without the layer's
    bool is_empty;
    bool is_wall;
    size_t cells;
    size_t border_cells;
    size_t solid_tiles; // auto-layer tiles over this value that are tagged as wall
    const char *colour; // "#RRGGBB", or ""
    const char *art_path;
    Area art;
} Brush;

enum { NO_TILE = -1 };

// What the instances of a layer share.
typedef struct LayerDef {
    const char *name;
    Meaning meaning;
    bool is_int_grid;
    GHashTable *brushes; // a number to 1 + its index in the project's brushes
    GHashTable *values;  // a number to its definition in JSON
    size_t painted;      // cells
    int kinds;           // of values or tiles that are painted
} LayerDef;

// Where a layer's cells lie in its level, in pixels.
typedef struct Grid {
    Point offset;
    int pitch;
    int width; // in cells
    int height;
} Grid;

typedef struct GridLayer {
    LayerDef *def;
    Grid grid;
    guint16 empty;  // the index of the brush for empty cells
    guint16 *cells; // indices of brushes, row by row
} GridLayer;

typedef enum ValueKind { VALUE_PLAIN, VALUE_ENUM, VALUE_POINT } ValueKind;

typedef struct Value {
    Field field;
    ValueKind kind;
    double x; // of a point, in the level's pixels
    double y;
} Value;

// An entity instance.
typedef struct Thing {
    const char *id;
    const char *class_name;
    const char *name; // from a field; may be NULL
    const char *layer_name;
    Meaning meaning;
    Extent pixels;
    int level;
    guint first_value;
    guint value_count;
} Thing;

typedef struct ProjectLevel {
    const char *name;
    int world; // levels join only within one world and depth
    int depth;
    bool is_placed; // on a world map, and not in a linear layout
    Area pixels;    // in the world
    Heights heights;
    GArray *layers; // GridLayer, from the bottom up
    GArray *things; // Thing
    Grid grid;      // that it is walked on, once the walls are chosen
} ProjectLevel;

// Owns all that it points to, but for the reading. Keeps no JSON of an external level.
typedef struct Project {
    Reading *reading;
    json_t *root;
    GStringChunk *texts;
    GArray *levels;          // ProjectLevel
    GArray *brushes;         // Brush
    GArray *values;          // Value
    GHashTable *layer_defs;  // a name to its LayerDef
    GHashTable *definitions; // "layers 12" and the like, to its JSON
    GHashTable *tile_tags;   // "TILESET TILE" to its enum tag
    size_t bytes;            // these three are for the limits
    double layer_cells;
    int thing_count;
} Project;

static inline ProjectLevel *project_level(const Project *project, guint index)
{
    return &g_array_index(project->levels, ProjectLevel, index);
}

static inline Brush *project_brush(const Project *project, guint index)
{
    return &g_array_index(project->brushes, Brush, index);
}

static inline Value *thing_value(const Project *project, const Thing *thing, guint index)
{
    return &g_array_index(project->values, Value, thing->first_value + index);
}

static inline GridLayer *level_layer(const ProjectLevel *level, guint index)
{
    return &g_array_index(level->layers, GridLayer, index);
}

static inline const char *project_keep(Project *project, const char *text)
{
    return g_string_chunk_insert_const(project->texts, text);
}

// project.c

// Call project_clear even if it fails.
bool project_load(Project *project, Reading *reading);
void project_clear(Project *project);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Project, project_clear)

// The same as project_keep, but cut short: a name may be repeated for each cell or tile.
const char *project_keep_name(Project *project, const char *name);

// An item of `defs`, such as one of its "tilesets", or NULL.
const json_t *project_definition(const Project *project, const char *list, int uid);
const char *project_tile_tag(const Project *project, int tileset, int tile); // or ""
char *project_path(const Project *project, const char *relative);

// A member such as `px`: [x, y].
Point ldtk_pair(const json_t *object, const char *key);

// layers.c

Grid ldtk_layer_grid(const json_t *layer);
bool ldtk_read_layers(Project *project, ProjectLevel *level, const json_t *layers);

// The cell of a grid that holds a pixel of the level. It may lie outside the grid.
Point ldtk_cell_at(Grid grid, double x, double y);

// The index of the brush that a layer has in the middle of a cell of another grid.
guint16 ldtk_brush_at(const GridLayer *layer, Grid grid, Point at);

// things.c
bool ldtk_read_things(Project *project, ProjectLevel *level, const json_t *layer);
bool ldtk_read_level_fields(Project *project, ProjectLevel *level, const json_t *json);

// walls.c

// Sets `is_wall` of the brushes, from --walls or else from their names. `is_doubtful` says that no
// name called them walls.
bool ldtk_choose_walls(Project *project, bool *is_doubtful);

// The set of LayerDef that have a brush which is wall.
GHashTable *ldtk_wall_layers(const Project *project);

// choices.c

// How --walls names a brush. Free it with g_free.
char *ldtk_token(const Brush *brush);
bool ldtk_mark_walls(Project *project, const char *walls);
void ldtk_list_choices(const Project *project, WallChoices *choices);

// level.c

// The finest grid among the preferred layers, a set of LayerDef; failing those, among the others.
Grid ldtk_level_grid(const ProjectLevel *level, GHashTable *preferred);
bool ldtk_build_levels(Project *project, Entities *entities);

// exits.c: decides which things lead to other levels, before the levels are built.
void ldtk_find_exits(Project *project);

// Once they are built, gives `far_level` to those that name a level.
void ldtk_follow_level_names(const Project *project, Entities *entities);

// joins.c
bool ldtk_join_levels(const Project *project, Entities *entities);
