// Turns a Tiled object that has no other role into a prop, by its name.
#include "dungeon/first_seen.h"
#include "formats/bounds.h"
#include "formats/props/vocabulary.h"
#include "formats/tiled/tiled_map.h"

static bool find_kind(const TiledMap *map, const Object *object, PropKind *kind)
{
    static const char *const KEYS[] = {"class", "type", "name"};
    bool is_named = false;
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const char *name = member_text(object->json, KEYS[i]);
        if (vocabulary_of_name(name, kind)) {
            return true;
        }
        is_named |= *name != '\0';
    }
    const Tile *tile = tiled_tile(map, tiled_id(member_number(object->json, "gid")));
    if (tile && tile->is_prop) {
        *kind = tile->prop;
        return true;
    }
    *kind = PROP_MARKER;
    return is_named || vocabulary_of_name(tiled_layer(map, object->layer)->name, kind);
}

static bool is_bare_floor(Cell cell)
{
    FloorKind floor = first_seen_floor(cell);
    return (floor == FLOOR_PLAIN || FLOOR_TRAITS[floor].wet) && cell.door == SIDE_OPEN;
}

// What hangs on a wall is often drawn over the wall's own tile, and most often faces south.
static bool move_out_of_wall(const Level *level, Prop *prop)
{
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        Direction way = direction_turn(SOUTH, turn);
        Point before = point_step(prop->at, way);
        if (is_bare_floor(level_cell(level, before))) {
            *prop = (Prop){before, prop->kind, direction_opposite(way)};
            return true;
        }
    }
    return false;
}

static bool find_place(const Level *level, Prop *prop)
{
    Cell cell = level_cell(level, prop->at);
    bool on_wall = PROP_TRAITS[prop->kind].mount == MOUNT_WALL;
    if (!is_bare_floor(cell)) {
        return on_wall && first_seen_is_rock(cell) && move_out_of_wall(level, prop);
    }
    prop->side = first_seen_back_wall(level, prop->at);
    if (on_wall && !first_seen_walls(level, prop->at)) {
        prop->kind = prop->kind == PROP_TORCH ? PROP_BRAZIER : PROP_MARKER;
    }
    return true;
}

bool tiled_add_prop(TiledMap *map, const Object *object)
{
    Level *level = map->reading.level;
    Prop prop = {.at = bounds_centre(bounds_clip(object->cells, level->width, level->height))};
    if (!find_kind(map, object, &prop.kind) || !find_place(level, &prop)) {
        return false;
    }
    Role role = object->meaning.role;
    bool is_spoken_for =
        object->has_note || role == ROLE_FLOOR || role == ROLE_WALL || role == ROLE_COLLISION;
    if (prop.kind == PROP_MARKER && is_spoken_for) {
        return false;
    }
    if (prop.kind == PROP_MARKER) {
        tally_add(&map->reading.tally, "objects whose names match no prop are markers");
    }
    level_add_prop(level, prop);
    return true;
}
