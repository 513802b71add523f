#include "dungeon/check/check_wiring.h"

#include "dungeon/check/phrases.h"
#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"

typedef enum Latch { LATCH_SHUT = 1 << 0, LATCH_OPEN = 1 << 1 } Latch;

// What a gate can ever have been told, its start included.
static unsigned possible_latches(const Gate *gate)
{
    bool toggles = wires_have(gate->inputs, WIRE_TOGGLES);
    bool opens = gate->starts_open || toggles || gate->by_hand || gate->key != NO_KEY ||
                 wires_have(gate->inputs, WIRE_OPENS);
    bool shuts = !gate->starts_open || toggles || wires_have(gate->inputs, WIRE_CLOSES);
    return (opens ? LATCH_OPEN : 0) | (shuts ? LATCH_SHUT : 0);
}

// Toggling a gate twice leaves it as it was.
static bool toggles_cancel(const Trigger *trigger, int gate)
{
    bool is_odd = false;
    for (guint i = 0; i < trigger->wires->len; i++) {
        const Wire *wire = wire_get(trigger->wires, i);
        is_odd ^= wire->gate == gate && wire->action == WIRE_TOGGLES;
    }
    return !is_odd;
}

// Why a wire has no effect, to follow its gate's name; or NULL.
static const char *why_idle(const Dungeon *dungeon, const unsigned *latches, const Trigger *trigger,
                            const Wire *wire)
{
    const Gate *gate = gate_get(&dungeon->mechanisms, wire->gate);
    if (gate->kind != GATE_DOOR && !step_link(dungeon, gate->spot.place, &(Link){0})) {
        return "leads nowhere";
    }
    if (wire->action == WIRE_TOGGLES) {
        return toggles_cancel(trigger, wire->gate) ? "is toggled twice" : NULL;
    }
    if (wire->action == WIRE_OPENS || wire->action == WIRE_HOLDS) {
        return latches[wire->gate] & LATCH_SHUT ? NULL : "is always open";
    }
    bool is_held = wire->action == WIRE_BLOCKS && wires_have(gate->inputs, WIRE_HOLDS);
    return latches[wire->gate] & LATCH_OPEN || is_held ? NULL
           : wires_have(gate->inputs, WIRE_HOLDS)      ? "is open only while it is held"
                                                       : "is never open";
}

static void check_wires(const Dungeon *dungeon, const unsigned *latches, const Trigger *trigger,
                        Report *report)
{
    Place place = trigger->spot.place;
    const char *name = TRIGGER_TRAITS[trigger->kind].name;
    const char *why = NULL;
    const Wire *wire = NULL;
    for (guint i = trigger->wires->len; i > 0 && (!wire || why); i--) {
        wire = wire_get(trigger->wires, i - 1);
        why = why_idle(dungeon, latches, trigger, wire);
    }
    if (!wire) {
        report_add(report, place, "this %s does nothing: it has no wire", name);
    } else if (why) {
        g_autofree char *gate =
            phrase_gate(dungeon, gate_get(&dungeon->mechanisms, wire->gate), place.level);
        report_add(report, place, "this %s does nothing: %s %s", name, gate, why);
    }
}

// The searches do not push crates, so they would miss a way that such a plate shuts.
static bool crate_can_shut_a_way(const Dungeon *dungeon, const Trigger *trigger)
{
    bool shuts = false;
    for (guint i = 0; trigger->kind == TRIGGER_PLATE && i < trigger->wires->len; i++) {
        const Wire *wire = wire_get(trigger->wires, i);
        const Gate *gate = gate_get(&dungeon->mechanisms, wire->gate);
        shuts |= !gate->by_hand && (gate->kind != GATE_DOOR || wire->action == WIRE_CLOSES ||
                                    wire->action == WIRE_TOGGLES);
    }
    return shuts && dungeon_level(dungeon, trigger->spot.place.level)->counts.crates > 0;
}

typedef struct KeyUse {
    bool lies_somewhere;
    bool is_wanted;
} KeyUse;

static KeyUse *find_key_uses(const Mechanisms *mechanisms)
{
    KeyUse *uses = g_new0(KeyUse, key_count(mechanisms) + 1);
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        if (trigger->key != NO_KEY) {
            uses[trigger->key].lies_somewhere |= trigger->kind == TRIGGER_KEY;
            uses[trigger->key].is_wanted |= trigger->kind != TRIGGER_KEY;
        }
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        if (gate_get(mechanisms, i)->key != NO_KEY) {
            uses[gate_get(mechanisms, i)->key].is_wanted = true;
        }
    }
    return uses;
}

static void report_missing_key(Report *report, Spot spot, const char *noun, const char *key)
{
    report_add(report, spot.place, "this %s needs the %s key, and the map has none", noun, key);
}

void check_wiring(const Dungeon *dungeon, Report *report)
{
    const Mechanisms *mechanisms = &dungeon->mechanisms;
    g_autofree KeyUse *uses = find_key_uses(mechanisms);
    g_autofree unsigned *latches = g_new(unsigned, gate_count(mechanisms));
    for (int i = 0; i < gate_count(mechanisms); i++) {
        const Gate *gate = gate_get(mechanisms, i);
        latches[i] = possible_latches(gate);
        if (gate->key != NO_KEY && !gate->by_hand && !uses[gate->key].lies_somewhere) {
            report_missing_key(report, gate->spot, gate_noun(dungeon, gate), gate->key_name);
        }
    }
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        if (trigger->kind != TRIGGER_KEY) {
            check_wires(dungeon, latches, trigger, report);
        } else if (!uses[trigger->key].is_wanted) {
            report_add(report, trigger->spot.place, "this %s key does nothing: no lock takes it",
                       trigger->key_name);
        }
        if (trigger->kind == TRIGGER_KEYHOLE && !uses[trigger->key].lies_somewhere) {
            report_missing_key(report, trigger->spot, "keyhole", trigger->key_name);
        }
        if (crate_can_shut_a_way(dungeon, trigger)) {
            report_add_undecided(report, trigger->spot.place,
                                 "not decided whether pushing a crate onto or off this plate can "
                                 "shut the way to the exit");
        }
    }
}
