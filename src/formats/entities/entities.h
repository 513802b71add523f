// Turns the named things of a general level editor into doors, stairs, props and mechanisms.
// Knows no file format. For each level, a reader calls:
//
//   entities_begin_level, then entities_add and entities_add_field for each of its things;
//   entities_place, once the level has its rock and floor;
//   entities_paint for each painted cell, and entities_end_level.
//
// After the last level it calls entities_connect.
#pragma once

#include "formats/common/reading.h"
#include "formats/entities/meaning.h"

enum { NO_LEVEL = -1 };

typedef struct Entity {
    const char *id; // what references hold. A reader may leave any text NULL
    const char *name;
    const char *class_name;
    const char *tile_class; // of the tile that it is drawn with
    const char *layer_name;
    const char *label; // text that it shows in the editor
    int line;          // in its file, or 0
    Meaning meaning;
    Area cells;      // clipped to the level once added, so it may be empty
    double offset_x; // from the middle of its middle cell, in cells
    double offset_y;
    bool is_wall;
    const char *far_name; // another level that it leads to, as written; else NULL
    int far_level;        // that level, or NO_LEVEL if it could not be read

    // The rest is not the reader's to set.
    int level;
    guint first_field;
    guint field_count;
    bool is_painted;
    bool has_note;
    bool is_placed;     // as a door, stairs or another kind of cell
    bool is_referenced; // something leads to it
    bool is_wired;
    const char *key; // the name of the key that it is, or that it needs
    GArray *wires;   // EntityWire; NULL if it has none
} Entity;

typedef struct EntityLevel {
    Level *level;
    const char *path;
    GPtrArray *all; // Entity
    int start_rank; // of the best start so far
    bool has_crates;
} EntityLevel;

// Owns the entities and copies of all their text, so that a file need not outlive its level.
typedef struct Entities {
    Reading *reading;
    GPtrArray *levels; // EntityLevel, one for each of the dungeon's
    GArray *fields;    // Field
    GStringChunk *texts;
    GHashTable *index; // for entities_find
    GArray *crossings; // Pose: each end of each, facing off its level
    // For the reader to set, if ids hold across levels, and levels have names rather than files.
    bool is_one_project;
    gint64 covered; // these three are for the limits
    gint64 followed;
    int painted;
    Area run; // painted cells in a row with the same heights, which are yet to be a zone
    Heights run_heights;
    const char *run_layer;
} Entities;

Entities entities_new(Reading *reading);
void entities_clear(Entities *entities);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entities, entities_clear)

// The level is the reading's current one, and the heights hold for all of it.
void entities_begin_level(Entities *entities, Heights heights);

// Fails past a limit.
bool entities_add(Entities *entities, Entity entity);
void entities_add_field(Entities *entities, const Field *field); // to the last entity

void entities_place(Entities *entities);
void entities_paint(Entities *entities, Point at, const Meaning *meaning, const char *tile_class,
                    const char *layer_name);
bool entities_end_level(Entities *entities);

// Joins a cell on the edge of a level to one on the facing edge of another, both ways. Call it
// after the last level has ended. Returns false if either cell holds something else.
bool entities_add_crossing(Entities *entities, Place from, Direction way, Place to);

// Follows references: links, locks and wires. Then whatever is left becomes a prop.
bool entities_connect(Entities *entities);

// A copy that lasts as long as the entities. NULL gives "".
const char *entities_keep(Entities *entities, const char *text);

static inline EntityLevel *entities_level(const Entities *entities, int index)
{
    return g_ptr_array_index(entities->levels, index);
}

static inline EntityLevel *entities_current(const Entities *entities)
{
    return entities_level(entities, (int)entities->levels->len - 1);
}

static inline const Field *entity_field(const Entities *entities, const Entity *entity, guint index)
{
    return &g_array_index(entities->fields, Field, entity->first_field + index);
}

// Whether it has been placed as stairs, a pit or a teleporter.
bool entity_can_lead(const Entity *entity);

// As in `"west lever" (object 12) at 3,4`. Free it with g_free.
char *entity_describe(const Entities *entities, const Entity *entity);
