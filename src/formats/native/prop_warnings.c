// Warns of props that would hang in the air, or pass through each other.
#include "formats/native/reader.h"

#include "dungeon/first_seen.h"

enum { MAX_WARNINGS = 10 }; // for one level

// In hundredths of a cell, from its middle and from its floor.
enum { WALL_DISTANCE = 50, WALL_PROP_FOOT = 45 };

static bool lacks_its_wall(const Level *level, Prop prop)
{
    // A ladder may climb a ledge.
    if (PROP_TRAITS[prop.kind].mount != MOUNT_WALL || prop.kind == PROP_LADDER) {
        return false;
    }
    Cell cell = level_cell(level, prop.at);
    Cell beyond = level_cell(level, point_step(prop.at, prop.side));
    bool has_wall =
        side_as_first_seen(cell_side(cell, prop.side)) == SIDE_WALL || first_seen_is_rock(beyond);
    return !has_wall || cell.floor == FLOOR_ROCK;
}

// A cobweb keeps to a corner, and may lie over anything.
static bool takes_middle_of_wall(PropKind kind)
{
    PropBulk bulk = PROP_TRAITS[kind].bulk;
    return PROP_TRAITS[kind].mount == MOUNT_WALL
               ? kind != PROP_COBWEB
               : bulk.back + bulk.radius >= WALL_DISTANCE && bulk.height > WALL_PROP_FOOT;
}

static bool bulks_overlap(Prop a, Prop b)
{
    PropBulk first = PROP_TRAITS[a.kind].bulk;
    PropBulk second = PROP_TRAITS[b.kind].bulk;
    int x = direction_offset(a.side).x * first.back - direction_offset(b.side).x * second.back;
    int y = direction_offset(a.side).y * first.back - direction_offset(b.side).y * second.back;
    int reach = first.radius + second.radius;
    return first.radius > 0 && second.radius > 0 && x * x + y * y < reach * reach;
}

static bool overlap(Prop a, Prop b)
{
    PropMount mount = PROP_TRAITS[a.kind].mount;
    if (a.side == b.side && takes_middle_of_wall(a.kind) && takes_middle_of_wall(b.kind)) {
        return true;
    }
    // A bench is made to stand at a table.
    bool is_seat = (a.kind == PROP_TABLE && b.kind == PROP_BENCH) ||
                   (a.kind == PROP_BENCH && b.kind == PROP_TABLE);
    return mount == PROP_TRAITS[b.kind].mount &&
           (mount == MOUNT_CEILING || (mount == MOUNT_FLOOR && !is_seat && bulks_overlap(a, b)));
}

void prop_warnings_add(Reader *reader)
{
    Level *level = reader->level;
    int number = dungeon_level_count(reader->dungeon);
    int faults = 0;
    level_sort_tables(level);
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        const char *name = PROP_TRAITS[prop.kind].name;
        if (lacks_its_wall(level, prop) && faults++ < MAX_WARNINGS) {
            dungeon_warn(reader->dungeon,
                         "level %d: the %s at %d,%d has no wall to the %s to hang on", number, name,
                         prop.at.x, prop.at.y, direction_name(prop.side));
        }
        for (guint j = i + 1; j < level->props->len; j++) {
            Prop other = g_array_index(level->props, Prop, j);
            if (!point_equal(other.at, prop.at)) {
                break;
            }
            if (overlap(prop, other) && faults++ < MAX_WARNINGS) {
                dungeon_warn(reader->dungeon,
                             "level %d: the %s and the %s at %d,%d overlap; turn or move one",
                             number, name, PROP_TRAITS[other.kind].name, prop.at.x, prop.at.y);
            }
        }
    }
    if (faults > MAX_WARNINGS) {
        dungeon_warn(reader->dungeon, "level %d: and %d more faults of props", number,
                     faults - MAX_WARNINGS);
    }
}
