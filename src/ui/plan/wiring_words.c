#include "ui/plan/wiring_words.h"

#include "dungeon/mechanisms/lookup.h"

enum { MAX_CLAUSES = 12 };

// A heading, and a list of clauses that counts what it has no room for.
typedef struct Sentence {
    const Dungeon *dungeon;
    int level;
    GString *text;
    int clauses;
} Sentence;

char *wiring_words_key(const char *name)
{
    name += g_str_has_prefix(name, "the ") ? strlen("the ") : 0;
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    return g_strconcat(name, strstr(spaced, " key ") ? "" : " key", NULL);
}

static char *trigger_noun(const Trigger *trigger)
{
    return trigger->kind == TRIGGER_KEY ? wiring_words_key(trigger->key_name)
                                        : g_strconcat(trigger->hidden ? "hidden " : "",
                                                      TRIGGER_TRAITS[trigger->kind].name, NULL);
}

static void add_thing(Sentence *sentence, const char *noun, Spot spot)
{
    GString *text = sentence->text;
    g_string_append_printf(text, "%s at %d,%d", noun, spot.place.at.x, spot.place.at.y);
    if (spot.on_side) {
        g_string_append_printf(text, " %s", direction_name(spot.side));
    }
    if (spot.place.level != sentence->level) {
        g_string_append_printf(text, " on %s",
                               dungeon_level(sentence->dungeon, spot.place.level)->name);
    }
}

static Sentence begin(const Dungeon *dungeon, const char *noun, Spot spot)
{
    Sentence sentence = {dungeon, spot.place.level, .text = g_string_new(NULL)};
    g_string_append_unichar(sentence.text, g_unichar_totitle(g_utf8_get_char(noun)));
    add_thing(&sentence, g_utf8_next_char(noun), spot);
    return sentence;
}

static bool begin_clause(Sentence *sentence, const char *verb)
{
    if (++sentence->clauses > MAX_CLAUSES) {
        return false;
    }
    g_string_append_printf(sentence->text, "%s %s the ", sentence->clauses > 1 ? ";" : ":", verb);
    return true;
}

static void add_gate(Sentence *sentence, const char *verb, const Gate *gate)
{
    if (begin_clause(sentence, verb)) {
        add_thing(sentence, gate_noun(sentence->dungeon, gate), gate->spot);
    }
}

static void add_trigger(Sentence *sentence, const char *verb, const Trigger *trigger)
{
    if (begin_clause(sentence, verb)) {
        g_autofree char *noun = trigger_noun(trigger);
        add_thing(sentence, noun, trigger->spot);
    }
}

// Adds the keys, or the keyholes, of one name. Returns whether there were any.
static bool add_by_key(Sentence *sentence, const char *verb, TriggerKind kind, int key)
{
    const Mechanisms *mechanisms = &sentence->dungeon->mechanisms;
    int before = sentence->clauses;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        if (trigger->kind == kind && trigger->key == key) {
            add_trigger(sentence, verb, trigger);
        }
    }
    return sentence->clauses > before;
}

static void add_needed_key(Sentence *sentence, int key)
{
    if (key != NO_KEY && !add_by_key(sentence, "needs", TRIGGER_KEY, key)) {
        g_autofree char *noun = wiring_words_key(key_name(&sentence->dungeon->mechanisms, key));
        begin_clause(sentence, "needs");
        g_string_append_printf(sentence->text, "%s, which is nowhere", noun);
    }
}

static char *finish(Sentence *sentence, const char *if_empty)
{
    if (sentence->clauses == 0) {
        g_string_append_printf(sentence->text, ": %s", if_empty);
    } else if (sentence->clauses > MAX_CLAUSES) {
        g_string_append_printf(sentence->text, "; and %d more", sentence->clauses - MAX_CLAUSES);
    }
    return g_string_free(g_string_append_c(sentence->text, '.'), FALSE);
}

char *wiring_words_trigger(const Dungeon *dungeon, const Trigger *trigger)
{
    const Mechanisms *mechanisms = &dungeon->mechanisms;
    g_autofree char *noun = trigger_noun(trigger);
    Sentence sentence = begin(dungeon, noun, trigger->spot);
    if (trigger->kind == TRIGGER_KEY) {
        for (int i = 0; i < gate_count(mechanisms); i++) {
            if (gate_get(mechanisms, i)->key == trigger->key) {
                add_gate(&sentence, "fits", gate_get(mechanisms, i));
            }
        }
        add_by_key(&sentence, "fits", TRIGGER_KEYHOLE, trigger->key);
        return finish(&sentence, "fits no lock");
    }
    add_needed_key(&sentence, trigger->key);
    for (guint i = 0; i < trigger->wires->len; i++) {
        const Wire *wire = wire_get(trigger->wires, i);
        add_gate(&sentence, WIRE_ACTION_NAMES[wire->action], gate_get(mechanisms, wire->gate));
    }
    return finish(&sentence, "has no wires");
}

char *wiring_words_gate(const Dungeon *dungeon, const Gate *gate)
{
    static const char *const PASSIVES[WIRE_ACTION_COUNT] = {
        [WIRE_OPENS] = "opened by", [WIRE_CLOSES] = "closed by",  [WIRE_TOGGLES] = "toggled by",
        [WIRE_HOLDS] = "held by",   [WIRE_BLOCKS] = "blocked by",
    };
    Sentence sentence = begin(dungeon, gate_noun(dungeon, gate), gate->spot);
    add_needed_key(&sentence, gate->key);
    for (guint i = 0; i < gate->inputs->len; i++) {
        const Wire *wire = wire_get(gate->inputs, i);
        add_trigger(&sentence, PASSIVES[wire->action],
                    trigger_get(&dungeon->mechanisms, wire->trigger));
    }
    return finish(&sentence, "has no lock or wires");
}
