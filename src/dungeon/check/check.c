#include "dungeon/check/check.h"

#include "dungeon/check/check_crates.h"
#include "dungeon/check/check_reach.h"
#include "dungeon/check/check_wiring.h"
#include "dungeon/step.h"

typedef struct Checker {
    const Dungeon *dungeon;
    Report *report;
    GHashTable *landings; // the cells that links lead to
    FloorKind onward;     // the stairs that lead to later levels: down, or up in a tower
} Checker;

static Cell *cell_address(const Dungeon *dungeon, Place place)
{
    const Level *level = dungeon_level(dungeon, place.level);
    return &level->cells[level_index(level, place.at)];
}

static void find_landings(Checker *checker)
{
    const Dungeon *dungeon = checker->dungeon;
    int upward = 0;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        for (guint j = 0; j < level->links->len; j++) {
            Link link = g_array_index(level->links, Link, j);
            FloorKind floor = level_cell(level, link.from).floor;
            if (!floor_can_link(floor)) {
                report_add(checker->report, (Place){i, link.from},
                           "this link does nothing: its cell is %s, not stairs, a pit or a "
                           "teleporter",
                           FLOOR_TRAITS[floor].name);
                continue;
            }
            if (dungeon_is_walkable(dungeon, link.to)) {
                g_hash_table_add(checker->landings, cell_address(dungeon, link.to));
            }
            if (link.to.level > i) {
                upward += (floor == FLOOR_STAIRS_UP) - (floor == FLOOR_STAIRS_DOWN);
            }
        }
    }
    checker->onward = upward > 0 ? FLOOR_STAIRS_UP : FLOOR_STAIRS_DOWN;
}

// Whether one can pass between a cell and its neighbour, in either direction.
static bool is_joined(const Level *level, Point at, Direction way)
{
    Point beyond = level_neighbour(level, at, way);
    return floor_is_walkable(level_cell(level, beyond).floor) &&
           (step_can_cross(level, at, way) ||
            step_can_cross(level, beyond, direction_opposite(way)));
}

// A door on stairs or an exit leads where they do, and one at the start is the way in.
static bool is_blind_door(const Level *level, Point at)
{
    Cell cell = level_cell(level, at);
    if (!SIDE_TRAITS[cell.door].door || floor_can_link(cell.floor) || cell.floor == FLOOR_EXIT ||
        point_equal(at, level->start)) {
        return false;
    }
    int ways = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        bool along = way % 2 == cell.facing % 2;
        bool is_door = level_cell(level, point_step(at, way)).door != SIDE_OPEN;
        ways += is_joined(level, at, way) && (along || !is_door);
    }
    return ways < 2;
}

static void check_doors(const Checker *checker, Place place)
{
    const Level *level = dungeon_level(checker->dungeon, place.level);
    Cell cell = level_cell(level, place.at);
    // A wide door is reported once, at its first cell.
    if (is_blind_door(level, place.at) &&
        !(place.at.y > 0 && is_blind_door(level, point_step(place.at, NORTH))) &&
        !(place.at.x > 0 && is_blind_door(level, point_step(place.at, WEST)))) {
        report_add(checker->report, place, "this %s leads nowhere", SIDE_TRAITS[cell.door].name);
    }
    for (Direction way = NORTH; way <= WEST; way++) {
        const SideTraits *side = &SIDE_TRAITS[cell_side(cell, way)];
        if (side->door && !step_is_clear(level, place.at, way)) {
            report_add(checker->report, place, "the %s to the %s leads nowhere", side->name,
                       direction_name(way));
        }
    }
}

static bool is_beside(const Dungeon *dungeon, Place a, Place b)
{
    Point offset = level_offset(dungeon_level(dungeon, a.level), a.at, b.at);
    return a.level == b.level && point_manhattan(offset) <= 1;
}

// Stairs may set the walker down on their partner, or next to it.
static bool has_partner(const Dungeon *dungeon, Place stairs, Place arrival)
{
    for (int i = 0; i <= DIRECTION_COUNT; i++) {
        Place near = arrival;
        if (i < DIRECTION_COUNT) {
            near.at = level_neighbour(dungeon_level(dungeon, near.level), near.at, (Direction)i);
        }
        Link back;
        if (!place_equal(near, stairs) && step_link(dungeon, near, &back) &&
            is_beside(dungeon, stairs, back.to)) {
            return true;
        }
    }
    return false;
}

// Stairs that point past the first or the last level lead out of the map, as do those at a start.
static bool leads_out(const Checker *checker, Place stairs)
{
    const Dungeon *dungeon = checker->dungeon;
    bool onward = dungeon_cell(dungeon, stairs).floor == checker->onward;
    return stairs.level == (onward ? dungeon_level_count(dungeon) - 1 : 0) ||
           place_equal(stairs, dungeon_entrance(dungeon).place);
}

