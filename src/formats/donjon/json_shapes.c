// What donjon's JSON says about the look of a dungeon: caverns, and circular rooms.
#include "dungeon/round.h"
#include "formats/donjon/donjon.h"

static bool has_floor_in_corners(const Level *level, Area room)
{
    for (Point at = room.at; at.y < room.at.y + room.height; at.y++) {
        for (at.x = room.at.x; at.x < room.at.x + room.width; at.x++) {
            if (level_cell(level, at).floor != FLOOR_ROCK && !round_contains(room, at)) {
                return true;
            }
        }
    }
    return false;
}

// donjon draws a circle, but its grid keeps the whole square, and doors may open on the corners.
static void add_circle(Reading *reading, Area room)
{
    Point last = {room.at.x + room.width - 1, room.at.y + room.height - 1};
    if (room.width < 1 || room.height < 1 || !level_contains(reading->level, room.at) ||
        !level_contains(reading->level, last) ||
        !reading_add_zone(reading, (Zone){room, ZONE_VAULT, VAULT_DOME})) {
        return;
    }
    if (has_floor_in_corners(reading->level, room)) {
        tally_add(&reading->tally, "circular rooms keep the square floor of the file's grid");
    } else {
        reading_add_zone(reading, (Zone){.area = room, .kind = ZONE_ROUND});
    }
}

void donjon_read_shapes(Reading *reading, const json_t *root)
{
    if (g_str_equal(member_text(json_object_get(root, "settings"), "dungeon_layout"),
                    "Cavernous")) {
        reading->dungeon->theme = g_strdup("cave");
    }
    const json_t *rooms = json_object_get(root, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        if (g_str_equal(member_text(room, "shape"), "circle")) {
            add_circle(reading, donjon_area(room, donjon_bleed(root)));
        }
    }
}
