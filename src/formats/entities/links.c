// Decides where stairs, pits and teleporters lead.
#include "base/text.h"
#include "dungeon/finish/start.h"
#include "formats/entities/stages.h"

bool links_is_destination(const Field *field)
{
    static const char *const NAMES[] = {"destination", "dest",     "target", "to",   "leadsto",
                                        "arrival",     "entrance", "spawn",  "link", NULL};
    return field_is_any(field, NAMES);
}

// Where a link to a level arrives if it names no place there. Empty areas are none.
typedef struct Arrivals {
    bool is_known;
    Area start;
    Area stairs[2]; // the first that lead down, and up
} Arrivals;

typedef struct Linker {
    Entities *entities;
    Arrivals *arrivals; // for each level
    GArray *returns;    // Return
} Linker;

typedef struct Return {
    Place from;
    Place to;
} Return;

typedef struct Destination {
    int level;
    Area cells; // empty for none
    const Entity *entity;
} Destination;

static Destination destination_of(Entity *entity)
{
    entity->is_referenced = true;
    return (Destination){entity->level, entity->cells, entity};
}

static const Arrivals *find_arrivals(Linker *linker, int index)
{
    Arrivals *arrivals = &linker->arrivals[index];
    const Level *level = entities_level(linker->entities, index)->level;
    if (arrivals->is_known) {
        return arrivals;
    }
    arrivals->is_known = true;
    Point start =
        level->has_start ? level_nearest_floor(level, level->start) : start_choose(level, NULL);
    arrivals->start = (Area){start, 1, 1};
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            FloorKind floor = level_cell(level, at).floor;
            if (floor_is_stairs(floor) && arrivals->stairs[floor == FLOOR_STAIRS_UP].width == 0) {
                arrivals->stairs[floor == FLOOR_STAIRS_UP] = (Area){at, 1, 1};
            }
        }
    }
    return arrivals;
}

// The nearest of the same kind that leads back. For stairs, else the nearest that go the other way
// and name no level.
static Entity *find_partner(const Entities *entities, const Entity *entity)
{
    const GPtrArray *all = entities_level(entities, entity->far_level)->all;
    bool is_stairs = entity->meaning.role == ROLE_STAIRS;
    Entity *best = NULL;
    int least = G_MAXINT;
    for (guint i = 0; i < all->len && entity->meaning.fixture != FIXTURE_PIT; i++) {
        Entity *other = all->pdata[i];
        bool leads_back = other->far_name && other->far_level == entity->level;
        bool is_opposite = is_stairs && !other->far_name && other->meaning.up != entity->meaning.up;
        bool is_alike = is_stairs ? other->meaning.role == ROLE_STAIRS
                                  : other->meaning.fixture == FIXTURE_TELEPORTER;
        int cost = abs(other->cells.at.x - entity->cells.at.x) +
                   abs(other->cells.at.y - entity->cells.at.y) +
                   (leads_back ? 0 : 2 * DUNGEON_MAX_SIDE);
        if (other != entity && other->is_placed && is_alike && (leads_back || is_opposite) &&
            cost < least) {
            best = other;
            least = cost;
        }
    }
    return best;
}

static Destination default_destination(Linker *linker, const Entity *entity)
{
    Entity *partner = find_partner(linker->entities, entity);
    if (partner) {
        return destination_of(partner);
    }
    Place below = {entity->far_level, entity_centre(entity).at};
    if (entity->meaning.fixture == FIXTURE_PIT &&
        dungeon_is_walkable(linker->entities->reading->dungeon, below)) {
        return (Destination){below.level, .cells = entity->cells};
    }
    const Arrivals *arrivals = find_arrivals(linker, entity->far_level);
    Area stairs = arrivals->stairs[!entity->meaning.up];
    bool takes_stairs = entity->meaning.role == ROLE_STAIRS && stairs.width > 0;
    return (Destination){entity->far_level, .cells = takes_stairs ? stairs : arrivals->start};
}

static bool parse_cell(const char *text, Point *at)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    return g_strv_length(parts) == 2 &&
           text_to_int(g_strstrip(parts[0]), 0, DUNGEON_MAX_SIDE, &at->x) &&
           text_to_int(g_strstrip(parts[1]), 0, DUNGEON_MAX_SIDE, &at->y);
}

// Leaves `destination` empty if no field names one.
static bool read_destination(Entities *entities, const Entity *entity, Destination *destination)
{
    int level = entity->far_name ? entity->far_level : entity->level;
    for (guint i = 0; i < entity->field_count; i++) {
        const Field *field = entity_field(entities, entity, i);
        // A reference cannot point into another file.
        if (field->text == entity->far_name || !links_is_destination(field) ||
            (field->is_reference && entity->far_name)) {
            continue;
        }
        const GPtrArray *found = entities_find(entities, level, field);
        // Both ends of a pair may have one name.
        Entity *other = found ? found->pdata[found->len > 1 && found->pdata[0] == entity] : NULL;
        Point at;
        if (other && entity_cell_count(other) > 0 && (!entity->far_name || other->level == level)) {
            *destination = destination_of(other);
            return true;
        }
        if (parse_cell(field->text, &at)) {
            *destination = (Destination){level, .cells = {at, 1, 1}};
            return true;
        }
        if (field->is_reference && !found) {
            return entity_fail_dangling(entities, entity, field);
        }
        entity_warn(entities, entity, "left out: destinations that name nothing on the map",
                    field->text);
    }
    return true;
}

