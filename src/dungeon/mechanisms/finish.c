#include "dungeon/mechanisms/finish.h"

#include "base/text.h"
#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"

enum { MAX_WARNINGS = 10 };

static Trigger *edit_trigger(const Mechanisms *mechanisms, int index)
{
    return &g_array_index(mechanisms->triggers, Trigger, index);
}

static Gate *edit_gate(const Mechanisms *mechanisms, int index)
{
    return &g_array_index(mechanisms->gates, Gate, index);
}

static bool is_walled_up(const Dungeon *dungeon, Spot spot)
{
    return spot.on_side && spot_door(dungeon, spot) == SIDE_OPEN;
}

// A `wall:` line may have taken a door away since its gate was added. That has its own warning.
static void drop_walled_up_doors(Dungeon *dungeon)
{
    Mechanisms *mechanisms = &dungeon->mechanisms;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        GArray *wires = edit_trigger(mechanisms, i)->wires;
        for (guint j = wires->len; j > 0; j--) {
            if (is_walled_up(dungeon, wire_get(wires, j - 1)->target)) {
                g_array_remove_index(wires, j - 1);
            }
        }
    }
    for (int i = gate_count(mechanisms) - 1; i >= 0; i--) {
        if (is_walled_up(dungeon, gate_get(mechanisms, i)->spot)) {
            g_array_remove_index(mechanisms->gates, i);
        }
    }
}

static void join_wires(Mechanisms *mechanisms)
{
    for (int i = 0; i < gate_count(mechanisms); i++) {
        g_array_set_size(edit_gate(mechanisms, i)->inputs, 0);
    }
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        GArray *wires = edit_trigger(mechanisms, i)->wires;
        for (guint j = 0; j < wires->len; j++) {
            Wire *wire = &g_array_index(wires, Wire, j);
            wire->trigger = i;
            mechanisms_search_gates(mechanisms, wire->target, &wire->gate);
            g_array_append_val(edit_gate(mechanisms, wire->gate)->inputs, *wire);
        }
    }
}

// A pit or a teleporter works as drawn, unless its wires are there to open it.
static bool starts_open(const Gate *gate)
{
    if (gate->start != START_DEFAULT || gate->kind == GATE_DOOR) {
        return gate->start == START_OPEN;
    }
    bool can_close =
        wires_have(gate->inputs, WIRE_CLOSES) || wires_have(gate->inputs, WIRE_TOGGLES);
    return !wires_have(gate->inputs, WIRE_HOLDS) &&
           (can_close || !wires_have(gate->inputs, WIRE_OPENS));
}

static void settle_gates(Mechanisms *mechanisms)
{
    for (int i = gate_count(mechanisms) - 1; i >= 0; i--) {
        Gate *gate = edit_gate(mechanisms, i);
        bool is_worked = gate->key_name || gate->inputs->len > 0;
        gate->starts_open = starts_open(gate);
        gate->by_hand = gate->kind == GATE_DOOR && (gate->says_by_hand || !is_worked);
        if (!is_worked && gate->starts_open == (gate->kind != GATE_DOOR)) {
            g_array_remove_index(mechanisms->gates, i);
        }
    }
}

static void list_keys(Mechanisms *mechanisms)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int triggers = trigger_count(mechanisms);
    g_ptr_array_set_size(mechanisms->key_names, 0);
    for (int i = 0; i < triggers + gate_count(mechanisms); i++) {
        char *name = i < triggers ? trigger_get(mechanisms, i)->key_name
                                  : gate_get(mechanisms, i - triggers)->key_name;
        if (name && g_hash_table_add(seen, name)) {
            g_ptr_array_add(mechanisms->key_names, name);
        }
    }
    g_ptr_array_sort(mechanisms->key_names, text_compare);
}

static int key_of(const Mechanisms *mechanisms, const char *name)
{
    return name ? mechanisms_find_key(mechanisms, name) : NO_KEY;
}

static void mark_cell(Dungeon *dungeon, Place place)
{
    level_edit(g_ptr_array_index(dungeon->levels, place.level), place.at)->has_prop = true;
}

static void warn_of_missing_walls(Dungeon *dungeon)
{
    int count = 0;
    for (int i = 0; i < trigger_count(&dungeon->mechanisms) && count < MAX_WARNINGS; i++) {
        const Trigger *trigger = trigger_get(&dungeon->mechanisms, i);
        Place place = trigger->spot.place;
        const Level *level = dungeon_level(dungeon, place.level);
        if (trigger->spot.on_side && step_can_cross(level, place.at, trigger->spot.side)) {
            dungeon_warn(dungeon, "level %d: the %s at %d,%d has no wall to the %s to hang on",
                         place.level + 1, TRIGGER_TRAITS[trigger->kind].name, place.at.x,
                         place.at.y, direction_name(trigger->spot.side));
            count++;
        }
    }
}

void mechanisms_finish(Dungeon *dungeon)
{
    Mechanisms *mechanisms = &dungeon->mechanisms;
    drop_walled_up_doors(dungeon);
    join_wires(mechanisms);
    settle_gates(mechanisms);
    join_wires(mechanisms); // the gates that are left have new numbers
    list_keys(mechanisms);
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        Trigger *trigger = edit_trigger(mechanisms, i);
        trigger->index = i;
        trigger->key = key_of(mechanisms, trigger->key_name);
        mark_cell(dungeon, trigger->spot.place);
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        Gate *gate = edit_gate(mechanisms, i);
        gate->index = i;
        gate->key = key_of(mechanisms, gate->key_name);
        mark_cell(dungeon, gate->spot.place);
    }
    warn_of_missing_walls(dungeon);
}