static void check_link(const Checker *checker, Place place)
{
    const Dungeon *dungeon = checker->dungeon;
    FloorKind floor = dungeon_cell(dungeon, place).floor;
    const Link *written = level_link(dungeon_level(dungeon, place.level), place.at);
    Link link;
    if (step_link(dungeon, place, &link)) {
        if (place_equal(link.to, place)) {
            report_add(checker->report, place, "this link does nothing: it leads to its own cell");
        } else if (floor_is_stairs(floor) && !has_partner(dungeon, place, link.to)) {
            report_add(checker->report, place,
                       "these %s have no partner: nothing at %d,%d on level %d leads back",
                       FLOOR_TRAITS[floor].name, link.to.at.x, link.to.at.y, link.to.level + 1);
        }
    } else if (written) {
        report_add(checker->report, place, "%s into rock, at %d,%d on level %d",
                   FLOOR_TRAITS[floor].name, written->to.at.x, written->to.at.y,
                   written->to.level + 1);
    } else if (floor_is_pit(floor)) {
        report_add(checker->report, place, "this pit has %s below it",
                   place.level + 1 < dungeon_level_count(dungeon) ? "rock" : "no level");
    } else if (floor == FLOOR_TELEPORTER) {
        if (!g_hash_table_contains(checker->landings, cell_address(dungeon, place))) {
            report_add(checker->report, place, "this teleporter has no partner, and leads nowhere");
        }
    } else if (!leads_out(checker, place)) {
        report_add(checker->report, place, "these %s have no partner, and lead nowhere",
                   FLOOR_TRAITS[floor].name);
    }
}

static bool can_be_pushed(const Level *level, Point crate)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        Point behind = level_neighbour(level, crate, direction_opposite(way));
        if (floor_is_walkable(level_cell(level, behind).floor) &&
            step_can_cross(level, behind, way) && step_crate_can_cross(level, crate, way)) {
            return true;
        }
    }
    return false;
}

static void check_ladders(const Checker *checker, int index)
{
    const Level *level = dungeon_level(checker->dungeon, index);
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        Place place = {index, prop.at};
        if (prop.kind == PROP_LADDER && !(dungeon_is_walkable(checker->dungeon, place) &&
                                          step_is_clear(level, prop.at, prop.side) &&
                                          step_rise(level, prop.at, prop.side) > 0)) {
            report_add(checker->report, place, "the ladder to the %s leads to no higher floor",
                       direction_name(prop.side));
        }
    }
}

static bool level_has_plate(const Mechanisms *mechanisms, int level)
{
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        if (trigger->kind == TRIGGER_PLATE && trigger->spot.place.level == level) {
            return true;
        }
    }
    return false;
}

static void check_level(const Checker *checker, int index)
{
    const Level *level = dungeon_level(checker->dungeon, index);
    LevelCounts counts = level->counts;
    bool counts_reported =
        counts.crates == counts.goals ||
        (counts.crates > counts.goals && level_has_plate(&checker->dungeon->mechanisms, index));
    for (Place place = {index, {0, 0}}; place.at.y < level->height; place.at.y++) {
        for (place.at.x = 0; place.at.x < level->width; place.at.x++) {
            Cell cell = level->cells[level_index(level, place.at)];
            if (floor_is_walkable(cell.floor) && (cell.sides || cell.door != SIDE_OPEN)) {
                check_doors(checker, place);
            }
            if (floor_can_link(cell.floor)) {
                check_link(checker, place);
            }
            if (!counts_reported && cell.crate != cell.goal) {
                counts_reported = true;
                report_add(checker->report, place, "crates and goals do not match: %d against %d",
                           counts.crates, counts.goals);
            }
            if (cell.crate && !cell.goal && counts.goals >= counts.crates &&
                !can_be_pushed(level, place.at)) {
                report_add(checker->report, place, "this crate is stuck in a corner, off any goal");
            }
        }
    }
}

Report check_dungeon(const Dungeon *dungeon, Place start)
{
    Report report = report_new();
    g_autoptr(GHashTable) landings = g_hash_table_new(NULL, NULL);
    Checker checker = {.dungeon = dungeon, .report = &report, .landings = landings};
    find_landings(&checker);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        check_level(&checker, i);
        check_ladders(&checker, i);
    }
    guint certain = report.problems->len;
    check_wiring(dungeon, &report);
    check_reach(dungeon, start, &report);
    if (dungeon->has_scripts) {
        report_doubt(&report, certain, "unless a script changes that");
    }
    check_crates(dungeon, start, &report);
    report_sort(&report);
    return report;
}