// Wide stairs lead cell for cell to others as wide.
static Place arrival_cell(const Entity *entity, Point from, Destination destination)
{
    Area to = destination.cells;
    if (to.width != entity->cells.width || to.height != entity->cells.height) {
        return (Place){destination.level, bounds_centre(to)};
    }
    return (Place){destination.level,
                   {to.at.x + from.x - entity->cells.at.x, to.at.y + from.y - entity->cells.at.y}};
}

static void add_links(Linker *linker, const Entity *entity, Destination destination)
{
    Entities *entities = linker->entities;
    const Dungeon *dungeon = entities->reading->dungeon;
    const Field *facing =
        destination.entity ? entity_find_field(entities, destination.entity, "facing") : NULL;
    Link link = {.turns = false};
    link.turns = facing && direction_parse(facing->text, &link.facing);
    for (int i = 0; i < entity_cell_count(entity); i++) {
        Place from = entity_cell(entity, i);
        FloorKind floor = dungeon_cell(dungeon, from).floor;
        link.from = from.at;
        link.to = arrival_cell(entity, from.at, destination);
        if (!floor_can_link(floor)) {
            continue;
        }
        if (!dungeon_is_walkable(dungeon, link.to)) {
            entity_warn(entities, entity, "left out: destinations that are not on floor", NULL);
            continue;
        }
        level_add_link(entities_level(entities, from.level)->level, link);
        if (floor_is_stairs(floor) && floor_is_stairs(dungeon_cell(dungeon, link.to).floor)) {
            Return back = {link.to, from};
            g_array_append_val(linker->returns, back);
        }
    }
}

static bool link_entity(Linker *linker, const Entity *entity)
{
    Entities *entities = linker->entities;
    if (entity->far_name && entity->far_level == NO_LEVEL) {
        entity_warn(entities, entity, "left out: links to files that are missing or are not maps",
                    entity->far_name);
        return true;
    }
    Destination destination = {0};
    if (!read_destination(entities, entity, &destination)) {
        return false;
    }
    if (destination.cells.width == 0 && entity->far_name) {
        if (!entities_spend(entities, entity,
                            entities_level(entities, entity->far_level)->all->len)) {
            return false;
        }
        destination = default_destination(linker, entity);
    }
    if (destination.cells.width == 0) {
        return true;
    }
    gint64 fields = destination.entity ? destination.entity->field_count : 0;
    if (!entities_spend(entities, entity, fields + entity_cell_count(entity))) {
        return false;
    }
    add_links(linker, entity, destination);
    return true;
}

// Stairs work both ways. The way back goes first in the table, so that a stated link overrides it.
static void add_returns(const Linker *linker, int index, Level *level)
{
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (guint i = linker->returns->len; i-- > 0;) {
        Return back = g_array_index(linker->returns, Return, i);
        if (back.from.level == index) {
            Link link = {back.from.at, .to = back.to};
            g_array_append_val(links, link);
        }
    }
    g_array_prepend_vals(level->links, links->data, links->len);
    level_sort_tables(level);
}

static void face_away_from_stairs(const Dungeon *dungeon, Level *level)
{
    for (guint i = 0; i < level->links->len; i++) {
        Link *link = &g_array_index(level->links, Link, i);
        Cell arrival = dungeon_cell(dungeon, link->to);
        if (!link->turns && floor_is_stairs(arrival.floor)) {
            link->turns = true;
            link->facing = direction_opposite(arrival.facing);
        }
    }
}

bool links_connect(Entities *entities)
{
    int count = (int)entities->levels->len;
    g_autofree Arrivals *arrivals = g_new0(Arrivals, count);
    g_autoptr(GArray) returns = g_array_new(FALSE, FALSE, sizeof(Return));
    Linker linker = {entities, arrivals, returns};
    for (int level = 0; level < count; level++) {
        const GPtrArray *all = entities_level(entities, level)->all;
        for (guint i = 0; i < all->len; i++) {
            if (entity_can_lead(all->pdata[i]) && !link_entity(&linker, all->pdata[i])) {
                return false;
            }
        }
    }
    for (int level = 0; level < count; level++) {
        entities->reading->level = entities_level(entities, level)->level;
        add_returns(&linker, level, entities->reading->level);
        flights_merge(entities->reading);
    }
    crossings_face_outward(entities);
    for (int level = 0; level < count; level++) {
        face_away_from_stairs(entities->reading->dungeon, entities_level(entities, level)->level);
    }
    return true;
}
