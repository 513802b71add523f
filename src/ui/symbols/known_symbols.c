#include "ui/symbols/known_symbols.h"

#include "dungeon/fit/fitting.h"
#include "dungeon/mechanisms/lookup.h"

Symbol known_trigger_symbol(const KnownLevel *known, const Trigger *trigger)
{
    static const Symbol OFF_AND_ON[TRIGGER_KIND_COUNT][2] = {
        [TRIGGER_KEY] = {SYMBOL_KEY, SYMBOL_NONE},
        [TRIGGER_PLATE] = {SYMBOL_PLATE, SYMBOL_PLATE_PRESSED},
        [TRIGGER_LEVER] = {SYMBOL_LEVER, SYMBOL_LEVER_PULLED},
        [TRIGGER_BUTTON] = {SYMBOL_BUTTON, SYMBOL_BUTTON},
        [TRIGGER_KEYHOLE] = {SYMBOL_KEYHOLE, SYMBOL_KEYHOLE_TURNED},
    };
    bool is_on = known_trigger_is_on(known, trigger);
    if (!known_shows_trigger(known, trigger)) {
        return SYMBOL_NONE;
    }
    return trigger->hidden && !is_on ? SYMBOL_PLATE_HIDDEN : OFF_AND_ON[trigger->kind][is_on];
}

Symbol known_first_trigger_symbol(const KnownLevel *known, Point at)
{
    int count = 0;
    const Trigger *triggers = triggers_at(known->dungeon, (Place){known->level_index, at}, &count);
    Symbol symbol = SYMBOL_NONE;
    for (int i = 0; i < count && symbol == SYMBOL_NONE; i++) {
        symbol = known_trigger_symbol(known, &triggers[i]);
    }
    return symbol;
}

Symbol known_floor_symbol(const KnownLevel *known, Point at)
{
    FloorKind floor = known_cell(known, at).floor;
    if (floor_can_link(floor) && known_floor_is_shut(known, at)) {
        return floor_is_pit(floor) ? SYMBOL_TRAPDOOR : SYMBOL_IDLE_TELEPORTER;
    }
    return symbol_of_floor(floor);
}

DoorSymbol known_door_symbol(const KnownLevel *known, Spot spot, SideKind seen)
{
    const Dungeon *dungeon = known->dungeon;
    const Gate *gate = NULL;
    if (SIDE_TRAITS[seen].door && !spot.on_side) {
        gate = gate_of_cell_door(dungeon, spot.place);
    } else if (SIDE_TRAITS[seen].door) {
        // A one-way door is a door from one face only.
        Spot far = spot_far_side(dungeon, spot);
        gate = gate_on_side(dungeon, spot.place, spot.side);
        gate = gate ? gate : gate_on_side(dungeon, far.place, far.side);
    }
    if (gate && state_is_open(&dungeon->mechanisms, known->mechanisms, gate)) {
        return (DoorSymbol){SIDE_TRAITS[seen].hidden ? symbol_of_side(seen) : SYMBOL_OPEN_DOOR,
                            NULL};
    }
    return (DoorSymbol){symbol_of_side(seen), gate ? gate->key_name : NULL};
}

bool known_spot_is_open(const KnownLevel *known, Spot spot)
{
    Point at = spot.place.at;
    if (!spot.on_side) {
        return cell_door_is_open(known_cell(known, at), known_marks(known, at));
    }
    return known_door_is_open(known, at, spot.side) ||
           known_door_is_open(known, point_step(at, spot.side), direction_opposite(spot.side));
}

DoorSymbol known_portal_symbol(const KnownLevel *known, int portal)
{
    SideKind kind = known_portal_kind(known, portal) == SIDE_DOOR
                        ? SIDE_DOOR
                        : level_portal(known->level, portal)->kind;
    DoorSymbol door = {symbol_of_side(kind), NULL};
    bool is_found = known->reveal;
    int count = 0;
    const PortalEdge *edges = fitting_edges_of_portal(known->level, portal, &count);
    for (int i = 0; i < count; i++) {
        Spot spot = spot_of_side((Place){known->level_index, edges[i].cell}, edges[i].side);
        is_found |= known_side(known, edges[i].cell, edges[i].side) != SIDE_WALL;
        DoorSymbol on_edge = known_door_symbol(known, spot, kind);
        door = on_edge.lock || on_edge.symbol == SYMBOL_OPEN_DOOR ? on_edge : door;
    }
    return is_found || !SIDE_TRAITS[kind].hidden ? door : (DoorSymbol){SYMBOL_NONE, NULL};
}
