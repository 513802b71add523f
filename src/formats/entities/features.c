// Places what entities do to the grid: doors, floors, heights, notes, the start.
#include "dungeon/finish/facing.h"
#include "formats/entities/stages.h"

// FLOOR_ROCK if it gives none. A goal waits for crates_settle.
static FloorKind floor_of(Meaning meaning)
{
    switch (meaning.fixture) {
    case FIXTURE_PIT:
        return meaning_is_hidden(meaning) ? FLOOR_HIDDEN_PIT : FLOOR_PIT;
    case FIXTURE_TELEPORTER:
        return FLOOR_TELEPORTER;
    case FIXTURE_SPINNER:
        return FLOOR_SPINNER;
    case FIXTURE_COLUMN:
        return FLOOR_COLUMN;
    case FIXTURE_GOAL:
    case FIXTURE_CRATE_GOAL:
        return FLOOR_ROCK;
    default:
        return meaning.is_prop               ? FLOOR_ROCK
               : meaning.role == ROLE_STAIRS ? (meaning.up ? FLOOR_STAIRS_UP : FLOOR_STAIRS_DOWN)
               : meaning.role == ROLE_EXIT   ? FLOOR_EXIT
               : meaning.role == ROLE_WATER  ? FLOOR_WATER
                                             : FLOOR_ROCK;
    }
}

static bool is_door(Meaning meaning)
{
    return meaning.role == ROLE_DOOR && !meaning.is_prop;
}

bool meaning_is_feature(Meaning meaning)
{
    return is_door(meaning) || floor_of(meaning) != FLOOR_ROCK ||
           meaning.fixture == FIXTURE_ILLUSION || meaning.fixture == FIXTURE_DARK;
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
// between two floor cells turns its own cell into floor. An illusory wall always does.
bool features_place(const Reading *reading, Point at, Meaning meaning)
{
    Cell *cell = level_edit(reading->level, at);
    if (cell->floor == FLOOR_ROCK) {
        if (meaning.fixture != FIXTURE_ILLUSION && (!is_door(meaning) || reading->source->walls ||
                                                    !is_between_floors(reading->level, at))) {
            return false;
        }
        cell->floor = FLOOR_PLAIN;
    }
    FloorKind floor = floor_of(meaning);
    if (is_door(meaning)) {
        cell->door = meaning.door != SIDE_OPEN ? meaning.door : SIDE_DOOR;
    } else if (floor != FLOOR_ROCK && (floor != FLOOR_WATER || cell->floor == FLOOR_PLAIN)) {
        cell->floor = floor;
    }
    cell->dark |= meaning.dark || meaning.fixture == FIXTURE_DARK;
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

void features_offer_start(EntityLevel *current, Point at, Meaning meaning)
{
    if (start_rank(meaning) > current->start_rank) {
        current->start_rank = start_rank(meaning);
        current->level->start = at;
        current->level->has_start = true;
    }
}

bool entity_is_start(const Entities *entities, const Entity *entity)
{
    return start_rank(entity->meaning) &&
           point_equal(entities_level(entities, entity->level)->level->start,
                       entity_centre(entity).at);
}

bool entity_is_spoiler(const Entities *entities, const Entity *entity)
{
    const Field *spoiler = entity_find_field(entities, entity, "spoiler");
    return meaning_is_hidden(entity->meaning) || (spoiler && field_is_true(spoiler));
}

static void add_note(Entities *entities, Entity *entity)
{
    static const char *const NAMES[] = {"note", "text", "message", "description"};
    const char *text = entity->label;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES) && !*text; i++) {
        const Field *field = entity_find_field(entities, entity, NAMES[i]);
        text = field && !field->is_reference ? field->text : "";
    }
    text = *text || entity->meaning.role != ROLE_NOTE ? text : entity->name;
    entity->has_note = *text;
    if (*text) {
        level_add_note(entities->reading->level, entity_centre(entity).at, entity->cells, text,
                       entity_is_spoiler(entities, entity) ? NOTE_SPOILER : NOTE_PUBLIC);
    }
}

