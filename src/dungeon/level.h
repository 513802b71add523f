// One level: its grid, and the sparse tables beside it. Owned by its Dungeon.
// The functions that take a mutable Level are for readers and generators.
#pragma once

#include <glib.h>

#include "dungeon/cell.h"
#include "dungeon/note.h"
#include "dungeon/outline.h"
#include "dungeon/prop_set.h"
#include "dungeon/zone.h"

// Where stairs, a pit or a teleporter lead. A cell has at most one.
typedef struct Link {
    Point from;
    Place to;
    bool turns; // whether the walker arrives with `facing`, or keeps their own
    Direction facing;
} Link;

typedef struct Prop {
    Point at;
    PropKind kind;
    Direction side; // that its back is to
} Prop;

enum { LAMP_UNITS = 100, LAMP_DEFAULT_REACH = 3 * LAMP_UNITS, LAMP_MAX_REACH = 4 * LAMP_UNITS };

// A `light:` line. A cell has at most one.
typedef struct CellLamp {
    Point at;
    uint32_t colour; // 0xRRGGBB, in sRGB
    int reach;       // in LAMP_UNITS to a cell
    int height;      // over the floor, likewise; 0 if the line gives none
} CellLamp;

// A `figure:` line. A cell has at most one.
typedef struct CellFigure {
    Point at;
    int picture; // an index into the dungeon's `figures`
} CellFigure;

// What a level holds. A door counts once, whether it lies on an edge or fills a cell.
typedef struct LevelCounts {
    int floor_cells;
    int doors; // secret ones included, arches not
    int secret_doors;
    int crates;
    int goals;
    int exits;
    int thin_sides; // cells that have a side which is not open
} LevelCounts;

// A painting of the whole level from above, which is its floor and its plan.
typedef struct LevelPicture {
    char *path;    // from the map, as written; NULL if the map has none, or holds it itself
    GBytes *bytes; // the picture's file, if the map holds it; else NULL
    bool is_lit;   // the level's lights are painted into it
    struct Pyramid *pixels; // NULL until it is decoded; see formats/level_pictures.h
} LevelPicture;

typedef struct Level {
    char *name;  // never NULL once the dungeon is finished
    char *theme; // NULL for the dungeon's
    int width;
    int height;
    bool wraps_x;
    bool wraps_y;
    Cell *cells;             // row by row
    GArray *links;           // Link, in row order once finished
    GArray *notes;           // Note, in file order
    GArray *props;           // Prop, in row order once finished
    GArray *lamps;           // CellLamp, likewise
    GArray *figures;         // CellFigure, likewise
    int ceiling;             // where no zone sets one: a height, CEILING_AUTO or CEILING_SKY
    bool exact;              // no heights, vaults or other architecture are chosen for it
    GArray *zones;           // Zone, in file order
    GPtrArray *themes;       // the distinct names that its zones use
    CellZones *cell_zones;   // row by row; NULL if there are no zones
    GPtrArray *outlines;     // for each `wall:`, a GArray of Point in OUTLINE_UNITS, in file order
    GArray *stretches;       // Stretch, in row order once finished
    GArray *portals;         // Portal, in file order
    bool is_fitted;          // its steps are fitted to its walls; see fit/fitting.h
    struct Fitting *fitting; // of such a level, once finished
    LevelPicture picture;
    Point start;
    Direction start_facing;
    bool has_start; // when a reader leaves these false, dungeon_finish chooses
    bool has_facing;
    bool is_entrance; // the map's own game may put the player here, so `check` starts here too
    bool has_torches;
    LevelCounts counts; // once finished
} Level;

static inline int wrap_coordinate(int value, int size)
{
    if ((unsigned)value < (unsigned)size) {
        return value;
    }
    g_assert(size > 0);
    return (value % size + size) % size;
}

// The shorter way round, on an axis that wraps.
static inline int wrap_offset(int offset, int size, bool wraps)
{
    return wraps ? wrap_coordinate(offset + size / 2, size) - size / 2 : offset;
}

// Brings a point into the grid on the axes that wrap.
static inline Point level_wrap(const Level *level, Point point)
{
    return (Point){level->wraps_x ? wrap_coordinate(point.x, level->width) : point.x,
                   level->wraps_y ? wrap_coordinate(point.y, level->height) : point.y};
}

