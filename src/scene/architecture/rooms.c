#include "scene/architecture/rooms.h"

#include "dungeon/first_seen.h"
#include "dungeon/fit/fitting.h"
#include "scene/architecture/room_search.h"

enum {
    TILE = 8,
    MAX_VAULTED_SPAN = 13,
    AISLE_HEIGHT = 150,
    TALL_SPRING = 180, // leaves room for an upper storey
    FLAT_HEIGHT = 300,
    SKY_WALL_HEIGHT = 200,
};

typedef struct AreaFacts {
    int commonest_floor; // along the walls
    int highest_floor;
    int open_sides; // along its edge
    bool has_columns;
    Zoning zoning; // of the cell nearest the middle that is not rock
} AreaFacts;

static int count_open_sides(const Level *level, Area area, Point at)
{
    int count = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        Point next = point_step(at, side);
        Cell beyond = level_cell(level, next);
        count += !area_contains(area, next) &&
                 side_as_first_seen(cell_side(level_cell(level, at), side)) == SIDE_OPEN &&
                 beyond.floor != FLOOR_ROCK && beyond.door == SIDE_OPEN;
    }
    return count;
}

static AreaFacts facts_of_area(const Level *level, Area area)
{
    AreaFacts facts = {.highest_floor = -FLOOR_MAX_HEIGHT};
    int votes = 0;
    int nearest = INT_MAX;
    Point middle = area.at;
    for (Point offset = {0, 0}; offset.y < area.height; offset.y++) {
        for (offset.x = 0; offset.x < area.width; offset.x++) {
            Point at = point_add(area.at, offset);
            Cell cell = level->cells[level_index(level, at)];
            if (first_seen_is_rock(cell)) {
                continue;
            }
            int floor = level_floor_height(level, at);
            int distance = ABS(2 * offset.x + 1 - area.width) + ABS(2 * offset.y + 1 - area.height);
            if (offset.x == 0 || offset.y == 0 || offset.x == area.width - 1 ||
                offset.y == area.height - 1) {
                facts.commonest_floor = votes == 0 ? floor : facts.commonest_floor;
                facts.open_sides += count_open_sides(level, area, at);
                votes += floor == facts.commonest_floor ? 1 : -1;
            }
            middle = distance < nearest ? at : middle;
            nearest = MIN(nearest, distance);
            facts.highest_floor = MAX(facts.highest_floor, floor);
            facts.has_columns |=
                cell.floor == FLOOR_COLUMN || level_has_prop(level, (Prop){at, PROP_COLUMN, NORTH});
        }
    }
    facts.zoning = level_zoning(level, middle);
    return facts;
}

// A dais does not raise the ceiling, but a ledge does.
static void set_heights(Room *room, const AreaFacts *facts, int wall)
{
    int span = room_span(room);
    int rise =
        room->vault == VAULT_FLAT ? 0 : MIN(span * (room->vault == VAULT_DOME ? 27 : 22), 260);
    rise = room->has_columns && rise ? MAX(rise, 125) : rise;
    int lowest_spring = facts->highest_floor + HEIGHT_UNITS;
    int spring = MAX(room->floor + wall, lowest_spring + 20);
    int crown = facts->zoning.ceiling == CEILING_AUTO ? spring + rise : facts->zoning.ceiling;
    room->crown = (int16_t)crown;
    room->spring = (int16_t)MIN(MAX(crown - rise, lowest_spring), crown - (rise ? 10 : 0));
}

static Room plan_room(const Level *level, Area area, const AreaFacts *facts)
{
    Zoning zoning = facts->zoning;
    Room room = {(int16_t)area.at.x,
                 (int16_t)area.at.y,
                 (int16_t)area.width,
                 (int16_t)area.height,
                 (int16_t)facts->commonest_floor,
                 .has_columns = facts->has_columns,
                 .exact = level->exact,
                 .open_sided = facts->open_sides > MAX((area.width + area.height) / 3, 3),
                 .round = zoning.round && memcmp(&zoning.round->area, &area, sizeof area) == 0};
    int span = room_span(&room);
    bool is_free = zoning.ceiling == CEILING_AUTO;
    if (zoning.vault) {
        room.vault = (uint8_t)zoning.vault->value;
    } else if (room.round && !level->exact &&
               (is_free || zoning.ceiling - facts->highest_floor >= TALL_SPRING)) {
        room.vault = VAULT_DOME;
    } else if (is_free && span <= MAX_VAULTED_SPAN) {
        room.vault = VAULT_BARREL;
        room.automatic = true;
    }
    int wall = span >= 7 ? TALL_SPRING : span >= 5 ? 140 : 120;
    set_heights(&room, facts, room.vault == VAULT_FLAT ? MIN(100 + 20 * span, FLAT_HEIGHT) : wall);
    return room;
}

