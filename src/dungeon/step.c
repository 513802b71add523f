#include "dungeon/step.h"

#include "dungeon/mechanisms/lookup.h"

bool step_link(const Dungeon *dungeon, Place place, Link *link)
{
    FloorKind floor = dungeon_cell(dungeon, place).floor;
    if (!floor_can_link(floor)) {
        return false;
    }
    const Link *written = level_link(dungeon_level(dungeon, place.level), place.at);
    *link = written ? *written : (Link){.from = place.at, .to = {place.level + 1, place.at}};
    return (written || floor_is_pit(floor)) && dungeon_is_walkable(dungeon, link->to);
}

static bool contains(const Place *places, int count, Place place)
{
    for (int i = 0; i < count; i++) {
        if (place_equal(places[i], place)) {
            return true;
        }
    }
    return false;
}

void step_follow_links(const Dungeon *dungeon, const LinkFilter *filter, Step *step)
{
    Place chain[STEP_MAX_CHAIN];
    Link link;
    int deepest = 0;
    for (int count = 1; count <= STEP_MAX_CHAIN && step_link(dungeon, step->arrived, &link);
         count++) {
        chain[count - 1] = step->arrived;
        // A fall to a new level cannot close a loop, which spares a long shaft the search.
        deepest = MAX(deepest, step->arrived.level);
        const Gate *gate = filter ? gate_of_floor(dungeon, step->arrived) : NULL;
        if ((link.to.level <= deepest && contains(chain, count, link.to)) ||
            (gate && !filter->is_open(filter->context, gate))) {
            return;
        }
        step->arrived = link.to;
        step->linked = true;
        if (link.turns) {
            step->turns = true;
            step->facing = link.facing;
        }
        if (floor_is_stairs(dungeon_cell(dungeon, link.to).floor)) {
            return;
        }
    }
}

static bool leads_to_another_level(const Dungeon *dungeon, int index)
{
    const Level *level = dungeon_level(dungeon, index);
    for (Place place = {index, {0, 0}}; place.at.y < level->height; place.at.y++) {
        for (place.at.x = 0; place.at.x < level->width; place.at.x++) {
            Link link;
            if (step_link(dungeon, place, &link) && link.to.level != index) {
                return true;
            }
        }
    }
    return false;
}

bool dungeon_is_collection(const Dungeon *dungeon)
{
    int count = dungeon_level_count(dungeon);
    for (int i = 0; count > 1 && i < count; i++) {
        if (leads_to_another_level(dungeon, i)) {
            return false;
        }
    }
    return count > 1;
}

static bool is_uneventful(Cell cell)
{
    bool links = floor_can_link(cell.floor);
    cell.floor = FLOOR_PLAIN;
    return !links && cell_is_plain(cell);
}

bool step_ways_by_traits(const Level *level, const Cell *here, unsigned *ways)
{
    bool is_plain = is_uneventful(*here);
    *ways = 0;
    for (Direction way = NORTH; is_plain && way <= WEST; way++) {
        Cell next = here[level_index_step(level, way)];
        is_plain = is_uneventful(next);
        *ways |= (unsigned)floor_is_walkable(next.floor) << way;
    }
    return is_plain;
}