static inline bool level_contains(const Level *level, Point point)
{
    return (unsigned)point.x < (unsigned)level->width &&
           (unsigned)point.y < (unsigned)level->height;
}

// Whether it is finished by placing its crates, and by nothing else.
static inline bool level_is_puzzle(const Level *level)
{
    return level->counts.crates > 0 && level->counts.goals > 0 && level->counts.exits == 0;
}

static inline size_t level_index(const Level *level, Point point)
{
    return (size_t)point.y * (size_t)level->width + (size_t)point.x;
}

// What a step adds to a cell's index, away from the border.
static inline int level_index_step(const Level *level, Direction direction)
{
    Point offset = direction_offset(direction);
    return offset.y * level->width + offset.x;
}

static inline size_t level_cell_count(const Level *level)
{
    return (size_t)level->width * (size_t)level->height;
}

static inline Point level_neighbour(const Level *level, Point point, Direction direction)
{
    return level_wrap(level, point_step(point, direction));
}

// Any point will do: it is wrapped, and beyond the grid is rock.
static inline Cell level_cell(const Level *level, Point point)
{
    point = level_wrap(level, point);
    return level_contains(level, point) ? level->cells[level_index(level, point)] : (Cell){0};
}

// Any point will do: it is wrapped, and beyond the grid there are no zones.
Zoning level_zoning(const Level *level, Point at);

// The same as level_zoning's floor, and cheaper.
static inline int level_floor_height(const Level *level, Point at)
{
    if (!level->cell_zones) {
        return 0;
    }
    at = level_wrap(level, at);
    return level_contains(level, at)
               ? level->cell_zones[level_index(level, at)].floor_steps * HEIGHT_STEP
               : 0;
}

// Whether a cell that is not rock has under MIN_HEADROOM between its floor and a stated ceiling.
bool level_lacks_headroom(const Level *level, Point at);

// False if no cell can, so that a reader need not ask of each.
bool level_may_lack_headroom(const Level *level);

// The round zone in whose rectangle a cell of the grid lies, if its middle is outside the ellipse.
const Zone *level_round_that_excludes(const Level *level, Point at);

// Counts from 1.
static inline int level_zone_number(const Level *level, const Zone *zone)
{
    return (int)(zone - (const Zone *)level->zones->data) + 1;
}

// The stretches of `wall:` lines in a cell. Any point will do. One that lies along a cell's side
// belongs to just one of the two cells, and not to rock if it can be helped.
const Stretch *level_stretches_at(const Level *level, Point at, int *count);

// The shortest way from one point to another, which may cross a wrapping edge.
Point level_offset(const Level *level, Point from, Point to);

// Moves a point, which may lie outside the grid, to the nearest cell that suits, if there is one.
bool level_find_nearest(const Level *level, Point *point,
                        bool (*suits)(const void *context, Point at), const void *context);
Point level_nearest_floor(const Level *level, Point point);

const Link *level_link(const Level *level, Point from);
bool level_has_prop(const Level *level, Prop prop);

// The props of a cell, which follow one another in the table. Any point will do.
const Prop *level_props_at(const Level *level, Point at, int *count);

// NULL, or -1, if the cell has none. Any point will do.
const CellLamp *level_lamp_at(const Level *level, Point at);
int level_figure_at(const Level *level, Point at);

LevelCounts level_counts(const Level *level);

// The point must be inside the grid.
static inline Cell *level_edit(Level *level, Point point)
{
    g_assert(level_contains(level, point));
    return &level->cells[level_index(level, point)];
}

// Sets both sides of an edge. Set wraps_x and wraps_y first.
void level_set_edge(Level *level, Point point, Direction direction, SideKind kind);

// Copies the text. An area of no size stands for the note's own cell.
void level_add_note(Level *level, Point at, Area area, const char *text, NoteKind kind);
void level_add_link(Level *level, Link link);
void level_add_prop(Level *level, Prop prop);
void level_add_lamp(Level *level, CellLamp lamp);
void level_add_figure(Level *level, CellFigure figure);

// Changes no cell, even for a round zone. Readers use dungeon_add_zone, which checks the limits.
void level_add_zone(Level *level, Zone zone);

// Returns the value for a ZONE_THEME. Copies the name if it is new.
int level_add_theme(Level *level, const char *name);

// Orders the tables for searching. Of two links, lamps or figures in one cell, the later stands.
void level_sort_tables(Level *level);