static bool is_colonnade(const Level *level, Point from, Direction way, int length)
{
    int count = 0;
    for (int i = 0; i <= length; i++, from = point_step(from, way)) {
        count += level_has_prop(level, (Prop){from, PROP_COLUMN, NORTH});
    }
    return count >= 2 && 3 * count >= length - 1;
}

// A hall with a row of columns along each side becomes a tall nave between two aisles.
static bool add_basilica(Rooms *rooms, const Level *level, Area area, const AreaFacts *facts)
{
    bool along_x = area.width >= area.height;
    int span = along_x ? area.height : area.width;
    for (int aisle = 1; aisle <= 2 && span - 2 * aisle >= ROOM_MIN_SPAN; aisle++) {
        const int edges[] = {0, aisle, span - aisle, span};
        Area parts[3];
        bool lined = true;
        for (int i = 0; i < 3; i++) {
            parts[i] = area;
            *(along_x ? &parts[i].at.y : &parts[i].at.x) += edges[i];
            *(along_x ? &parts[i].height : &parts[i].width) = edges[i + 1] - edges[i];
            lined &= i == 0 || is_colonnade(level, parts[i].at, along_x ? EAST : SOUTH,
                                            along_x ? area.width : area.height);
        }
        for (int i = 0; lined && i < 3; i++) {
            Room room = plan_room(level, parts[i], facts);
            room.automatic = i == 1;
            room.vault = i == 1 ? VAULT_BARREL : VAULT_FLAT;
            set_heights(&room, facts, i == 1 ? TALL_SPRING : AISLE_HEIGHT);
            g_array_append_val(rooms->list, room);
        }
        if (lined) {
            return true;
        }
    }
    return false;
}

// The first pass counts each tile's rooms, and the second files them, from the back.
static void index_rooms(Rooms *rooms, const Level *level)
{
    rooms->tiles_across = (level->width + TILE - 1) / TILE;
    int tile_count = rooms->tiles_across * ((level->height + TILE - 1) / TILE);
    rooms->tiles = g_new0(uint32_t, tile_count + 1);
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < rooms->list->len; i++) {
            const Room *room = &g_array_index(rooms->list, Room, i);
            for (int y = room->y / TILE; y <= (room->y + room->height - 1) / TILE; y++) {
                for (int x = room->x / TILE; x <= (room->x + room->width - 1) / TILE; x++) {
                    uint32_t *tile = &rooms->tiles[y * rooms->tiles_across + x];
                    if (pass == 0) {
                        ++*tile;
                    } else {
                        rooms->by_tile[--*tile] = i;
                    }
                }
            }
        }
        for (int i = 0; pass == 0 && i < tile_count; i++) {
            rooms->tiles[i + 1] += rooms->tiles[i];
        }
        rooms->by_tile = pass == 0 ? g_new(uint32_t, rooms->tiles[tile_count]) : rooms->by_tile;
    }
}

// Visibility is two-dimensional, so nothing may show over a wall.
static float find_sky_top(const Rooms *rooms, const Level *level)
{
    int top = MAX(SKY_WALL_HEIGHT, level->ceiling == CEILING_SKY ? 0 : level->ceiling);
    for (guint i = 0; i < level->zones->len; i++) {
        Zone zone = g_array_index(level->zones, Zone, i);
        if (zone.kind == ZONE_FLOOR || (zone.kind == ZONE_CEILING && zone.value != CEILING_SKY)) {
            top = MAX(top, zone.value + (zone.kind == ZONE_FLOOR ? SKY_WALL_HEIGHT : 0));
        }
    }
    for (guint i = 0; rooms->list && i < rooms->list->len; i++) {
        top = MAX(top, g_array_index(rooms->list, Room, i).crown);
    }
    return (float)top / HEIGHT_UNITS;
}

static Room *find_room(const Rooms *rooms, const Level *level, Point at)
{
    return level_contains(level, at) ? (Room *)rooms_at(rooms, level, at) : NULL;
}

