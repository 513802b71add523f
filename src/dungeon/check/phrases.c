#include "dungeon/check/phrases.h"

#include "dungeon/mechanisms/lookup.h"

static char *end_with_place(GString *text, Place place, int level)
{
    g_string_append_printf(text, " %d,%d", place.at.x, place.at.y);
    if (place.level != level) {
        g_string_append_printf(text, " on level %d", place.level + 1);
    }
    return g_string_free(text, FALSE);
}

char *phrase_gate(const Dungeon *dungeon, const Gate *gate, int level)
{
    GString *text = g_string_new("the ");
    if (gate->spot.on_side) {
        g_string_append_printf(text, "%s ", direction_name(gate->spot.side));
    }
    g_string_append_printf(text, "%s %s", gate_noun(dungeon, gate),
                           gate->spot.on_side ? "of" : "at");
    return end_with_place(text, gate->spot.place, level);
}

char *phrase_trigger(const Trigger *trigger, int level)
{
    GString *text = g_string_new("the ");
    if (trigger->key_name) {
        g_string_append_printf(text, "%s ", trigger->key_name);
    }
    g_string_append_printf(text, "%s at", TRIGGER_TRAITS[trigger->kind].name);
    return end_with_place(text, trigger->spot.place, level);
}

char *phrase_move(const Dungeon *dungeon, const Edge *edge, Place *place)
{
    *place = edge->source;
    if (edge->used) {
        return g_strdup_printf("%s this %s",
                               edge->used->kind == TRIGGER_LEVER ? "pulling" : "using",
                               TRIGGER_TRAITS[edge->used->kind].name);
    }
    Step step;
    step_take(dungeon, edge->source, edge->way, &step);
    *place = step.entered;
    FloorKind floor = dungeon_cell(dungeon, step.entered).floor;
    if (!place_equal(edge->arrival, step.entered)) {
        return g_strdup_printf("%s %s %s", floor_is_pit(floor) ? "falling through" : "taking",
                               floor_is_stairs(floor) ? "these" : "this", FLOOR_TRAITS[floor].name);
    }
    if (trigger_in_cell(dungeon, step.entered, TRIGGER_PLATE)) {
        return g_strdup("stepping on this plate");
    }
    return g_strdup_printf("stepping %s to here from %d,%d", direction_name(edge->way),
                           edge->source.at.x, edge->source.at.y);
}

void phrase_append_lacks(const Dungeon *dungeon, const StateWord *lacked, int level, GString *text)
{
    const Mechanisms *mechanisms = &dungeon->mechanisms;
    const char *joint = " before ";
    for (int bit = -1; (bit = state_next_bit(lacked, state_words(mechanisms), bit + 1)) >= 0;
         joint = " or ") {
        g_string_append(text, joint);
        if (bit >= bit_of_key(mechanisms, 0)) {
            g_string_append_printf(text, "taking the %s key",
                                   key_name(mechanisms, bit - bit_of_key(mechanisms, 0)));
            continue;
        }
        bool is_lever = bit < bit_of_latch(mechanisms, 0);
        g_autofree char *name =
            is_lever ? phrase_trigger(trigger_get(mechanisms, bit), level)
                     : phrase_gate(dungeon, gate_get(mechanisms, bit - bit_of_latch(mechanisms, 0)),
                                   level);
        g_string_append_printf(text, "%s %s", is_lever ? "pulling" : "opening", name);
    }
}
