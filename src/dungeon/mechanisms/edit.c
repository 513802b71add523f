#include "dungeon/mechanisms/edit.h"

#include "base/text.h"
#include "dungeon/mechanisms/lookup.h"

// In lower case, with single spaces, and without a last word "key".
static char *normalize_key_name(const char *typed, GError **error)
{
    g_autofree char *printable = text_printable(typed);
    g_autofree char *lower = g_utf8_strdown(printable, -1);
    g_autofree char *composed = g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) name = g_string_new(NULL);
    for (char *rest = composed; rest;) {
        const char *word = text_cut(&rest, " ");
        g_string_append(g_string_append(name, *word && name->len ? " " : ""), word);
    }
    while (g_str_has_suffix(name->str, " key")) {
        g_string_truncate(name, name->len - strlen(" key"));
    }
    if (name->len == 0) {
        error_set(error, ERROR_INPUT, "the key has no name; give it one, such as brass");
    } else if (g_utf8_strlen(name->str, -1) > MAX_KEY_NAME) {
        error_set(error, ERROR_INPUT, "the key's name is past the limit of %d characters",
                  MAX_KEY_NAME);
    } else {
        return g_strdup(name->str);
    }
    return NULL;
}

static bool check_inside(const Dungeon *dungeon, Place place, GError **error)
{
    const Level *level = dungeon_level(dungeon, place.level);
    return level_contains(level, place.at) ||
           error_set(error, ERROR_INPUT, "%d,%d is outside its level, which runs from 0,0 to %d,%d",
                     place.at.x, place.at.y, level->width - 1, level->height - 1);
}

static bool check_room(const Dungeon *dungeon, TriggerKind kind, Spot spot, GError **error)
{
    const TriggerTraits *traits = &TRIGGER_TRAITS[kind];
    Point at = spot.place.at;
    FloorKind floor = dungeon_cell(dungeon, spot.place).floor;
    if (!floor_is_walkable(floor) || (!traits->on_wall && floor_can_link(floor))) {
        return error_set(error, ERROR_INPUT, "%d,%d is %s; a %s needs a cell to stand in", at.x,
                         at.y, FLOOR_TRAITS[floor].name, traits->name);
    }
    bool faces_door =
        traits->on_wall && dungeon_is_walkable(dungeon, spot_far_side(dungeon, spot).place) &&
        !SIDE_TRAITS[cell_side(dungeon_cell(dungeon, spot.place), spot.side)].solid &&
        (spot_door(dungeon, spot) != SIDE_OPEN ||
         spot_door(dungeon, spot_of_cell(spot_far_side(dungeon, spot).place)) != SIDE_OPEN);
    return !faces_door ||
           error_set(error, ERROR_INPUT, "%d,%d has a door to the %s; put the %s on a wall", at.x,
                     at.y, direction_name(spot.side), traits->name);
}

Trigger *dungeon_add_trigger(Dungeon *dungeon, TriggerKind kind, Spot spot, const char *key,
                             GError **error)
{
    g_assert(TRIGGER_TRAITS[kind].on_wall == spot.on_side && TRIGGER_TRAITS[kind].has_key == !!key);
    g_autofree char *name = key ? normalize_key_name(key, error) : NULL;
    if ((key && !name) || !check_inside(dungeon, spot.place, error) ||
        !check_room(dungeon, kind, spot, error)) {
        return NULL;
    }
    GArray *triggers = dungeon->mechanisms.triggers;
    int index = 0;
    if (mechanisms_search_triggers(&dungeon->mechanisms, spot, kind, &index)) {
        g_array_remove_index(triggers, index);
    } else if (triggers->len == MAX_TRIGGERS) {
        error_set(error, ERROR_INPUT,
                  "past the limit of %d keys, levers, buttons, keyholes and plates", MAX_TRIGGERS);
        return NULL;
    }
    Trigger trigger = {spot, kind, .key_name = g_steal_pointer(&name),
                       .wires = g_array_new(FALSE, FALSE, sizeof(Wire))};
    g_array_insert_val(triggers, index, trigger);
    return &g_array_index(triggers, Trigger, index);
}

// Either face of an edge will do. Where both hold the door, its gate is on the north or west one.
static bool find_edge_door(const Dungeon *dungeon, Spot *spot)
{
    spot_of_same_door(dungeon, *spot, 0, spot);
    Spot far = spot_far_side(dungeon, *spot);
    bool is_near = spot_door(dungeon, *spot) != SIDE_OPEN;
    bool is_far = spot_door(dungeon, far) != SIDE_OPEN;
    if (is_far && (!is_near || far.side == NORTH || far.side == WEST)) {
        *spot = far;
    }
    return is_near || is_far;
}

