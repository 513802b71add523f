// What the files of this folder share.
#pragma once

#include "formats/common/bounds.h"
#include "formats/entities/entities.h"

static inline int entity_cell_count(const Entity *entity)
{
    return entity->cells.width * entity->cells.height;
}

// In row order.
static inline Place entity_cell(const Entity *entity, int index)
{
    Area area = entity->cells;
    return (Place){entity->level, area_cell(area, index)};
}

static inline Place entity_centre(const Entity *entity)
{
    return (Place){entity->level, bounds_centre(entity->cells)};
}

static inline bool meaning_is_hidden(Meaning meaning)
{
    return meaning.door == SIDE_SECRET;
}

static inline bool entity_is_door(const Entity *entity)
{
    return entity->is_placed && entity->meaning.role == ROLE_DOOR &&
           entity->meaning.door != SIDE_ARCH;
}

static inline bool entity_is_gate(const Entity *entity)
{
    return entity_is_door(entity) ||
           (entity_can_lead(entity) && entity->meaning.role != ROLE_STAIRS);
}

typedef struct EntityWire {
    WireAction action;
    const Entity *target;
} EntityWire;

// references.c

// The first field with one of these names, or NULL.
#define entity_find_field(entities, entity, ...)                                                   \
    entity_find_any_field(entities, entity, (const char *const[]){__VA_ARGS__, NULL})
const Field *entity_find_any_field(const Entities *entities, const Entity *entity,
                                   const char *const *names);

// Counts a warning that names the entity, with a detail in brackets unless that is NULL.
void entity_warn(Entities *entities, const Entity *entity, const char *kind, const char *detail);

// Sets the error, with the entity's file, line and name. Returns false.
bool entity_fail(Entities *entities, const Entity *entity, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool entity_fail_dangling(Entities *entities, const Entity *entity, const Field *field);

// Counts work done in following an entity's references, and fails past the limit.
bool entities_spend(Entities *entities, const Entity *entity, gint64 work);

// Makes an entity known by its id and name; a key also by `key`.
void entities_index(Entities *entities, Entity *entity);

// The entities that a field stands for, or NULL: those on `level`, or failing that on any.
const GPtrArray *entities_find(const Entities *entities, int level, const Field *field);

// features.c: whether it is of a kind that changes its cells, as doors do and props do not.
bool meaning_is_feature(Meaning meaning);
bool entity_is_start(const Entities *entities, const Entity *entity);
bool entity_is_spoiler(const Entities *entities, const Entity *entity);
bool features_place(const Reading *reading, Point at, Meaning meaning);
void features_offer_start(EntityLevel *current, Point at, Meaning meaning);

// painted.c: makes a zone of the last painted cells that have heights.
void painted_end_run(Entities *entities);

// crates.c: decides which crates move, and which goals are theirs and not exits.
void crates_settle(Entities *entities);

// crossings.c: moves a door, a key or the like in from the cells that crossings have taken.
void crossings_make_way(Entities *entities, Entity *entity);

// Restores their facings, which flights_merge guesses anew.
void crossings_face_outward(const Entities *entities);

// flights.c: for the current level, whose links must be sorted.
void flights_merge(Reading *reading);

// links.c
bool links_is_destination(const Field *field);
bool links_connect(Entities *entities);

// keys.c: sets `key` of each key. And the name in "BrassKey" or "key_brass", to be freed.
void keys_name(Entities *entities);
char *keys_bare_name(const char *name);

// wiring.c
bool wiring_connect(Entities *entities);

// triggers.c: `parts` has the entities that are triggers or gates.
bool triggers_place(Entities *entities, const GPtrArray *parts);

// props.c: the wall for a lever or the like, in its cell or beside it. False if there is none.
bool props_find_wall(const Entities *entities, const Entity *entity, Spot *spot);
void props_add_leftover(Entities *entities, Entity *entity);