static void add_heights(Entities *entities, Entity *entity)
{
    Meaning *meaning = &entity->meaning;
    // On stairs and the like, "floor" more often counts storeys.
    const Field *floor = entity_find_field(entities, entity, "floor");
    if (floor && meaning->role <= ROLE_WATER && meaning->fixture <= FIXTURE_DARK) {
        heights_read_field(&meaning->heights, &(Field){"floorheight", .text = floor->text});
    }
    if (heights_exist(meaning->heights)) {
        g_autofree char *who = entity_describe(entities, entity);
        heights_apply(entities->reading, entity->cells, meaning->heights, who);
    }
}

static void place_entity(Entities *entities, Entity *entity)
{
    Meaning meaning = entity->meaning;
    if (entity_cell_count(entity) == 0) {
        entity_warn(entities, entity, "left out: objects off the map", NULL);
        return;
    }
    add_note(entities, entity);
    features_offer_start(entities_current(entities), entity_centre(entity).at, meaning);
    bool is_feature = meaning_is_feature(meaning);
    for (int i = 0; (is_feature || meaning.dark) && i < entity_cell_count(entity); i++) {
        entity->is_placed |= features_place(entities->reading, entity_cell(entity, i).at, meaning);
    }
    entity->is_placed &= is_feature;
    if (is_feature && !entity->is_placed && !entity->is_wall) {
        entity_warn(entities, entity, "left out: doors, stairs and other features in walls", NULL);
    } else if (is_feature && (meaning.fixture ? meaning.partial_fixture : meaning.partial_match)) {
        entity_warn(entities, entity,
                    "took objects for doors, stairs or other features from part of their names",
                    NULL);
    }
}

void entities_place(Entities *entities)
{
    const GPtrArray *all = entities_current(entities)->all;
    for (guint i = 0; i < all->len; i++) {
        place_entity(entities, all->pdata[i]);
    }
}

// An illusory wall is floor, with an illusion on each side from which it could be seen.
static void add_illusion(Level *level, Point at)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        if (level_cell(level, point_step(at, way)).floor != FLOOR_ROCK) {
            level_set_edge(level, at, way, SIDE_ILLUSION);
        }
    }
}

// A ladder at the foot of a ledge climbs it, and is not stairs.
static bool lean_ladder(Level *level, Point at)
{
    for (Direction way = NORTH; way <= WEST && floor_is_stairs(level_cell(level, at).floor);
         way++) {
        Point top = point_step(at, way);
        if (level_cell(level, top).floor != FLOOR_ROCK &&
            level_floor_height(level, top) > level_floor_height(level, at) + HEIGHT_STEP) {
            level_edit(level, at)->floor = FLOOR_PLAIN;
            level_add_prop(level, (Prop){at, PROP_LADDER, way});
            return true;
        }
    }
    return false;
}

bool entities_end_level(Entities *entities)
{
    const GPtrArray *all = entities_current(entities)->all;
    Level *level = entities->reading->level;
    painted_end_run(entities);
    for (guint i = 0; i < all->len; i++) { // after the tiles' heights, so as to override them
        Entity *entity = all->pdata[i];
        if (!entity->is_painted && entity_cell_count(entity) > 0) {
            add_heights(entities, entity);
        }
    }
    for (guint i = 0; i < all->len; i++) {
        Entity *entity = all->pdata[i];
        Fixture fixture = entity->meaning.fixture;
        for (int j = 0; entity->is_placed && fixture && j < entity_cell_count(entity); j++) {
            if (fixture == FIXTURE_ILLUSION) {
                add_illusion(level, entity_cell(entity, j).at);
            } else if (fixture == FIXTURE_LADDER && lean_ladder(level, entity_cell(entity, j).at)) {
                entity->meaning.role = ROLE_NONE;
            }
        }
    }
    crates_settle(entities);
    facing_guess_all(level);
    return heights_check(entities->reading);
}