static bool find_only_edge_door(const Dungeon *dungeon, Spot *spot, GError **error)
{
    Place place = spot->place;
    int count = 0;
    Direction last = NORTH;
    for (Direction side = NORTH; side <= WEST; side++) {
        Spot edge = spot_of_side(place, side);
        if (dungeon_is_walkable(dungeon, place) && find_edge_door(dungeon, &edge)) {
            *spot = edge;
            last = side;
            count++;
        }
    }
    if (count > 1) {
        return error_set(error, ERROR_INPUT, "%d,%d has doors on %d sides; say which, such as %s",
                         place.at.x, place.at.y, count, direction_name(last));
    }
    Cell cell = dungeon_cell(dungeon, place);
    return count == 1 ||
           error_set(
               error, ERROR_INPUT,
               "%d,%d is %s, not a door or anything else that opens; cells count from 0,0 at the "
               "top left, across and then down",
               place.at.x, place.at.y,
               cell.door == SIDE_ARCH ? "an arch" : FLOOR_TRAITS[cell.floor].name);
}

// Moves a target to the spot that its gate has.
static bool find_target(const Dungeon *dungeon, Spot *spot, GateKind *kind, GError **error)
{
    if (!check_inside(dungeon, spot->place, error)) {
        return false;
    }
    *kind = GATE_DOOR;
    if (spot->on_side) {
        return find_edge_door(dungeon, spot) ||
               error_set(error, ERROR_INPUT, "%d,%d has no door on its %s side", spot->place.at.x,
                         spot->place.at.y, direction_name(spot->side));
    }
    LinkKind link = FLOOR_TRAITS[dungeon_cell(dungeon, spot->place).floor].link;
    if (spot_door(dungeon, *spot) != SIDE_OPEN) {
        return true;
    }
    if (link == LINK_PIT || link == LINK_TELEPORTER) {
        *kind = link == LINK_PIT ? GATE_PIT : GATE_TELEPORTER;
        return true;
    }
    return find_only_edge_door(dungeon, spot, error);
}

// A gate that ends with no lock, wire or stated start is dropped when the dungeon is finished.
static Gate *find_or_add_gate(Dungeon *dungeon, Spot target, GError **error)
{
    Gate gate = {.spot = target};
    GArray *gates = dungeon->mechanisms.gates;
    int index = 0;
    if (!find_target(dungeon, &gate.spot, &gate.kind, error)) {
        return NULL;
    }
    if (!mechanisms_search_gates(&dungeon->mechanisms, gate.spot, &index)) {
        if (gates->len == MAX_GATES) {
            error_set(error, ERROR_INPUT,
                      "past the limit of %d doors, pits and teleporters with a lock or a wire",
                      MAX_GATES);
            return NULL;
        }
        gate.inputs = g_array_new(FALSE, FALSE, sizeof(Wire));
        g_array_insert_val(gates, index, gate);
    }
    return &g_array_index(gates, Gate, index);
}

static bool check_door(const Dungeon *dungeon, const Gate *gate, const char *what, GError **error)
{
    Point at = gate->spot.place.at;
    return gate->kind == GATE_DOOR ||
           error_set(error, ERROR_INPUT, "%d,%d is a %s, and only a door can %s", at.x, at.y,
                     gate_noun(dungeon, gate), what);
}

bool dungeon_add_wire(Dungeon *dungeon, Trigger *trigger, WireAction action, Spot target,
                      GError **error)
{
    g_assert(trigger->kind != TRIGGER_KEY);
    const TriggerTraits *traits = &TRIGGER_TRAITS[trigger->kind];
    if (wire_is_continuous(action) && !traits->has_position) {
        return error_set(error, ERROR_INPUT,
                         "only a plate or a lever %s a target; a %s opens, closes or toggles it",
                         WIRE_ACTION_NAMES[action], traits->name);
    }
    if (trigger->wires->len == MAX_WIRES) {
        return error_set(error, ERROR_INPUT, "past the limit of %d targets for one %s", MAX_WIRES,
                         traits->name);
    }
    const Gate *gate = find_or_add_gate(dungeon, target, error);
    if (!gate) {
        return false;
    }
    if (action == WIRE_BLOCKS && gate->kind == GATE_DOOR) {
        return error_set(error, ERROR_INPUT,
                         "%d,%d is a door, and only a pit or a teleporter can be blocked",
                         target.place.at.x, target.place.at.y);
    }
    Wire wire = {.action = action, .target = gate->spot};
    g_array_append_val(trigger->wires, wire);
    return true;
}

bool dungeon_add_lock(Dungeon *dungeon, Spot target, const char *key, GError **error)
{
    g_autofree char *name = normalize_key_name(key, error);
    Gate *gate = name ? find_or_add_gate(dungeon, target, error) : NULL;
    if (!gate || !check_door(dungeon, gate, "have a lock", error)) {
        return false;
    }
    g_free(gate->key_name);
    gate->key_name = g_steal_pointer(&name);
    return true;
}

bool dungeon_set_gate(Dungeon *dungeon, Spot target, GateStart start, bool by_hand, GError **error)
{
    Gate *gate = find_or_add_gate(dungeon, target, error);
    if (!gate || (by_hand && !check_door(dungeon, gate, "open by hand", error))) {
        return false;
    }
    gate->start = start;
    gate->says_by_hand = by_hand;
    return true;
}
