#include "dungeon/check/check_reasons.h"

#include "dungeon/check/phrases.h"

static bool is_reached(const GateChecker *checker, const Trigger *trigger)
{
    return gate_checker_reach(checker, trigger->spot.place) != REACH_NEVER;
}

// One that can be reached, if any can. NULL if the map has none.
static const Trigger *find_key(const GateChecker *checker, int key)
{
    const Mechanisms *mechanisms = &checker->dungeon->mechanisms;
    const Trigger *found = NULL;
    for (int i = 0; i < trigger_count(mechanisms) && !(found && is_reached(checker, found)); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        found = trigger->kind == TRIGGER_KEY && trigger->key == key ? trigger : found;
    }
    return found;
}

// The same for a wire that could bring a gate to a state.
static const Wire *find_wire(const GateChecker *checker, const Gate *gate, bool open)
{
    const Wire *found = NULL;
    for (guint i = 0; i < gate->inputs->len; i++) {
        const Wire *wire = wire_get(gate->inputs, i);
        bool opens = wire->action == WIRE_OPENS || wire->action == WIRE_HOLDS;
        if ((wire->action == WIRE_TOGGLES || opens == open) &&
            (!found ||
             is_reached(checker, trigger_get(&checker->dungeon->mechanisms, wire->trigger)))) {
            found = wire;
        }
    }
    return found;
}

static char *reason_for_key(const GateChecker *checker, const char *subject, int key, int level)
{
    const Trigger *found = find_key(checker, key);
    if (!found) {
        return g_strdup_printf("%s needs the %s key, and the map has none", subject,
                               key_name(&checker->dungeon->mechanisms, key));
    }
    g_autofree char *name = phrase_trigger(found, level);
    return g_strdup_printf("%s needs %s, %s", subject, name,
                           is_reached(checker, found) ? "and there is no way to it from that key"
                                                      : "which cannot be reached");
}

char *reason_for_gate(const GateChecker *checker, Condition condition, int level)
{
    const Mechanisms *mechanisms = &checker->dungeon->mechanisms;
    const Gate *gate = gate_get(mechanisms, condition.gate);
    g_autofree char *name = phrase_gate(checker->dungeon, gate, level);
    const char *verb = condition.open ? "opens" : "shuts";
    const Wire *wire = find_wire(checker, gate, condition.open);
    if (gate->key != NO_KEY) {
        return reason_for_key(checker, name, gate->key, level);
    }
    if (!wire) {
        return g_strdup_printf("nothing %s %s%s", verb, name,
                               gate->starts_open == condition.open ? " again" : "");
    }
    const Trigger *trigger = trigger_get(mechanisms, wire->trigger);
    g_autofree char *worker = phrase_trigger(trigger, level);
    if (!is_reached(checker, trigger)) {
        return g_strdup_printf("%s, which %s %s, cannot be reached", worker, verb, name);
    }
    const Trigger *key = trigger->key == NO_KEY ? NULL : find_key(checker, trigger->key);
    if (trigger->key != NO_KEY && !(key && is_reached(checker, key))) {
        g_autofree char *subject = g_strdup_printf("%s, which %s %s,", worker, verb, name);
        return reason_for_key(checker, subject, trigger->key, level);
    }
    if (trigger->kind == TRIGGER_PLATE && wire_is_continuous(wire->action)) {
        return g_strdup_printf(
            "%s %s %s only while it is pressed, and there is no crate to leave on it", worker, verb,
            name);
    }
    const Wire *contrary = find_wire(checker, gate, !condition.open);
    const Trigger *other = contrary ? trigger_get(mechanisms, contrary->trigger) : trigger;
    g_autofree char *undoer = phrase_trigger(other, level);
    return g_strdup_printf("%s is never %s when the walker can get to it, though %s %s it%s%s",
                           name, condition.open ? "open" : "shut", worker, verb,
                           other == trigger ? "" : "; see ", other == trigger ? "" : undoer);
}

// Whether the key opens the gate, by its lock or by a keyhole.
static bool key_opens(const Mechanisms *mechanisms, int key, const Gate *gate)
{
    bool opens = gate->key == key;
    for (guint i = 0; i < gate->inputs->len; i++) {
        opens |= trigger_get(mechanisms, wire_get(gate->inputs, i)->trigger)->key == key;
    }
    return opens;
}

void reasons_report_key(const GateChecker *checker, const Trigger *key, const GArray *entrances,
                        Report *report)
{
    const Mechanisms *mechanisms = &checker->dungeon->mechanisms;
    Place place = key->spot.place;
    g_autofree char *name = phrase_trigger(key, place.level);
    for (guint i = 0; i < entrances->len; i++) {
        const Gate *gate = gate_get(mechanisms, g_array_index(entrances, Condition, i).gate);
        if (key_opens(mechanisms, key->key, gate)) {
            g_autofree char *door = phrase_gate(checker->dungeon, gate, place.level);
            report_add(report, place, "%s lies behind its own %s", name, door + strlen("the "));
            return;
        }
    }
    g_autofree char *reason =
        reason_for_gate(checker, g_array_index(entrances, Condition, 0), place.level);
    report_add(report, place, "%s cannot be reached: %s", name, reason);
}
