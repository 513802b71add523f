#include "ui/print/sheet_wiring.h"

#include "dungeon/mechanisms/lookup.h"
#include "ui/plan/wiring_words.h"
#include "ui/symbols/known_symbols.h"

static bool lists_trigger(const Plan *plan, const Trigger *trigger)
{
    return plan->reveal && trigger->spot.place.level == plan->level;
}

static bool lists_gate(const Plan *plan, const Gate *gate)
{
    if (!plan->reveal || gate->spot.place.level != plan->level) {
        return false;
    }
    bool is_listed = gate->key != NO_KEY;
    for (guint i = 0; i < gate->inputs->len && !is_listed; i++) {
        int trigger = wire_get(gate->inputs, i)->trigger;
        is_listed = !lists_trigger(plan, trigger_get(&plan->game->dungeon->mechanisms, trigger));
    }
    return is_listed;
}

int sheet_wiring_count(const Plan *plan)
{
    const Mechanisms *mechanisms = &plan->game->dungeon->mechanisms;
    int count = 0;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        count += lists_trigger(plan, trigger_get(mechanisms, i));
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        count += lists_gate(plan, gate_get(mechanisms, i));
    }
    return count;
}

static void append(GArray *notes, const char *words, Symbol symbol, const char *key)
{
    SheetNote note = {.text = g_string_new(words), .symbol = symbol, .tint = symbol_key_tint(key)};
    g_array_append_val(notes, note);
}

static Symbol gate_symbol(const KnownLevel *known, const Gate *gate)
{
    if (gate->kind != GATE_DOOR) {
        return known_floor_symbol(known, gate->spot.place.at);
    }
    return gate->key_name ? SYMBOL_LOCK : symbol_of_side(spot_door(known->dungeon, gate->spot));
}

void sheet_wiring_append(GArray *notes, const Plan *plan)
{
    KnownLevel known = plan_level(plan);
    const Mechanisms *mechanisms = &known.dungeon->mechanisms;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        if (lists_trigger(plan, trigger)) {
            g_autofree char *words = wiring_words_trigger(known.dungeon, trigger);
            append(notes, words,
                   trigger->kind == TRIGGER_KEY ? SYMBOL_KEY
                                                : known_trigger_symbol(&known, trigger),
                   trigger->key_name);
        }
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        const Gate *gate = gate_get(mechanisms, i);
        if (lists_gate(plan, gate)) {
            g_autofree char *words = wiring_words_gate(known.dungeon, gate);
            append(notes, words, gate_symbol(&known, gate), gate->key_name);
        }
    }
}
