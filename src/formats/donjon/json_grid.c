// The grid of donjon's JSON: a bit mask for each cell, and lists that say how things face.
#include "dungeon/finish/facing.h"
#include "formats/donjon/donjon.h"

typedef struct CellBit {
    const char *name; // in "cell_bit"
    guint32 usual_mask;
    FloorKind floor; // FLOOR_ROCK for a bit that does not set the floor
    SideKind door;
} CellBit;

// A later row overrides an earlier one.
static const CellBit CELL_BITS[] = {
    {"room", 1U << 1, .floor = FLOOR_PLAIN},
    {"corridor", 1U << 2, .floor = FLOOR_PLAIN},
    {"arch", 1U << 16, .door = SIDE_ARCH},
    {"door", 1U << 17, .door = SIDE_DOOR},
    {"trapped", 1U << 19, .door = SIDE_DOOR},
    {"locked", 1U << 18, .door = SIDE_LOCKED},
    {"portcullis", 1U << 21, .door = SIDE_PORTCULLIS},
    {"secret", 1U << 20, .door = SIDE_SECRET},
    {"stair_down", 1U << 22, .floor = FLOOR_STAIRS_DOWN},
    {"stair_up", 1U << 23, .floor = FLOOR_STAIRS_UP},
};
enum { BIT_COUNT = G_N_ELEMENTS(CELL_BITS) };

// Some exporters write the top bit as a sign.
static guint32 read_mask(const json_t *value)
{
    double number = json_number_value(value);
    return number >= G_MININT32 && number <= G_MAXUINT32 ? (guint32)(gint64)number : 0;
}

static Cell decode_cell(guint32 bits, const guint32 *masks)
{
    Cell cell = {0};
    for (int i = 0; i < BIT_COUNT; i++) {
        const CellBit *bit = &CELL_BITS[i];
        if (bits & masks[i] && (bit->floor == FLOOR_PLAIN || cell.floor != FLOOR_ROCK)) {
            cell.floor = bit->floor != FLOOR_ROCK ? bit->floor : cell.floor;
            cell.door = bit->door != SIDE_OPEN ? bit->door : cell.door;
        }
    }
    return cell;
}

static bool read_cells(Reading *reading, const json_t *root)
{
    const json_t *rows = json_object_get(root, "cells");
    size_t width = 0;
    for (size_t y = 0; y < json_array_size(rows); y++) {
        width = MAX(width, json_array_size(json_array_get(rows, y)));
    }
    if (width == 0) {
        return reading_fail(reading, "no rows of \"cells\"; download the dungeon from donjon as "
                                     "JSON or TSV");
    }
    if (!reading_add_level(reading, (gint64)width, (gint64)json_array_size(rows))) {
        return false;
    }
    guint32 masks[BIT_COUNT];
    for (int i = 0; i < BIT_COUNT; i++) {
        const json_t *mask = json_object_get(json_object_get(root, "cell_bit"), CELL_BITS[i].name);
        masks[i] = json_is_number(mask) ? read_mask(mask) : CELL_BITS[i].usual_mask;
    }
    for (Point at = {0, 0}; at.y < reading->level->height; at.y++) {
        const json_t *row = json_array_get(rows, at.y);
        for (at.x = 0; at.x < (int)json_array_size(row); at.x++) {
            const json_t *value = json_array_get(row, at.x);
            if (!json_is_number(value) && !json_is_null(value)) {
                return reading_fail(reading, "cell %d,%d is not a number", at.x, at.y);
            }
            *level_edit(reading->level, at) = decode_cell(read_mask(value), masks);
        }
    }
    return true;
}

static void turn_doors(Level *level, const json_t *room, int bleed)
{
    for (Direction wall = NORTH; wall <= WEST; wall++) {
        const json_t *doors = json_object_get(json_object_get(room, "doors"), direction_name(wall));
        for (size_t i = 0; i < json_array_size(doors); i++) {
            Point at = donjon_point(json_array_get(doors, i), bleed);
            if (level_cell(level, at).door != SIDE_OPEN) {
                level_edit(level, at)->facing = reading_door_axis(wall);
            }
        }
    }
}

// Returns false, with a warning, if the item is in rock or has no direction.
static bool locate(Reading *reading, const json_t *item, int bleed, Point *at, Direction *way)
{
    *at = donjon_point(item, bleed);
    if (level_cell(reading->level, *at).floor != FLOOR_ROCK &&
        direction_parse(member_text(item, "dir"), way)) {
        return true;
    }
    tally_add(&reading->tally, "left out: stairs and ways out in rock, or with no direction");
    return false;
}

static void add_stairs(Reading *reading, const json_t *stairs, int bleed)
{
    Point at;
    Direction to_corridor = NORTH;
    if (locate(reading, stairs, bleed, &at, &to_corridor)) {
        Cell *cell = level_edit(reading->level, at);
        bool up = g_str_equal(member_text(stairs, "key"), "up");
        cell->floor = up ? FLOOR_STAIRS_UP : FLOOR_STAIRS_DOWN;
        cell->facing = direction_opposite(to_corridor);
    }
}

// Follows the passage to the map's edge, and puts stairs up at its end.
static void add_egress(Reading *reading, const json_t *egress, int bleed)
{
    enum { LONGEST_PASSAGE = 256 };
    Point at;
    Direction outward = NORTH;
    if (!locate(reading, egress, bleed, &at, &outward)) {
        return;
    }
    for (int i = 0; i < LONGEST_PASSAGE &&
                    level_cell(reading->level, point_step(at, outward)).floor != FLOOR_ROCK;
         i++) {
        at = point_step(at, outward);
    }
    Cell *end = level_edit(reading->level, at);
    if (!floor_is_stairs(end->floor)) {
        end->floor = FLOOR_STAIRS_UP;
        end->facing = outward;
        tally_add(&reading->tally, "passages that leave the map end in stairs up");
    }
}

bool donjon_json_read(Reading *reading, const json_t *root)
{
    if (!read_cells(reading, root)) {
        return false;
    }
    facing_guess_all(reading->level);
    int bleed = donjon_bleed(root);
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(json_object_get(root, "rooms"), i, item)
    {
        turn_doors(reading->level, item, bleed);
    }
    json_array_foreach(json_object_get(root, "stairs"), i, item)
    {
        add_stairs(reading, item, bleed);
    }
    json_array_foreach(json_object_get(root, "egress"), i, item)
    {
        add_egress(reading, item, bleed);
    }
    return true;
}
