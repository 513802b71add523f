#include "ui/automap/automap_words.h"

#include "dungeon/fit/fitting.h"
#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"
#include "game/master/master.h"
#include "ui/plan/wiring_words.h"
#include "ui/symbols/known_symbols.h"

static void describe_symbol(GString *text, Symbol symbol)
{
    if (symbol != SYMBOL_NONE) {
        g_string_append_printf(text, " · %s", SYMBOLS[symbol].name);
    }
}

static void describe_heights(GString *text, const KnownLevel *known, Point at)
{
    int height = level_floor_height(known->level, at);
    if (height != 0) {
        g_string_append_printf(text, " · Floor at %+g", (double)height / HEIGHT_UNITS);
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        bool has_ladder = level_has_prop(known->level, (Prop){at, PROP_LADDER, side});
        Symbol symbol =
            has_ladder ? symbol_of_prop(PROP_LADDER) : plan_rise_symbol(known, at, side);
        if (symbol != SYMBOL_NONE) {
            g_string_append_printf(text, " · %s %s to the %s", SYMBOLS[symbol].name,
                                   has_ladder || step_rise(known->level, at, side) > 0 ? "up"
                                                                                       : "down",
                                   direction_name(side));
        }
    }
}

static void describe_props(GString *text, const Level *level, Point at)
{
    int count = 0;
    const Prop *props = level_props_at(level, at, &count);
    for (int i = 0; i < count; i++) {
        const char *name = PROP_TRAITS[props[i].kind].name;
        if (prop_is_furnishing(props[i].kind) && (i == 0 || props[i - 1].kind != props[i].kind)) {
            g_string_append_printf(text, " · %c%s", g_ascii_toupper(*name), name + 1);
        }
    }
}

static void describe_key(GString *text, const char *lead, const char *name)
{
    if (name) {
        g_string_append_printf(text, " (%s%s)", lead, name);
    }
}

static void describe_side(GString *text, Spot spot)
{
    if (spot.on_side) {
        g_string_append_printf(text, " to the %s", direction_name(spot.side));
    }
}

static void describe_door(GString *text, const KnownLevel *known, Spot spot, SideKind seen)
{
    int count = 0;
    const PortalEdge *edge = fitting_edges_on_side(known->level, spot.place.at, spot.side, &count);
    DoorSymbol door = spot.on_side && edge ? known_portal_symbol(known, edge->portal)
                                           : known_door_symbol(known, spot, seen);
    if (door.symbol != SYMBOL_NONE) {
        describe_symbol(text, door.symbol);
        describe_side(text, spot);
        describe_key(text, "lock: ", door.lock);
    }
}

static void describe_triggers(GString *text, const KnownLevel *known, Place place)
{
    int count = 0;
    const Trigger *triggers = triggers_at(known->dungeon, place, &count);
    for (int i = 0; i < count; i++) {
        Symbol symbol = known_trigger_symbol(known, &triggers[i]);
        if (symbol != SYMBOL_NONE) {
            describe_symbol(text, symbol);
            describe_side(text, triggers[i].spot);
            describe_key(text, "", triggers[i].key_name);
        }
    }
}

void automap_describe_cell(GString *text, const Game *game, Place place, bool reveal)
{
    KnownLevel known = known_level(game, place.level, reveal);
    g_string_append_printf(text, "%d,%d", place.at.x, place.at.y);
    if (!known_is_explored(&known, place.at)) {
        return;
    }
    Cell cell = known_cell(&known, place.at);
    describe_symbol(text,
                    place_equal(place, game->walker.pose.place) ? SYMBOL_WALKER : SYMBOL_NONE);
    describe_symbol(text, known_floor_symbol(&known, place.at));
    Link link;
    if (reveal && step_link(game->dungeon, place, &link)) {
        g_string_append_printf(text, " to %d,%d on level %d", link.to.at.x, link.to.at.y,
                               link.to.level + 1);
    }
    describe_symbol(text, reveal && master_cell_has_trap(game->dungeon, place) ? SYMBOL_TRAP
                                                                               : SYMBOL_NONE);
    describe_door(text, &known, spot_of_cell(place), cell.door);
    describe_triggers(text, &known, place);
    describe_symbol(text, plan_load_symbol(&known, place.at));
    describe_props(text, known.level, place.at);
    describe_symbol(text, cell.dark ? SYMBOL_DARK : SYMBOL_NONE);
    for (Direction side = NORTH; side <= WEST; side++) {
        describe_door(text, &known, spot_of_side(place, side), known_side(&known, place.at, side));
    }
    describe_heights(text, &known, place.at);
}

static void add_player_note(Card *card, const char *heading, const GArray *notes, Place place)
{
    const char *note = player_notes_find(notes, place);
    g_autofree char *text = note ? g_strconcat(heading, note, NULL) : NULL;
    card_add_paragraph(card, text);
}

static void add_wiring(Card *card, const Dungeon *dungeon, Place place)
{
    int count = 0;
    const Trigger *triggers = triggers_at(dungeon, place, &count);
    for (int i = 0; i < count; i++) {
        g_autofree char *words = wiring_words_trigger(dungeon, &triggers[i]);
        card_add_paragraph(card, words);
    }
    const Gate *gates[DIRECTION_COUNT + 2] = {gate_of_cell_door(dungeon, place),
                                              gate_of_floor(dungeon, place)};
    for (Direction side = NORTH; side <= WEST; side++) {
        gates[2 + side] = gate_on_side(dungeon, place, side);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(gates); i++) {
        g_autofree char *words = gates[i] ? wiring_words_gate(dungeon, gates[i]) : NULL;
        card_add_paragraph(card, words);
    }
}

void automap_gather_notes(Automap *automap, const Plan *plan)
{
    Card *card = &automap->card;
    card_clear(card);
    add_player_note(card, "Your note: ", automap->logbook->notes, automap->cursor);
    add_player_note(card, "The players' note: ", automap->logbook->players_notes, automap->cursor);
    KnownLevel known = plan_level(plan);
    Point at = automap->cursor.at;
    for (guint i = 0; i < known.level->notes->len; i++) {
        const Note *note = &g_array_index(known.level->notes, Note, i);
        if (point_equal(note->at, at) && plan_shows_note(plan, note)) {
            card_add_paragraph(card, note->text);
        }
    }
    if (plan->reveal) {
        add_wiring(card, known.dungeon, automap->cursor);
    }
}