// A spoiler plays no part, or a bare room would show that it has one.
static void heed_notes(const Rooms *rooms, const Level *level)
{
    for (guint i = 0; i < level->notes->len; i++) {
        const Note *note = &g_array_index(level->notes, Note, i);
        Area area = note->area;
        // Its mark, and nine points across its area, which may cover a nave and its aisles.
        for (int j = 0; note->kind != NOTE_SPOILER && j <= 9; j++) {
            Point at = {area.at.x + j % 3 * (area.width - 1) / 2,
                        area.at.y + j / 3 * (area.height - 1) / 2};
            Room *room = find_room(rooms, level, j == 9 ? note->at : at);
            if (room) {
                character_heed_note(&room->dressing, note->text);
            }
        }
    }
}

static void dress_rooms(Rooms *rooms, const Level *level)
{
    for (guint i = 0; i < level->props->len; i++) {
        rooms->own_props |= prop_set_of(g_array_index(level->props, Prop, i).kind);
    }
    if (!rooms->list) {
        return;
    }
    for (guint i = 0; i < rooms->list->len; i++) {
        Room *room = &g_array_index(rooms->list, Room, i);
        room->dressing = character_choose(level, room_area(room), rooms->own_props);
    }
    heed_notes(rooms, level);
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        Room *room = prop_is_furnishing(prop.kind) ? find_room(rooms, level, prop.at) : NULL;
        if (room) {
            character_heed_prop(&room->dressing, prop.kind);
        }
    }
    for (guint i = 0; i < level->lamps->len; i++) {
        Room *room = find_room(rooms, level, g_array_index(level->lamps, CellLamp, i).at);
        if (room) {
            room->dressing.character = CHARACTER_NONE;
            room->dressing.lit = false;
        }
    }
}

// Where walls ignore the grid, a rectangle is a room only if the map says so, or if the grid's own
// walls close it in.
static bool is_true_room(const Level *level, const Room *room, const AreaFacts *facts)
{
    bool is_on_grid = !room->open_sided;
    for (int y = room->y - 1; y <= room->y + room->height && is_on_grid; y++) {
        for (int x = room->x - 1; x <= room->x + room->width && is_on_grid; x++) {
            int count = 0;
            const Stretch *stretches = level_stretches_at(level, (Point){x, y}, &count);
            // A door in the passage outside does no harm.
            bool is_inside = area_contains(room_area(room), (Point){x, y});
            for (int i = 0; i < count; i++) {
                is_on_grid &=
                    !is_inside && stretches[i].portal &&
                    !SIDE_TRAITS[level_portal(level, stretches[i].portal - 1)->kind].hidden;
            }
        }
    }
    return is_on_grid || facts->zoning.vault || room->round;
}

void rooms_init(Rooms *rooms, const Level *level)
{
    *rooms = (Rooms){.wall_faces = wall_faces_find(level)};
    g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(Area));
    room_search(level, areas);
    if (areas->len > 0) {
        rooms->list = g_array_sized_new(FALSE, FALSE, sizeof(Room), areas->len);
        for (guint i = 0; i < areas->len; i++) {
            Area area = g_array_index(areas, Area, i);
            AreaFacts facts = facts_of_area(level, area);
            Room room = plan_room(level, area, &facts);
            if (level->fitting && !is_true_room(level, &room, &facts)) {
                continue;
            }
            if (!room.automatic || !room.has_columns || !add_basilica(rooms, level, area, &facts)) {
                g_array_append_val(rooms->list, room);
            }
        }
        index_rooms(rooms, level);
    }
    dress_rooms(rooms, level);
    rooms->sky_top = find_sky_top(rooms, level);
}

void rooms_clear(Rooms *rooms)
{
    g_clear_pointer(&rooms->list, g_array_unref);
    g_clear_pointer(&rooms->wall_faces, g_free);
    g_clear_pointer(&rooms->tiles, g_free);
    g_clear_pointer(&rooms->by_tile, g_free);
}

const Room *rooms_at(const Rooms *rooms, const Level *level, Point at)
{
    if (!rooms->list) {
        return NULL;
    }
    const uint32_t *tile = &rooms->tiles[at.y / TILE * rooms->tiles_across + at.x / TILE];
    for (uint32_t i = tile[0]; i < tile[1]; i++) {
        const Room *room = &g_array_index(rooms->list, Room, rooms->by_tile[i]);
        if (area_contains(room_area(room), at)) {
            return room->round && !level_zoning(level, at).round ? NULL : room;
        }
    }
    return NULL;
}
